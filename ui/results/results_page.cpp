// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/results_page.h"

#include "core/pipeline/notation.h"
#include "ui/charts/outline_delegate.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/results/delivery.h"
#include "ui/results/result_views.h"
#include "ui/runs/open_run.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QStackedLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace cambium {

ResultsPage::ResultsPage(Workspace& workspace)
    : m_workspace(workspace), m_runChoice(new QComboBox), m_leaderboardView(makeTableView()),
      m_delivery(new Delivery(m_examination, [this] { return tickedCandidates(); })), m_notice(new Banner),
      m_faces(new QStackedLayout(this))
{
    m_faces->addWidget(makePlaceholder(
        tr("No result yet"),
        tr("When a search has ended, this page says how far to trust its model, and saves or exports it. "
           "A run that was saved without data can only be replayed."),
        makeButton(tr("Go to Search"), ButtonRole::Primary, [this] { m_workspace.showPage(PageId::Search); })));
    m_faces->addWidget(makeWorkArea());
    addActions(m_delivery->actions());

    connect(m_delivery, &Delivery::delivered, m_notice, &Banner::inform);
    for (Job* job : {&m_examination.job(), &m_delivery->job()})
        connect(job, &Job::failed, m_notice, &Banner::fail);
    connect(&workspace, &Workspace::runsChanged, this, &ResultsPage::listRuns);
    connect(m_runChoice, &QComboBox::activated, this, &ResultsPage::showRun);
    connect(m_leaderboardView->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& picked) {
                if (!picked.isEmpty())
                    m_examination.examine(m_candidates[picked.front().top()]);
            });
}

bool ResultsPage::isSaving() const
{
    return m_delivery->isBusy();
}

QWidget* ResultsPage::makeLeaderboardCard()
{
    m_leaderboard.setHorizontalHeaderLabels({tr("Compare"), tr("Pipeline"), tr("Fitness")});
    m_leaderboardView->setModel(&m_leaderboard);
    m_leaderboardView->setAccessibleName(tr("Leaderboard"));
    m_leaderboardView->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_leaderboardView->setItemDelegateForColumn(1, new OutlineDelegate(this));
    QHeaderView* header = m_leaderboardView->horizontalHeader();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(1, QHeaderView::Stretch);
    m_runChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* card = new Card(tr("Leaderboard"));
    card->setNote(tr("the first is recommended"));
    card->setFixedWidth(380);
    card->body()->addWidget(makeField(tr("Run"), m_runChoice));
    card->body()->addWidget(m_leaderboardView, 1);
    card->body()->addWidget(m_delivery);
    return card;
}

QWidget* ResultsPage::makeWorkArea()
{
    ResultView* tenFolds = makeTenFoldView(m_examination, [this] { return tickedCandidates(); });
    connect(&m_leaderboard, &QStandardItemModel::itemChanged, tenFolds, &ResultView::invalidate);
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(tr("Views"));
    tabs->addTab(makeMistakesView(m_examination), tr("Mistakes"));
    tabs->addTab(makeCurvesView(m_examination), tr("Curves"));
    tabs->addTab(makeInfluenceView(m_examination), tr("Columns"));
    tabs->addTab(tenFolds, tr("Ten folds"));
    tabs->addTab(makeEditView(m_examination, [this](Candidate edit) { return addEdit(std::move(edit)); }), tr("Edit"));
    m_notice->addWidget(makeButton(tr("Dismiss"), ButtonRole::Link, [this] { m_notice->clear(); }));

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(makeVerdictView(m_examination));
    column->addWidget(makeJobBar(m_examination.job()));
    column->addWidget(makeJobBar(m_delivery->job()));
    column->addWidget(m_notice);
    column->addWidget(tabs, 1);

    auto* area = new QWidget;
    auto* layout = new QHBoxLayout(area);
    layout->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::gap);
    layout->setSpacing(theme::gap);
    layout->addWidget(makeLeaderboardCard());
    layout->addLayout(column, 1);
    return area;
}

