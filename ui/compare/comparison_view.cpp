// SPDX-License-Identifier: GPL-3.0-only
#include "ui/compare/comparison_view.h"

#include "core/base/parallel.h"
#include "ui/charts/chart_view.h"
#include "ui/compare/outcome_model.h"
#include "ui/runs/kept_runs.h"
#include "ui/runs/run_views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/split.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>

namespace cambium {
namespace {

constexpr int narrowestSide = 290;

QBoxLayout* makeRow()
{
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(theme::gap);
    return row;
}

void addSide(QBoxLayout& row, QWidget* card)
{
    card->setMinimumWidth(narrowestSide);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    row.addWidget(card, 1);
}

} // namespace

ComparisonView::ComparisonView()
    : m_problem(new Banner), m_caveat(new Banner), m_gapRow(makeRow()), m_lifetimeRow(makeRow()),
      m_pipelineRow(makeRow()), m_tabs(new QTabBar), m_differences(new ChartView), m_verdict(makeParagraph()),
      m_outcomes(new OutcomeModel(this))
{
    auto* seeds = new Card;
    auto* seedsRow = new QHBoxLayout;
    seedsRow->setSpacing(20);
    // With many arms the card is wider than the window, and both must stay in sight.
    QWidget* verdict = makeScrolling(m_verdict);
    verdict->setMaximumWidth(400);
    m_differences->setMaximumWidth(560);
    seedsRow->addWidget(m_differences, 3);
    seedsRow->addWidget(verdict, 2);
    seedsRow->addStretch();
    seeds->body()->addLayout(seedsRow);
    auto* details = new QStackedWidget;
    details->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    details->addWidget(m_lifetimeRow->parentWidget());
    details->addWidget(m_pipelineRow->parentWidget());
    details->addWidget(seeds);
    for (const QString& title : {tr("Lifetimes"), tr("Pipelines"), tr("Ten seeds")})
        m_tabs->addTab(title);
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setExpanding(false);
    connect(m_tabs, &QTabBar::currentChanged, details, &QStackedWidget::setCurrentIndex);

    auto* below = new QWidget;
    auto* stacked = new QVBoxLayout(below);
    stacked->setContentsMargins({});
    stacked->setSpacing(4);
    m_gapRow->parentWidget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    stacked->addWidget(m_tabs);
    stacked->addWidget(details, 1);
    auto* scrolling = static_cast<QScrollArea*>(
        makeScrolling(makeSplit(Qt::Vertical, {{m_gapRow->parentWidget(), 10}, {below, 11}}, "arms")));
    scrolling->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);

    QTableView* table = makeTableView();
    table->setModel(m_outcomes);
    table->setAccessibleName(tr("Outcomes"));
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setMinimumSectionSize(64);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->verticalHeader()->setDefaultSectionSize(22);
    m_table = table;
    auto* outcomes = new Card({}, table);
    outcomes->body()->setContentsMargins(10, 2, 10, 4);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    layout->addWidget(makeJobBar(m_loading));
    layout->addWidget(makeJobBar(m_repeating));
    layout->addWidget(m_problem);
    layout->addWidget(m_caveat);
    layout->addWidget(scrolling, 1);
    layout->addWidget(outcomes);

    m_refreshing.setSingleShot(true);
    connect(&m_refreshing, &QTimer::timeout, this, &ComparisonView::refresh);
    for (Job* job : {&m_planning, &m_loading, &m_repeating}) {
        connect(job, &Job::failed, m_problem, &Banner::fail);
        connect(job, &Job::started, m_problem, &Banner::clear);
        connect(job, &Job::started, this, &ComparisonView::changed);
        // Queued, so that the job's result is in place by then.
        connect(job, &Job::ended, this, &ComparisonView::changed, Qt::QueuedConnection);
    }
    connect(&m_planning, &Job::failed, this, &ComparisonView::rebuild);
    presentRepeats({});
    rebuild();
}

std::vector<ComparisonView::Side> ComparisonView::sides() const
{
    std::vector<Side> all = m_arms;
    all.insert(all.end(), m_saved.begin(), m_saved.end());
    return all;
}

bool ComparisonView::isGoing() const
{
    return m_planning.isRunning() || std::ranges::any_of(m_arms, [](const Side& side) { return side.run->isGoing(); });
}

void ComparisonView::start(const Comparison& comparison, bool keep)
{
    m_repeating.cancel();
    m_arms.clear();
    // Making the views takes long enough to be felt once the arms compete for the cores.
    makeColumns(comparison.arms.size() + m_saved.size());
    const auto launch = [this, arms = comparison.arms, keep](std::vector<RunPlan> plans) {
        for (std::size_t i = 0; i < plans.size(); ++i) {
            plans[i].settings.threads = std::max(1, availableThreads() / int(plans.size()));
            const QString name = QFileInfo(plans[i].dataset->name).baseName() + ' ' + nameOf(arms[i]).toLower();
            const OpenRun::Start how{.path = keep ? newRunPath(name) : QString()};
            m_arms.push_back({nameOf(arms[i]), std::make_shared<OpenRun>(std::move(plans[i]), how)});
            connect(m_arms.back().run.get(), &OpenRun::ticked, this, [this] {
                if (!m_refreshing.isActive())
                    m_refreshing.start(20);
            });
        }
        presentRepeats({});
        if (m_tabs->currentIndex() == m_tabs->count() - 1)
            m_tabs->setCurrentIndex(0);
        rebuild();
    };
    m_planning.start(
        {}, [comparison](const JobContext&) { return planComparison(comparison); }, launch);
}

