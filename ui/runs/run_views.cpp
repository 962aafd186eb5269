// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/run_views.h"

#include "core/base/error.h"
#include "core/pipeline/notation.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/outline_delegate.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/charts/tree_view.h"
#include "ui/runs/combination_model.h"
#include "ui/runs/lineage.h"
#include "ui/runs/regions_view.h"
#include "ui/runs/run_charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTableView>

namespace cambium {
namespace {

QString lifetimeNote(const RunCursor& cursor)
{
    constexpr int fewGenerations = 5;
    if (!cursor.run())
        return {};
    const FitnessMode mode = cursor.run()->plan().settings.fitness;
    if (mode == FitnessMode::Static)
        return Tr::tr(
            "The lines are flat because static fitness scores a pipeline once, at birth: luck stays for life.");
    if (mode == FitnessMode::Repeated)
        return Tr::tr(
            "The lines are flat because repeated fitness scores a pipeline only at birth, on several splits.");
    const auto finished = cursor.history().generations().size();
    if (cursor.run()->isGoing() || cursor.selected() == 0 || finished >= fewGenerations)
        return {};
    return Tr::tr("Too few generations ran for averaging to matter. Allow more time, or choose a smaller population.");
}

void addCopyAction(QWidget& view, RunCursor& cursor)
{
    QAction* copy = view.addAction(Tr::tr("Copy pipeline as text"), QKeySequence::Copy, &cursor, [&cursor] {
        if (const PipelineId id = cursor.selected())
            QApplication::clipboard()->setText(QString::fromStdString(cursor.history().pipeline(id).birth.pipeline));
    });
    copy->setShortcutContext(Qt::WidgetShortcut);
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
}

/// Selects the pipeline of each cell that the user moves to. Returns the function by which a refresh changes the
/// model and then marks a cell, without that counting as the user's choice.
auto linkSelection(QTableView& table, RunCursor& cursor, const std::function<PipelineId(const QModelIndex&)>& idAt)
{
    auto refreshing = std::make_shared<bool>(false);
    const auto pick = [&cursor, idAt, refreshing](const QModelIndex& index) {
        if (!*refreshing && index.isValid() && idAt(index) != 0)
            cursor.select(idAt(index));
    };
    QObject::connect(&table, &QTableView::pressed, &cursor, pick);
    QObject::connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, &cursor,
                     [pick](const QItemSelection& selection) { pick(selection.indexes().value(0)); });
    table.setAutoScroll(false);
    return [&table, &cursor, refreshing, shown = std::make_shared<PipelineId>()](const auto& refresh) {
        *refreshing = true;
        const QModelIndex current = refresh();
        table.setCurrentIndex(current);
        if (!current.isValid())
            table.clearSelection();
        if (std::exchange(*shown, cursor.selected()) != cursor.selected())
            table.scrollTo(current);
        *refreshing = false;
    };
}

QTableView* makeTableOf(QAbstractItemModel* model, const QString& name, int wideColumn)
{
    constexpr int narrowestColumn = 66;
    QTableView* table = makeTableView();
    model->setParent(table);
    table->setModel(model);
    table->setAccessibleName(name);
    table->setMinimumHeight(76);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QHeaderView& header = *table->horizontalHeader();
    for (int column = 0; column < header.count(); ++column)
        header.resizeSection(column, std::max(narrowestColumn, header.sectionSizeHint(column) + 8));
    if (wideColumn >= 0)
        header.setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    return table;
}

/// Shows whatever chart `describe` gives for the cursor's moment. Its keys are pipeline ids, which a click selects.
Card* makeChartCard(RunCursor& cursor, const std::function<Chart(Detail)>& describe)
{
    auto* view = new ChartView;
    view->setKeyDescriber([&cursor](PipelineId id) {
        if (id > cursor.history().pipelineCount())
            return QString();
        return nameOf(id) + ' ' + outlineOf(parsePipeline(cursor.history().pipeline(id).birth.pipeline));
    });
    QObject::connect(view, &ChartView::picked, &cursor, &RunCursor::select);
    view->setWholeChart([describe] { return describe(Detail::Whole); });
    cursor.watch(view, [view, describe] { view->setChart(describe(Detail::Sampled)); });
    return makeCardOf(view);
}

} // namespace

