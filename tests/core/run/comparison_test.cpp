// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/generated.h"
#include "core/run/comparison.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace cambium {
namespace {

Comparison smallComparison(Method method, const Recipe& recipe)
{
    return {std::make_shared<Dataset>(generateTable(recipe)),
            {},
            {.method = method,
             .preset = Preset::Light,
             .metric = Metric::Accuracy,
             .fits = 300,
             .population = 8,
             .monitoringFraction = 0.3},
            {Arm::Static, Arm::Dynamic, Arm::Repeated, Arm::Unshuffled, Arm::Random}};
}

/// Births, fitness and deaths, in an order that the threads have no say in, and the monitoring scores apart.
struct Course
{
    std::vector<std::tuple<int, PipelineId, std::string, double>> life;
    std::vector<double> monitored;
};

Course courseOf(const RunPlan& plan)
{
    Course course;
    const auto note = [&](const Event& event) {
        if (const auto* birth = std::get_if<Born>(&event))
            course.life.emplace_back(birth->generation, birth->id, birth->pipeline, 0);
        else if (const auto* scored = std::get_if<Scored>(&event))
            course.life.emplace_back(scored->generation, scored->id, "scored", scored->fitness);
        else if (const auto* death = std::get_if<Died>(&event))
            course.life.emplace_back(death->generation, death->id, "died", int(death->cause));
        else if (const auto* finished = std::get_if<GenerationFinished>(&event))
            course.monitored.push_back(finished->monitoringScore.value());
    };
    RunControl control;
    executeRun(plan, control, {note});
    std::ranges::sort(course.life);
    return course;
}

TEST(Comparison, ArmsDifferInNothingElse)
{
    const std::vector<RunPlan> plans = planComparison(smallComparison(Method::Tpot, {}));
    std::vector<RunSettings> expected(5, plans[0].settings);
    EXPECT_EQ(expected[0].fitness, FitnessMode::Static);
    expected[1].fitness = FitnessMode::Dynamic;
    expected[2].fitness = FitnessMode::Repeated;
    expected[3].shuffle = false;
    expected[4].method = Method::Random;
    for (std::size_t arm = 0; arm < plans.size(); ++arm) {
        EXPECT_EQ(plans[arm].settings, expected[arm]);
        EXPECT_EQ(plans[arm].searchRows, plans[0].searchRows);
        EXPECT_EQ(plans[arm].monitoringRows, plans[0].monitoringRows);
        EXPECT_EQ(plans[arm].testRows, plans[0].testRows);
    }
}

TEST(Comparison, MonitoringAndTestRowsCannotSteerAnyArm)
{
    for (const Method method : {Method::Tpot, Method::NiaAml, Method::NiaAml2}) {
        for (RunPlan plan : planComparison(smallComparison(method, {.rows = 120}))) {
            const Course honest = courseOf(plan);
            auto changed = std::make_shared<Dataset>(*plan.dataset);
            for (const auto* rows : {&plan.monitoringRows, &plan.testRows}) {
                for (const Index row : *rows) {
                    changed->targets.labels[row] = 0;
                    changed->cells.row(row)[0] += 5;
                }
            }
            plan.dataset = changed;
            const Course other = courseOf(plan);
            EXPECT_EQ(other.life, honest.life);
            EXPECT_NE(other.monitored, honest.monitored);
        }
    }
}

TEST(Comparison, StaticFitnessOverratesPureNoiseMoreThanDynamicDoes)
{
    Comparison comparison = smallComparison(Method::Tpot, {Pattern::PureNoise, 0, 400});
    comparison.arms.resize(2);
    comparison.settings.fits = 1500;
    comparison.settings.testFraction = 0.8;
    comparison.settings.monitoringFraction = 0;
    constexpr int seeds = 20;
    const auto summaries = repeatComparison(comparison, seeds, {}, [](double) {});
    std::vector<double> staticGaps;
    std::vector<double> excess;
    for (int seed = 0; seed < seeds; ++seed) {
        staticGaps.push_back(summaries[0][seed].fitness - *summaries[0][seed].testScore);
        excess.push_back(staticGaps.back() - (summaries[1][seed].fitness - *summaries[1][seed].testScore));
    }
    EXPECT_GT(meanDifference(staticGaps).low, 0.05);
    EXPECT_GT(meanDifference(excess).mean, 0);
}

TEST(MeanDifference, MatchesStudentsSleepData)
{
    // The paired differences of Student (1908), with the interval that R's t.test gives.
    const MeanDifference found = meanDifference(std::vector{1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4});
    EXPECT_NEAR(found.mean, 1.58, 1e-12);
    EXPECT_NEAR(found.low, 0.7001142, 1e-6);
    EXPECT_NEAR(found.high, 2.4598858, 1e-6);
    EXPECT_TRUE(found.isClear());
    EXPECT_FALSE(meanDifference(std::vector{0.0, 0.0}).isClear());
    EXPECT_FALSE(meanDifference(std::vector{-1.0, 2.0, 1.0}).isClear());
}

} // namespace
} // namespace cambium
