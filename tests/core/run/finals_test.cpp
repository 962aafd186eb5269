// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/notation.h"
#include "core/pipeline/vote.h"
#include "core/run/finals/calibration.h"
#include "core/run/finals/shortlist.h"
#include "core/run/finals/team.h"
#include "core/run/setting_fields.h"
#include "core/run/sizing.h"
#include "tests/core/run/recorded_run.h"

#include <gmock/gmock.h>

namespace cambium {
namespace {

using testing::ElementsAre;

/// Labels drawn from known chances, and those chances as a model would give them if its odds were `distort`ed.
struct DrawnRows
{
    DrawnRows(double meanLogOdds, const std::function<double(double)>& distort)
    {
        Random random(1);
        const auto chanceOf = [](double logOdds) { return 1 / (1 + std::exp(-logOdds)); };
        for (Index row = 0; row < probabilities.rows(); ++row) {
            const double logOdds = meanLogOdds + 1.5 * random.normal();
            truth.push_back(Label(random.chance(chanceOf(logOdds))));
            probabilities(row, 1) = float(chanceOf(distort(logOdds)));
            probabilities(row, 0) = 1 - probabilities(row, 1);
        }
    }

    double share() const { return double(std::ranges::count(truth, 1)) / double(truth.size()); }

    std::vector<Label> truth;
    Matrix probabilities{4000, 2};
};

TEST(Calibration, UndoesTimidAndBoldProbabilities)
{
    for (const double boldness : {0.5, 1.0, 2.0}) {
        const DrawnRows rows(0, [&](double logOdds) { return boldness * logOdds; });
        EXPECT_DOUBLE_EQ(calibrate(rows.truth, rows.probabilities).power, 1 / boldness);
    }
}

// With true probabilities, accuracy is best at a half and balanced accuracy at the class's share.
TEST(Calibration, ThresholdsAreThoseOfTheory)
{
    const DrawnRows rows(-2.5, [](double logOdds) { return logOdds; });
    EXPECT_EQ(tunedThreshold(Metric::Accuracy, rows.truth, rows.probabilities, 1), std::nullopt);
    EXPECT_NEAR(tunedThreshold(Metric::BalancedAccuracy, rows.truth, rows.probabilities, 1).value(), rows.share(),
                0.02);
    EXPECT_NEAR(tunedThreshold(Metric::BalancedAccuracy, rows.truth, rows.probabilities, 0).value(), 1 - rows.share(),
                0.02);
    EXPECT_EQ(
        tunedBalance(Metric::BalancedAccuracy, rows.truth, rows.probabilities, Targets{rows.truth, 2}.classSizes()), 1);

    // Class weights have shifted the odds by e², so a half now lies at 0.88.
    const DrawnRows tilted(-2.5, [](double logOdds) { return logOdds + 2; });
    EXPECT_NEAR(tunedThreshold(Metric::Accuracy, tilted.truth, tilted.probabilities, 1).value(), 0.88, 0.05);
}

TEST(Team, PrefersMembersThatErrDifferently)
{
    const std::vector<Label> truth{0, 0};
    const Matrix firstWrong{{0.4F, 0.6F}, {1, 0}};
    const Matrix secondWrong{{1, 0}, {0.4F, 0.6F}};
    const Matrix lukewarm{{0.6F, 0.4F}, {0.6F, 0.4F}};
    const ErrorOverlap overlap(truth, std::vector<MatrixView>{firstWrong, secondWrong, lukewarm});
    EXPECT_NEAR(overlap.lossOf(0), 0.36, 1e-6);
    EXPECT_NEAR(overlap.lossOf(2), 0.32, 1e-6);
    EXPECT_NEAR(overlap.lossOf(std::vector{1, 1, 0}), 0.18, 1e-6);
    // The best alone gets the first vote, and no other.
    EXPECT_THAT(overlap.selectTeam([](auto) { return true; }), ElementsAre(testing::Ge(9), testing::Ge(9), 1));
    EXPECT_THAT(overlap.selectTeam([](auto team) { return team[0] + team[1] == 0; }), ElementsAre(0, 0, 1));
}

TEST(Shortlist, PutsOtherFamiliesBeforeSiblingsAndForgetsAnUnfinishedGeneration)
{
    Population population(Metric::Accuracy);
    for (const Event& event :
         std::vector<Event>{Born{1, 1, "LDA(data)"}, Born{2, 1, "LDA(PCA(data))"}, Born{3, 1, "GaussianNB(data)"},
                            Born{4, 2, "QDA(data)"}, Scored{1, 1, 0.9, 0.9}, Scored{2, 1, 0.8, 0.8},
                            Scored{3, 1, 0.7, 0.7}, Scored{3, 2, 0.5, 0.6}, Scored{4, 2, 0.5, 0.5}})
        population.apply(event);
    std::vector<std::tuple<PipelineId, double, bool>> listed;
    for (const Finalist& each : shortlistOf(population[1], population, 1, {}, 100))
        listed.emplace_back(each.individual.id, each.individual.fitness, each.isAlive);
    EXPECT_THAT(listed, ElementsAre(std::tuple(1, 0.9, true), std::tuple(3, 0.7, true), std::tuple(4, 0.5, false),
                                    std::tuple(2, 0.8, true)));
}

RunSettings bestSettings(Method method = Method::Tpot)
{
    RunSettings settings = quickSettings(method);
    settings.preset = Preset::Best;
    settings.generations = 2;
    settings.population = 5;
    settings.innerEvaluations = 5;
    // It keeps the dearest pipelines out of the test.
    settings.foldSeconds = 0.003;
    return settings;
}

TEST(Finals, DeliverAVoteThatItsTextRebuildsOnAnyThreads)
{
    for (const Method method : {Method::Tpot, Method::NiaAml2}) {
        RunSettings settings = bestSettings(method);
        settings.threads = 1;
        const RunPlan plan = quickPlan(settings);
        const RecordedRun run = recordRun(plan);
        const RunSummary& summary = run.result.summary;
        EXPECT_EQ(run.result.model.pipeline, summary.ensemble);
        EXPECT_TRUE(isVote(parsePipeline(summary.ensemble)));
        EXPECT_EQ(run.all<Born>().at(summary.winner - 1).pipeline, summary.pipeline);
        EXPECT_EQ(scoreOn(plan, run.result.model, plan.testRows), summary.deliveredTestScore());
        EXPECT_EQ(
            fitModel(plan, parsePipeline(summary.ensemble), plan.trainingRows, {}).probabilities(plan.dataset->cells),
            run.result.model.probabilities(plan.dataset->cells));

        settings.threads = 8;
        RecordedRun again = recordRun(quickPlan(settings));
        again.result.summary.seconds = summary.seconds;
        EXPECT_TRUE(again.result.summary == summary);
        EXPECT_TRUE(repeatablePart(again.events) == repeatablePart(run.events));
    }
}

TEST(Finals, AreNotSteeredByTheTestRows)
{
    RunPlan plan = quickPlan(bestSettings(), makeMixedTable(120, 2, 1));
    const RunResult honest = recordRun(plan).result;
    auto altered = std::make_shared<Dataset>(*plan.dataset);
    for (const Index row : plan.testRows)
        altered->targets.labels[row] = 0;
    plan.dataset = altered;
    const RunResult misled = recordRun(plan).result;
    EXPECT_EQ(modelToBytes(misled.model), modelToBytes(honest.model));
    EXPECT_NE(misled.summary.deliveredTestScore(), honest.summary.deliveredTestScore());
}

TEST(Finals, PastWinnersVoteByTheirWins)
{
    RunSettings settings = quickSettings();
    settings.ensemble = Ensembling::Winners;
    const RecordedRun run = recordRun(quickPlan(settings));
    std::map<std::string, double> wins;
    for (const GenerationFinished& finished : run.all<GenerationFinished>())
        ++wins[run.all<Born>().at(finished.best - 1).pipeline];
    std::map<std::string, double> weights;
    for (const Pipeline& member : parsePipeline(run.result.summary.ensemble).inputs)
        weights[toText(member.inputs.front())] = member.arguments().real("weight");
    EXPECT_EQ(weights, wins);
}

TEST(Finals, ASinglePipelineCanBeAskedFor)
{
    RunSettings settings = bestSettings();
    settings.ensemble = Ensembling::None;
    const RunResult result = recordRun(quickPlan(settings)).result;
    EXPECT_EQ(result.summary.ensemble, "");
    EXPECT_EQ(result.model.pipeline, result.summary.pipeline);
}

TEST(Finals, FindAClassOfOneRowInAHundred)
{
    auto dataset = makeBlobs(4000, 2, 2, 1);
    Random random(3);
    for (Index row = 0; row < 4000; ++row) {
        dataset.targets.labels[row] = Label(row % 100 == 0);
        dataset.cells(row, 0) = float(random.normal() + 2 * dataset.targets.labels[row]);
    }
    dataset.schema.classOfInterest = 1;
    RunSettings settings = bestSettings();
    settings.metric = Metric::BalancedAccuracy;
    settings.testFraction = 0.5;
    settings.generations = 0;
    const RunResult result = recordRun(quickPlan(settings, dataset)).result;
    EXPECT_EQ(result.summary.baselineScore, 0.5);
    // The best possible is 0.84, and the likelier class would give about 0.55.
    EXPECT_GT(result.summary.deliveredTestScore(), 0.75);
    EXPECT_LT(result.model.threshold.value(), 0.1);
}

TEST(Finals, WithNoTimeLeftTheLeaderLearnsFromTheSample)
{
    RunSettings settings = quickSettings();
    settings.seconds = 1000;
    settings.subsample = 0.5;
    const RunPlan plan = quickPlan(settings);
    RunControl control;
    const RunResult late = executeRun(plan, control, {.onFinalFit = [&] { control.addElapsed(2000); }});
    EXPECT_THAT(late.shortfall.toStdString(), testing::HasSubstr("only 48 of the 96 training rows"));
    EXPECT_EQ(modelToBytes(late.model),
              modelToBytes(fitModel(plan, parsePipeline(late.summary.pipeline), plan.searchRows, {})));
}

TEST(Plan, NoFinalFitMayOutlastTheTimeLimit)
{
    RunSettings settings{.seconds = 0.1};
    settings.space = spaceFromText(R"({"base": "none", "operators": {"KernelSVM": true}})", {});
    const RunPlan plan = quickPlan(settings, makeBlobs(20'000, 20, 2, 1));
    const Shape fold = encodedShapeOf(plan.dataset->schema, 0.8 * double(plan.searchRows.size()));
    EXPECT_THAT(refusalOf(parsePipeline("KernelSVM(data)"), plan, fold).value().reason.english(),
                testing::HasSubstr("too long"));
    EXPECT_LE(plan.settings.foldSeconds, 0.01);
}

TEST(Settings, AGoalChoosesTheMetric)
{
    RunSettings settings;
    std::ranges::find(settingFields(), "goal", &SettingField::name)->write(settings, "probabilities");
    EXPECT_EQ(toArguments(settings).join(' '), "--metric log_loss");
}

TEST(Team, AHandicapOutweighsASmallerLeadButNotALargerOne)
{
    // They err alike, with Brier scores of 0.18 and 0.08, so no mixture beats the second.
    const std::vector<Label> truth{0, 1};
    const Matrix plain{{0.7F, 0.3F}, {0.3F, 0.7F}};
    const Matrix bred{{0.8F, 0.2F}, {0.2F, 0.8F}};
    const std::vector<MatrixView> candidates{plain, bred};
    const ErrorOverlap overlap(truth, candidates);
    const auto teamWith = [&](double handicap) {
        return overlap.selectTeam([](std::span<const int>) { return true; }, std::vector{0.0, handicap});
    };
    EXPECT_THAT(teamWith(0.05), testing::ElementsAre(0, 1));
    // The loss is 2 (0.3 - 0.1 s)^2 + 0.1 s for a share s, which is least at a half.
    EXPECT_THAT(teamWith(0.1), testing::ElementsAre(1, 1));
    EXPECT_THAT(teamWith(0.15), testing::ElementsAre(1, 0));
}

} // namespace
} // namespace cambium
