// SPDX-License-Identifier: GPL-3.0-only
#include "ui/charts/outline_delegate.h"

namespace cambium {

void OutlineDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    constexpr int margins = 10;
    QStyledItemDelegate::initStyleOption(option, index);
    const QString arrow = QStringLiteral(" → ");
    QStringList steps = option->text.split(arrow);
    while (steps.size() > 1 && option->fontMetrics.horizontalAdvance(option->text) > option->rect.width() - margins) {
        steps.removeFirst();
        option->text = u'…' + arrow + steps.join(arrow);
    }
}

} // namespace cambium
