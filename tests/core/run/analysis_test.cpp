// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "core/data/reading.h"
#include "core/pipeline/notation.h"
#include "core/run/analysis/assessment.h"
#include "core/run/analysis/influence.h"
#include "tests/core/run/recorded_run.h"
#include "tests/support/errors.h"

#include <QTemporaryDir>

namespace cambium {
namespace {

using testing::ElementsAre;
using testing::FloatNear;

HeldOutRows twoClassPredictions(std::vector<Label> truth, const std::vector<float>& chances)
{
    HeldOutRows predictions{std::vector<Index>(truth.size()), std::move(truth), Matrix(Index(chances.size()), 2)};
    for (Index row = 0; row < Index(chances.size()); ++row) {
        predictions.probabilities(row, 0) = 1 - chances[row];
        predictions.probabilities(row, 1) = chances[row];
    }
    return predictions;
}

TEST(Analysis, TheBootstrapIntervalOfAccuracyIsTheBinomialOne)
{
    RunSettings settings = quickSettings();
    settings.metric = Metric::Accuracy;
    const RunPlan plan = quickPlan(settings, makeBlobs(20, 2, 2, 1));
    std::vector<float> chances(400, 1);
    std::fill_n(chances.begin(), 80, 0.0F);
    const Interval interval = bootstrapInterval(plan, twoClassPredictions(std::vector(400, 1), chances), {}, {});
    // 0.8 ± 1.96 × √(0.8 × 0.2 / 400)
    EXPECT_NEAR(interval.low, 0.7608, 0.006);
    EXPECT_NEAR(interval.high, 0.8392, 0.006);
}

TEST(Analysis, CalibrationGroupsRowsByProbability)
{
    const auto points = calibrationOf(twoClassPredictions({0, 1, 1}, {0.12F, 0.18F, 1}), 1);
    ASSERT_EQ(points.size(), 2);
    EXPECT_THAT(points[0], testing::FieldsAre(testing::DoubleNear(0.15, 1e-6), 0.5, 2));
    EXPECT_THAT(points[1], testing::FieldsAre(1, 1, 1));
}

TEST(Analysis, InfluenceFindsTheColumnThatDecides)
{
    Dataset dataset = makeMixedTable(300, 2, 1);
    for (Index row = 0; row < 300; ++row)
        dataset.cells(row, 5) = float(dataset.targets.labels[row]);
    const RunPlan plan = quickPlan(quickSettings(), dataset);
    const Model model = fitModel(plan, parsePipeline("DecisionTree(data)"), plan.trainingRows, {});

    const std::vector<Importance> importances = importancesOf(plan, model, plan.testRows, {});
    EXPECT_EQ(importances[0].feature, 5);
    EXPECT_NEAR(importances[0].loss, 0.5, 0.1);
    EXPECT_EQ(importances[1].loss, 0);

    const Dependence decisive = dependenceOn(5, plan, model, {});
    ASSERT_THAT(decisive.values, ElementsAre(0, 1));
    EXPECT_THAT(std::vector(decisive.probabilities.data(), decisive.probabilities.data() + 4),
                ElementsAre(FloatNear(1, 1e-4), 0, 0, FloatNear(1, 1e-4)));
    const Dependence idle = dependenceOn(0, plan, model, {});
    EXPECT_EQ(idle.values.size(), 20);
    EXPECT_NEAR(idle.probabilities(0, 1), idle.probabilities(19, 1), 1e-6);
}

TEST(Analysis, ReproducesTheSearchsOwnFigures)
{
    const RunPlan plan = quickPlan(quickSettings(), makeMixedTable(120, 2, 1));
    const RunSummary summary = recordRun(plan).result.summary;
    const Pipeline winner = parsePipeline(summary.pipeline);
    EXPECT_EQ(scoreOnFoldsOf(summary.generations, plan, winner, {}), summary.history.back());
    const Assessment assessment = assess(plan, winner, std::nullopt, {});
    EXPECT_EQ(assessment.score, summary.testScore);
    EXPECT_THAT(pooled(predictFolds(plan, winner, 10, {})).rows, testing::UnorderedElementsAreArray(plan.trainingRows));
}

TEST(Analysis, RefittingLearnsTheTestRowsToo)
{
    Dataset noise = makeBlobs(100, 2, 2, 1);
    Random(1).shuffle(noise.targets.labels);
    const RunPlan plan = quickPlan(quickSettings(), noise);
    Model model = fitModel(plan, parsePipeline("DecisionTree(data)"), plan.trainingRows, {});
    model.threshold = 0.3;
    const Model refitted = refitOnAllRows(plan, model, {});
    EXPECT_LT(scoreOn(plan, model, plan.testRows), 0.9);
    EXPECT_EQ(scoreOn(plan, refitted, plan.testRows), 1);
    EXPECT_EQ(refitted.threshold, 0.3);
}

TEST(Analysis, ANewTableTakesTheOldColumnSettings)
{
    const QTemporaryDir folder;
    const auto table = [&](const QByteArray& header, const QByteArray& rows) {
        saveFile(folder.filePath("table.csv"), header + rows.repeated(10));
        return folder.filePath("table.csv");
    };
    const ReadOptions options{.types = {{"zone", ColumnType::Categorical}}, .target = "sold"};
    const RunPlan old =
        quickPlan(quickSettings(), readDataset(table("sold,size,zone\n", "no,1.5,1\nyes,2.5,2\nno,2.5,1\n"), options));
    const RunPlan fresh =
        planForNewTable(old, table("zone;extra;size;sold\n", "3;7;1,5;no\n2;8;2,5;yes\n2;9;1,5;no\n"), {});
    const std::vector<Feature>& features = fresh.dataset->schema.features;
    ASSERT_EQ(features.size(), 2);
    EXPECT_TRUE(features[0].name == "size" && features[1].levels == QStringList({"2", "3"}));
    EXPECT_THAT([&] { planForNewTable(old, table("size,sold\n", "1,no\n2,yes\n"), {}); }, failsWith("zone"));
}

} // namespace
} // namespace cambium