void ComparisonView::stop()
{
    m_planning.cancel();
    m_repeating.cancel();
    for (const Side& side : m_arms)
        side.run->stop();
}

void ComparisonView::repeat(const Comparison& comparison)
{
    const auto work = [comparison](const JobContext& context) {
        return Repeats{comparison.settings.metric, comparison.arms,
                       repeatComparison(comparison, repeatedSeeds, context.stop, context.progress)};
    };
    presentRepeats({});
    m_repeating.start(tr("Running every arm with %1 seeds…").arg(repeatedSeeds), work, [this](Repeats repeats) {
        presentRepeats(std::move(repeats));
        m_tabs->setCurrentIndex(m_tabs->count() - 1);
    });
}

void ComparisonView::presentRepeats(Repeats repeats)
{
    m_repeats = std::move(repeats);
    m_differences->setChart(differenceChart(m_repeats));
    m_verdict->setText(verdictOn(m_repeats).replace('\n', m_repeats.arms.size() > 2 ? "\n" : "\n\n"));
}

void ComparisonView::addSavedRun(const QString& path)
{
    m_loading.start(
        tr("Opening the run…"), [path](const JobContext&) { return OpenRun::Loaded(path); },
        [this, path](OpenRun::Loaded loaded) {
            m_saved.push_back({QFileInfo(path).completeBaseName(), std::make_shared<OpenRun>(std::move(loaded))});
            rebuild();
        });
}

void ComparisonView::dropSavedRuns()
{
    m_saved.clear();
    rebuild();
}

void ComparisonView::makeColumns(std::size_t count)
{
    if (count == m_gapViews.size())
        return;
    for (QBoxLayout* row : {m_lifetimeRow, m_pipelineRow, m_gapRow})
        qDeleteAll(row->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    m_gapViews.clear();
    while (m_gapViews.size() < count) {
        auto* view = new ChartView;
        auto* cursor = new RunCursor(view);
        connect(view, &ChartView::picked, cursor, &RunCursor::select);
        view->setWholeChart([=] { return gapChart(view->chart().title, cursor->history(), Detail::Whole); });
        m_gapViews.push_back(view);
        addSide(*m_gapRow, makeCardOf(view));
        addSide(*m_lifetimeRow, makeLifetimeView(*cursor));
        addSide(*m_pipelineRow, makePipelineView(*cursor));
    }
    m_table->setFixedHeight(30 + 22 * int(count));
}

void ComparisonView::rebuild()
{
    std::vector<Side> shown = sides();
    // Before the first run, two empty columns show what is to come.
    shown.resize(shown.empty() ? 2 : shown.size());
    makeColumns(shown.size());
    for (std::size_t i = 0; i < shown.size(); ++i)
        m_gapViews[i]->findChild<RunCursor*>()->setRun(shown[i].run);
    m_caveat->warn(caveat());
    refresh();
}

QString ComparisonView::caveat() const
{
    const std::vector<Side> all = sides();
    for (const Side& side : m_saved) {
        const RunPlan& own = side.run->plan();
        const RunPlan& other = all.front().run->plan();
        if (own.dataset->name != other.dataset->name || own.dataset->schema.target != other.dataset->schema.target ||
            own.searchRows != other.searchRows || own.testRows != other.testRows ||
            own.settings.metric != other.settings.metric)
            return tr("“%1” used other rows or another score, so its figures cannot be set against the others’.")
                .arg(side.title);
    }
    return {};
}

void ComparisonView::refresh()
{
    std::vector<Chart> charts;
    QList<QStringList> rows;
    for (const Side& side : sides()) {
        charts.push_back(gapChart(side.title, side.run->history()));
        rows << OutcomeModel::rowOf(side.title, *side.run);
        if (!side.run->failure().isEmpty())
            m_problem->fail(side.title + ": " + side.run->failure());
        else if (!side.run->savingProblem().isEmpty())
            m_problem->warn(side.run->savingProblem());
    }
    if (charts.empty())
        charts = {gapChart(nameOf(Arm::Static), History()), gapChart(nameOf(Arm::Dynamic), History())};
    alignAxes(charts);
    for (std::size_t i = 0; i < std::min(charts.size(), m_gapViews.size()); ++i)
        m_gapViews[i]->setChart(std::move(charts[i]));
    m_outcomes->present(rows);
    Q_EMIT changed();
}

} // namespace cambium
