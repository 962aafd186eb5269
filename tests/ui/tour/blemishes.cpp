// SPDX-License-Identifier: GPL-3.0-only
#include "tests/ui/tour/blemishes.h"

#include "ui/widgets/controls.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QScrollArea>
#include <QStyleOption>
#include <QTabBar>

namespace cambium {
namespace {

QString cutOffIn(const QLabel& label)
{
    // An elided label says so, and has the whole text as its tooltip.
    if (dynamic_cast<const ElidedLabel*>(&label))
        return {};
    const bool fits = label.wordWrap() ? label.heightForWidth(label.width()) <= label.height()
                                       : label.sizeHint().width() <= label.width();
    return fits ? QString() : label.text();
}

QString cutOffIn(const QComboBox& box)
{
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const int room =
        box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box).width();
    return box.fontMetrics().horizontalAdvance(box.currentText()) <= room ? QString() : box.currentText();
}

QString cutOffIn(const QHeaderView& header)
{
    QStringList titles;
    for (int section = 0; header.orientation() == Qt::Horizontal && section < header.count(); ++section) {
        const QString title = header.model()->headerData(section, Qt::Horizontal).toString();
        if (header.fontMetrics().horizontalAdvance(title) > header.sectionSize(section) - 6)
            titles << title;
    }
    return titles.join(", ");
}

QString cutOffTextOf(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return cutOffIn(*label);
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return cutOffIn(*box);
    if (const auto* header = qobject_cast<const QHeaderView*>(&widget))
        return cutOffIn(*header);
    const bool isNarrow = widget.width() < widget.sizeHint().width();
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget); button && isNarrow)
        return button->text();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget); tabs && isNarrow)
        return tabs->tabText(tabs->count() - 1);
    const auto* area = qobject_cast<const QScrollArea*>(&widget);
    if (area && area->widget() && area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff &&
        area->widget()->width() > area->viewport()->width())
        return QString("the last %1 pixels of a panel").arg(area->widget()->width() - area->viewport()->width());
    return {};
}

bool lacksName(QWidget& widget)
{
    if (!(widget.focusPolicy() & Qt::TabFocus) || widget.focusProxy() || !widget.accessibleName().isEmpty())
        return false;
    // Qt gives a combo box's value as its name, which does not say what it is for.
    return qobject_cast<QComboBox*>(&widget) ||
           QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

} // namespace

QStringList blemishesIn(QWidget& window)
{
    QStringList blemishes;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        if (const QString text = cutOffTextOf(*widget); !text.isEmpty())
            blemishes << "cut off: " + text;
        if (lacksName(*widget))
            blemishes << QString("no accessible name: ") + widget->metaObject()->className();
    }
    return blemishes;
}

} // namespace cambium
