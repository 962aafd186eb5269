// SPDX-License-Identifier: GPL-3.0-only
#include "tests/ui/support/driving.h"
#include "ui/charts/chart_view.h"
#include "ui/compare/compare_page.h"
#include "ui/compare/comparison_view.h"
#include "ui/learn/learn_page.h"
#include "ui/runs/kept_runs.h"
#include "ui/shell/workspace.h"

#include <gmock/gmock.h>

#include <QTabBar>
#include <QTableView>

namespace cambium {
namespace {

Repeats repeatsWith(Metric metric, const std::vector<double>& first, const std::vector<double>& second)
{
    Repeats repeats{metric, {Arm::Static, Arm::Dynamic}, {{}, {}}};
    for (std::size_t seed = 0; seed < first.size(); ++seed) {
        repeats.summaries[0].push_back({.fitness = 0.9, .testScore = first[seed]});
        repeats.summaries[1].push_back({.fitness = 0.9, .testScore = second[seed]});
    }
    return repeats;
}

TEST(Verdict, ClaimsOnlyWhatTheIntervalShows)
{
    const std::vector<double> first = {0.70, 0.80, 0.75};
    EXPECT_TRUE(verdictOn(repeatsWith(Metric::Accuracy, first, {0.72, 0.79, 0.78})).contains("no clear difference"));
    EXPECT_TRUE(verdictOn(repeatsWith(Metric::LogLoss, first, {0.75, 0.86, 0.79})).contains("worse"));
    EXPECT_EQ(verdictOn(repeatsWith(Metric::Accuracy, first, {0.75, 0.86, 0.79})).toStdString(),
              "Dynamic against Static: better on this table. The test score differs by +0.050 (95% interval +0.025 to "
              "+0.075).\nMean gap between fitness and test score: Static +0.150 · Dynamic +0.100.");
}

TEST(ComparePage, RunsArmsSideBySideAndTakesASavedRun)
{
    Workspace workspace;
    ComparePage page(workspace);
    page.show();
    QAbstractItemModel& outcomes = *dynamic_cast<QTableView&>(findField(page, "Outcomes")).model();
    checkModel(outcomes);
    choose(page, "Table", "Pure noise");
    choose(page, "Budget of each arm", "2,000 fits");
    click(page, "Compare");
    EXPECT_TRUE(workspace.isSearching());
    ASSERT_TRUE(waitUntil([&] { return !workspace.isSearching(); }));

    const auto sides = page.findChild<ComparisonView*>()->sides();
    ASSERT_EQ(sides.size(), 2U);
    for (const auto& side : sides) {
        // An arm ends with the generation that spends its budget.
        EXPECT_THAT(side.run->summary()->fits, testing::AllOf(testing::Ge(2000), testing::Lt(2200)));
    }
    const Chart& chart = dynamic_cast<ChartView&>(findField(page, "Static")).chart();
    EXPECT_GT(chart.series[0].points.last().y(), chart.series[1].points.last().y());

    answerFileDialog(sides[1].run->path());
    click(page, "Add a saved run");
    ASSERT_TRUE(waitUntil([&] { return outcomes.rowCount() == 3; }));
    const QStringList rows = cellsOf(outcomes).split('\n');
    EXPECT_EQ(rows[2].section('\t', 1), rows[1].section('\t', 1));
    EXPECT_FALSE(visibleText(page).contains("other rows"));
}

TEST(LearnPage, EveryLessonComesToAFinding)
{
    // Each lesson's buttons, with what its finding says afterwards.
    const std::vector<std::vector<std::pair<QString, QString>>> lessons = {
        {{"One classifier", "LogisticRegression gets"},
         {"Add a transformer", "RBFSampler → Logistic"},
         {"Add a branch", "KNeighbors) → Logistic"}},
        {{"Draw six", "Generation 0. Born: 6"},
         {"Run one", "Generation 1. Born: 6"},
         {"A child that", "It is alive"},
         {"One that died", "It died in generation 1"}},
        {{"Score it once", "On the first split"}, {"Another split", "Over 2 splits"}, {"All 30", "Over 30 splits"}},
        {{"Search the moons", "Dynamic: fitness"}},
        {{"Run 30", "The front in generation 30"}, {"The smallest", "1 step"}},
        {{"Place the swarm", "Cells visited"}, {"Move once", "Cells visited"}},
    };
    Workspace workspace;
    LearnPage page(workspace);
    page.resize(1280, 650);
    page.show();
    for (std::size_t lesson = 0; lesson < lessons.size(); ++lesson) {
        dynamic_cast<QTabBar&>(findField(page, "Lessons")).setCurrentIndex(int(lesson));
        for (const auto& step : lessons[lesson]) {
            click(page, step.first);
            ASSERT_TRUE(waitUntil([&] { return visibleText(page).contains(step.second); }))
                << visibleText(page).toStdString();
        }
    }
}

} // namespace
} // namespace cambium
