// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/split.h"

#include "ui/widgets/theme.h"

#include <QSettings>
#include <QSplitter>

namespace cambium {
namespace {

constexpr auto splitsGroup = "splits/";
constexpr auto firstSizesProperty = "firstSizes";

} // namespace

QWidget* makeSplit(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts,
                   const QString& name)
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
    splitter->setProperty(firstSizesProperty, QVariant::fromValue(sizes));
    if (!name.isEmpty()) {
        const QString key = splitsGroup + name;
        splitter->restoreState(QSettings().value(key).toByteArray());
        QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                         [=] { QSettings().setValue(key, splitter->saveState()); });
    }
    return splitter;
}

void resetSplits(const QWidget& window)
{
    QSettings().remove(splitsGroup);
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (const QVariant sizes = splitter->property(firstSizesProperty); sizes.isValid())
            splitter->setSizes(sizes.value<QList<int>>());
    }
}

} // namespace cambium
