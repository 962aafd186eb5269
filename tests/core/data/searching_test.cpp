// SPDX-License-Identifier: GPL-3.0-only
// Awkward tables, from their text through to a result.
#include "core/pipeline/notation.h"
#include "core/run/run.h"
#include "core/search/fitness_policy.h"
#include "tests/core/data/helpers.h"

#include <algorithm>

namespace cambium {
namespace {

RunPlan planFor(const QByteArray& csv, const ReadOptions& options = {})
{
    return planRun(std::make_shared<const Dataset>(datasetOf(csv, options)),
                   {.preset = Preset::Light, .generations = 1, .population = 8});
}

double testScoreOf(const RunPlan& plan)
{
    const Model model = fitModel(plan, parsePipeline("DecisionTree(data, max_depth=3)"), plan.trainingRows, {});
    return scoreOn(plan, model, plan.testRows).value_or(-1);
}

TEST(Searching, KeepsRareClassesAndGivesFiniteProbabilitiesDespiteBadCells)
{
    const QStringList bad = {"1e300", "inf", "NaN", "#DIV/0!", "3e38"};
    const RunPlan plan = planFor(makeCsv("x,z,blank,y", 518, [&](int row) {
        const int label = (row >= 300) + (row >= 500) + (row >= 516) + (row >= 517);
        return QString("%1,%2,,c%3")
            .arg(row % 25 == 0 ? bad[row / 25 % 5] : QString::number(label + row % 7))
            .arg(row % 11)
            .arg(label);
    }));
    RunControl control;
    const Matrix probabilities = executeRun(plan, control, {}).model.probabilities(plan.dataset->cells);
    EXPECT_EQ(probabilities.columns(), 5);
    EXPECT_TRUE(allFinite(probabilities));
}

TEST(Searching, ScoresASortedTableLikeAShuffledOne)
{
    Random random(5);
    QByteArrayList rows;
    for (int row = 0; row < 2000; ++row)
        rows << QString("%1,%2").arg(row / 2000.0).arg((row / 500 % 2 == 1) != random.chance(0.1) ? "a" : "b").toUtf8();
    EXPECT_NEAR(testScoreOf(planFor("x,y\n" + rows.join('\n'))), 0.9, 0.05);
    random.shuffle(rows);
    EXPECT_NEAR(testScoreOf(planFor("x,y\n" + rows.join('\n'))), 0.9, 0.05);
}

TEST(Searching, NeverLearnsFromTheFuture)
{
    // The rule flips in the last fifth of the year, and the file is not in order.
    const QByteArray csv = makeCsv("day,x,y", 300, [](int row) {
        const int day = row * 7 % 300;
        return QString("%1,%2,%3").arg(day + 1000).arg(row % 2).arg((row % 2 == 1) != (day >= 240) ? "a" : "b");
    });
    const RunPlan plan = planFor(csv, {.time = "day"});
    EXPECT_LT(testScoreOf(plan), 0.1);
    const std::vector<Index>& times = plan.dataset->targets.times;
    const auto timeOf = [&](Index row) { return times[row]; };
    for (int generation = 0; generation < 5; ++generation) {
        for (const Fold& fold :
             fitnessPolicyOf(plan.settings).foldsFor(generation, plan.dataset->targets, plan.searchRows))
            EXPECT_LT(timeOf(std::ranges::max(fold.training, {}, timeOf)),
                      timeOf(std::ranges::min(fold.validation, {}, timeOf)));
    }
}

} // namespace
} // namespace cambium