QWidget* makeFitnessView(RunCursor& cursor)
{
    return makeChartCard(
        cursor, [&cursor](Detail detail) { return fitnessChart(cursor.history(), cursor.generation(), detail); });
}

QWidget* makeLifetimeView(RunCursor& cursor)
{
    Card* card = makeChartCard(cursor, [&cursor](Detail detail) {
        return lifetimeChart(cursor.history(), cursor.generation(), cursor.selected(), detail);
    });
    QLabel* note = makeParagraph({}, TextRole::Muted);
    note->setContentsMargins(0, 0, 0, 5);
    card->body()->addWidget(note);
    cursor.watch(card, [&cursor, note] {
        note->setText(lifetimeNote(cursor));
        note->setVisible(!note->text().isEmpty());
    });
    return card;
}

QWidget* makeSizeView(RunCursor& cursor)
{
    return makeChartCard(
        cursor, [&cursor](Detail) { return sizeChart(cursor.history(), cursor.generation(), cursor.selected()); });
}

QWidget* makeOperatorView(RunCursor& cursor)
{
    return makeChartCard(
        cursor, [&cursor](Detail detail) { return operatorChart(cursor.history(), cursor.generation(), detail); });
}

QWidget* makeCombinationView(RunCursor& cursor)
{
    return makeChartCard(cursor, [&cursor](Detail detail) {
        return combinationChart(cursor.history(), cursor.generation(), cursor.selected(), detail);
    });
}

QWidget* makePipelineView(RunCursor& cursor)
{
    auto* view = new TreeView(Tr::tr("Pipeline"),
                              Tr::tr("The best pipeline, or any that you select. The data enters at the bottom."));
    addCopyAction(*view, cursor);
    auto* card = new Card(Tr::tr("Pipeline"), view);
    card->addToHeader(view->makeTools());

    auto* facts = new ElidedLabel;
    QPushButton* follow = makeButton(Tr::tr("Follow the best"), ButtonRole::Link, [&cursor] { cursor.select(0); });
    auto* footer = new QHBoxLayout;
    footer->addWidget(facts, 1);
    footer->addWidget(follow);
    card->body()->addLayout(footer);
    cursor.watch(card, [=, &cursor] {
        const PipelineId id = cursor.selected();
        follow->setVisible(!cursor.followsBest());
        card->setTitle(id ? Tr::tr("Pipeline %1").arg(nameOf(id)) : Tr::tr("Pipeline"));
        if (id == 0) {
            view->setTree({});
            facts->clear();
            return;
        }
        const PipelineRecord record = cursor.history().pipeline(id);
        const auto scores = record.scoresUntil(cursor.generation());
        view->setTree(treeOf(record, cursor.run()->plan().dataset->schema));
        facts->setText(
            joinFacts({cursor.followsBest() ? Tr::tr("The best") : QString(),
                       scores.empty() ? QString() : Tr::tr("fitness %1").arg(formatScore(scores.back().fitness)),
                       formatCount(std::ssize(scores), Tr::tr("%1 score"), Tr::tr("%1 scores")),
                       record.diedBy(cursor.generation())
                           ? Tr::tr("died in generation %1").arg(formatCount(record.death->generation))
                           : QString()}));
    });
    return card;
}

QWidget* makeRegionsView(RunCursor& cursor)
{
    auto* view = new RegionsView;
    cursor.watch(view, [view, &cursor] {
        const PipelineId id = cursor.selected();
        if (id != 0 && canDrawRegions(*cursor.run()->plan().dataset))
            view->request(cursor.run()->sharedPlan(), cursor.history().pipeline(id).birth.pipeline);
        else
            view->request(nullptr, {});
    });
    return makeCardOf(view);
}

QWidget* makeFamilyView(RunCursor& cursor)
{
    auto* view = new TreeView(Tr::tr("Family tree"), Tr::tr("Where the selected pipeline came from."));
    QObject::connect(view, &TreeView::picked, &cursor, &RunCursor::select);
    QLabel* story = makeParagraph({}, TextRole::Muted);
    auto* card = new Card(Tr::tr("Family tree"));
    card->addToHeader(view->makeTools());
    card->body()->addWidget(story);
    card->body()->addWidget(view, 1);
    cursor.watch(card, [=, &cursor] {
        const PipelineId id = cursor.selected();
        story->setText(id ? lifeStory(cursor.history(), cursor.generation(), id) : QString());
        view->setTree(id ? std::optional(familyTree(cursor.history(), cursor.generation(), id)) : std::nullopt);
    });
    return card;
}

