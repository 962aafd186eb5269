// SPDX-License-Identifier: GPL-3.0-only
#include "ui/search/dashboard.h"

#include "core/base/error.h"
#include "ui/runs/regions_view.h"
#include "ui/runs/run_views.h"
#include "ui/widgets/split.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace cambium {

QWidget* makeDashboard(RunCursor& cursor)
{
    enum Tab { Fitness, Swarm, Lineage, Regions };
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(Tr::tr("Views"));
    tabs->setExpanding(false);
    auto* stack = new QStackedWidget;
    const auto addTab = [&](const QString& title, QWidget* views) {
        tabs->addTab(title);
        stack->addWidget(views);
    };
    addTab(Tr::tr("Fitness"),
           makeSplit(Qt::Vertical, {{makeFitnessView(cursor), 10}, {makeLifetimeView(cursor), 11}}, "fitness"));
    addTab(Tr::tr("Swarm"),
           makeSplit(Qt::Vertical, {{makeSwarmView(cursor), 7}, {makeCombinationView(cursor), 3}}, "swarm"));
    addTab(Tr::tr("Lineage"),
           makeSplit(Qt::Horizontal, {{makeFamilyView(cursor), 3}, {makeOperatorView(cursor), 2}}, "lineage"));
    addTab(Tr::tr("Regions"), makeRegionsView(cursor));
    QObject::connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    cursor.watch(tabs, [tabs, &cursor] {
        const auto offer = [tabs](Tab tab, bool applies) {
            if (!applies && tabs->currentIndex() == tab)
                tabs->setCurrentIndex(Fitness);
            if (applies != tabs->isTabVisible(tab))
                tabs->setTabVisible(tab, applies);
        };
        offer(Swarm, cursor.run() && usesSwarm(cursor.run()->plan().settings.method));
        offer(Regions, cursor.run() && canDrawRegions(*cursor.run()->plan().dataset));
    });

    auto* views = new QWidget;
    auto* layout = new QVBoxLayout(views);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(tabs);
    layout->addWidget(stack, 1);
    QWidget* left = makeSplit(Qt::Vertical, {{views, 73}, {makePopulationView(cursor), 27}}, "population");
    QWidget* right = makeSplit(Qt::Vertical, {{makePipelineView(cursor), 73}, {makeSizeView(cursor), 27}}, "pipeline");
    return makeSplit(Qt::Horizontal, {{left, 63}, {right, 37}}, "search");
}

} // namespace cambium