void ResultsPage::showEvent(QShowEvent* /*event*/)
{
    // Nothing is fitted until the page is looked at, so that a search keeps the cores.
    if (!m_candidates.empty() && !m_examination.assessment() && !m_examination.job().isRunning()) {
        const int row = std::max(0, m_leaderboardView->currentIndex().row());
        m_leaderboardView->clearSelection();
        m_leaderboardView->selectRow(row);
    }
}

void ResultsPage::listRuns()
{
    std::vector<std::shared_ptr<OpenRun>> runs;
    std::copy_if(m_workspace.runs().rbegin(), m_workspace.runs().rend(), std::back_inserter(runs),
                 [](const auto& run) { return run->summary() && run->hasData(); });
    if (runs == m_runs)
        return;
    m_runs = std::move(runs);
    std::erase_if(m_edits, [&](const auto& entry) {
        return std::ranges::none_of(m_runs, [&](const auto& run) { return run.get() == entry.first; });
    });
    m_runChoice->clear();
    for (const auto& run : m_runs) {
        const RunSettings& settings = run->plan().settings;
        m_runChoice->addItem(QString("%1. ").arg(m_runs.size() - m_runChoice->count()) +
                             joinFacts({optionFor(settings.method).title.translated(),
                                        optionFor(settings.fitness).title.translated().section(" (", 0, 0),
                                        formatSeconds(run->summary()->seconds)}));
    }
    showRun(0);
}

void ResultsPage::showRun(int position)
{
    const std::shared_ptr<OpenRun> run = m_runs.empty() ? nullptr : m_runs[position];
    m_faces->setCurrentIndex(run ? 1 : 0);
    m_notice->clear();
    m_leaderboardView->selectionModel()->reset();
    m_leaderboard.setRowCount(0);
    m_candidates.clear();
    if (run) {
        constexpr std::size_t tickedAtFirst = 3;
        for (const Candidate& candidate : leaderboardOf(run->history(), *run->summary(), run->model()))
            appendToLeaderboard(candidate, m_candidates.size() < tickedAtFirst);
        for (const Candidate& edit : m_edits[run.get()])
            appendToLeaderboard(edit, true);
    }
    m_examination.setRun(run);
    if (run && isVisible())
        m_leaderboardView->selectRow(0);
}

void ResultsPage::appendToLeaderboard(const Candidate& candidate, bool ticked)
{
    m_candidates.push_back(candidate);
    auto* name = new QStandardItem(candidate.name);
    name->setCheckable(true);
    // Ticking a pipeline must not pick it, which would show its test score.
    name->setSelectable(false);
    name->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    auto* outline = new QStandardItem(outlineOf(parsePipeline(candidate.pipeline)));
    outline->setToolTip(plainToolTip(QString::fromStdString(candidate.pipeline)));
    auto* fitness = new QStandardItem(formatScore(candidate.fitness));
    fitness->setToolTip(originOfFitness(candidate));
    m_leaderboard.appendRow({name, outline, fitness});
}

QString ResultsPage::addEdit(Candidate edit)
{
    if (const auto known = std::ranges::find(m_candidates, edit.pipeline, &Candidate::pipeline);
        known != m_candidates.end())
        return known->name;
    std::vector<Candidate>& edits = m_edits[m_examination.run().get()];
    edit.name = tr("Edit %1").arg(edits.size() + 1);
    edits.push_back(edit);
    appendToLeaderboard(edit, false);
    m_leaderboard.item(m_leaderboard.rowCount() - 1)->setCheckState(Qt::Checked);
    m_leaderboardView->scrollToBottom();
    return edit.name;
}

std::vector<Candidate> ResultsPage::tickedCandidates() const
{
    std::vector<Candidate> ticked;
    for (int row = 0; row < m_leaderboard.rowCount(); ++row) {
        if (m_leaderboard.item(row)->checkState() == Qt::Checked)
            ticked.push_back(m_candidates[row]);
    }
    return ticked;
}

} // namespace cambium