QWidget* makePopulationView(RunCursor& cursor)
{
    auto* population = new PopulationModel;
    auto* setbacks = new SetbackModel;
    QTableView* members = makeTableOf(population, Tr::tr("Population"), PopulationModel::Outline);
    QTableView* reasons = makeTableOf(setbacks, Tr::tr("Failed and refused"), SetbackModel::Reason);
    members->setItemDelegateForColumn(PopulationModel::Outline, new OutlineDelegate(members));
    reasons->horizontalHeader()->setDefaultSectionSize(90);
    addCopyAction(*members, cursor);
    const auto refreshMembers =
        linkSelection(*members, cursor, [=](const QModelIndex& index) { return population->idAt(index.row()); });
    QObject::connect(reasons, &QTableView::clicked, &cursor,
                     [=, &cursor](const QModelIndex& index) { cursor.select(setbacks->idAt(index.row())); });

    auto* tables = new QStackedWidget;
    tables->addWidget(members);
    tables->addWidget(reasons);
    auto* card = new Card(Tr::tr("Population"), tables);
    card->body()->setSpacing(2);
    QPushButton* toggle = makeButton({}, ButtonRole::Link);
    card->addToHeader(toggle);

    const auto wantsReasons = std::make_shared<bool>(false);
    const auto refresh = [=, &cursor] {
        refreshMembers([&] {
            population->present(cursor.history(), cursor.generation());
            return population->index(population->rowOf(cursor.selected()), 0);
        });
        const std::vector<Setback> found = cursor.history().setbacks(cursor.generation());
        int total = 0;
        for (const Setback& setback : found)
            total += setback.count;
        setbacks->present(found);
        *wantsReasons = *wantsReasons && total > 0;
        const bool allFailed =
            total > 0 && population->rowCount() == 0 && !cursor.history().generationsUntil(cursor.generation()).empty();
        tables->setCurrentWidget(allFailed || *wantsReasons ? reasons : members);
        const bool listing = tables->currentWidget() == members;
        card->setTitle(listing ? Tr::tr("Population") : Tr::tr("Failed and refused"));
        card->setNote(listing     ? Tr::tr("Pareto front first, in bold")
                      : allFailed ? Tr::tr("No pipeline has a score")
                                  : Tr::tr("The search goes on without them"));
        toggle->setText(listing ? Tr::tr("%1 failed or refused").arg(formatCount(total))
                                : Tr::tr("Back to the population"));
        toggle->setVisible(total > 0 && !allFailed);
    };
    QObject::connect(toggle, &QPushButton::clicked, card, [=] {
        *wantsReasons = !*wantsReasons;
        refresh();
    });
    cursor.watch(card, refresh);
    return card;
}

QWidget* makeSwarmView(RunCursor& cursor)
{
    auto* model = new CombinationModel;
    QTableView* grid = makeTableOf(model, Tr::tr("Combinations"), -1);
    grid->setItemDelegate(makeCombinationDelegate(grid));
    grid->setSelectionBehavior(QAbstractItemView::SelectItems);
    grid->setStyleSheet(
        "QHeaderView { font-size: 10px; } QHeaderView::section:horizontal { border: none; padding: 4px 0; }");
    grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    grid->horizontalHeader()->setMinimumSectionSize(28);
    grid->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    grid->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    grid->verticalHeader()->setMinimumSectionSize(20);
    grid->verticalHeader()->setDefaultSectionSize(20);
    grid->verticalHeader()->setHighlightSections(false);
    grid->verticalHeader()->show();
    const auto refreshGrid = linkSelection(
        *grid, cursor, [](const QModelIndex& index) { return index.data(CombinationModel::BestRole).toInt(); });

    auto* card = new Card(Tr::tr("Combinations"), grid);
    card->setNote(Tr::tr("best fitness, stronger colour is better · × visits · dots: members of the swarm there now"));
    cursor.watch(card, [=, &cursor] {
        refreshGrid([&] {
            model->present(cursor.history(), cursor.generation());
            const PipelineId id = cursor.selected();
            return id ? model->indexOf(cursor.history().pipeline(id).combination()) : QModelIndex();
        });
    });
    return card;
}

} // namespace cambium
