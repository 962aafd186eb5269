// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/split.h"

#include "ui/widgets/theme.h"

#include <QSplitter>

namespace cambium {

QWidget* makeSplit(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(theme::gap);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        // Far above any minimum size, so that only the proportions count.
        sizes << 2000 * share;
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace cambium
