// SPDX-License-Identifier: GPL-3.0-only
#include "ui/study/study_view.h"

#include "core/study/study_tables.h"
#include "ui/charts/chart_view.h"
#include "ui/study/study_charts.h"
#include "ui/study/text_table_card.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/format.h"
#include "ui/widgets/split.h"

#include <QTabBar>

namespace cambium {

StudyView::StudyView()
    : m_budget(makeChoice()), m_scores(new TextTableCard(tr("Scores"))), m_behaviour(new TextTableCard(tr("Searches"))),
      m_tests(new TextTableCard(tr("Tests"))), m_problems(new TextTableCard(tr("Problems"))), m_boxes(new ChartView),
      m_ages(new ChartView), m_times(new ChartView), m_dominance(new ChartView)
{
    const auto addPage = [this](QWidget* content, const QString& title) {
        content->setContentsMargins(0, theme::gap, 0, 0);
        addTab(content, title);
    };
    addPage(makeSplit(Qt::Vertical, {{m_scores, 1}, {makeCardOf(m_boxes), 1}}, "studyScores"), tr("Scores"));
    addPage(makeSplit(Qt::Vertical, {{m_behaviour, 1}, {makeCardOf(m_ages), 1}}, "studySearches"), tr("Searches"));
    addPage(makeSplit(Qt::Horizontal, {{m_tests, 5}, {makeCardOf(m_dominance), 3}}, "studyTests"), tr("Tests"));
    addPage(makeSplit(Qt::Vertical, {{makeCardOf(m_times), 1}}), tr("Time"));
    addPage(makeSplit(Qt::Vertical, {{m_problems, 1}}), tr("Problems"));
    m_tests->body()->addWidget(makeParagraph(
        tr("Each table counts once. The better score wins, as do the greater age and generations, and the "
           "smaller gap, complexity and time. An adjusted p below 0.05 is bold; it takes six tables or "
           "more to get one."),
        TextRole::Muted));

    tabBar()->setAccessibleName(tr("Views"));
    m_budget->setAccessibleName(tr("Budget shown"));
    m_budget->setMinimumContentsLength(16);
    setCornerWidget(m_budget);
    connect(m_budget, &QComboBox::activated, this, &StudyView::present);
    m_dominance->setKeyDescriber([this](int table) { return m_results->plan.tables[table].name; });
}

void StudyView::setResults(StudyResults results)
{
    m_results = std::move(results);
    m_budget->clear();
    for (int budget = 0; budget < m_results->plan.budgetCount(); ++budget)
        m_budget->addItem(tr("After %1").arg(describeBudget(m_results->plan, budget)));
    m_budget->setCurrentIndex(m_budget->count() - 1);
    m_budget->setVisible(m_budget->count() > 1);
    present();
}

void StudyView::addOutcomes(const std::vector<JobOutcome>& outcomes)
{
    for (const JobOutcome& outcome : outcomes)
        m_results->outcomes[outcome.number] = outcome;
    present();
}

void StudyView::present()
{
    const StudySlice slice(*m_results, m_budget->currentIndex());
    m_scores->present(scoreTable(slice));
    m_behaviour->present(behaviourTable(slice));
    m_tests->present(testTable(slice));
    m_boxes->setChart(scoreBoxChart(slice));
    m_ages->setChart(relativeAgeChart(slice));
    m_times->setChart(timeRatioChart(slice));
    m_dominance->setChart(dominanceChart(slice));

    TextTable problems = problemTable(*m_results);
    setTabText(count() - 1, tr("Problems (%1)").arg(formatCount(std::ssize(problems.rows))));
    m_problems->present(std::move(problems));
}

} // namespace cambium
