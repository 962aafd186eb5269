// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/memory_budget.h"
#include "core/search/population.h"
#include "core/search/presets.h"
#include "tests/core/run/recorded_run.h"
#include "tests/support/errors.h"

#include <numeric>
#include <set>
#include <thread>

namespace cambium {
namespace {

using testing::Each;
using testing::SizeIs;

TEST(Run, IsTheSameAtAnyThreadCountAndMemory)
{
    for (RunSettings settings : everyQuickSetting()) {
        SCOPED_TRACE(toArguments(settings).join(' ').toStdString());
        settings.threads = 1;
        const RecordedRun first = recordRun(quickPlan(settings));
        EXPECT_GT(first.result.summary.testScore, first.result.summary.baselineScore);
        for (const int threads : {2, 8}) {
            settings.threads = threads;
            settings.memoryMegabytes = threads == 2 ? 64 : 0;
            const RecordedRun again = recordRun(quickPlan(settings));
            EXPECT_TRUE(repeatablePart(again.events) == repeatablePart(first.events));
            EXPECT_EQ(again.result.summary.testScore, first.result.summary.testScore);
        }
    }
}

TEST(Run, DynamicFitnessIsTheMeanOfOneScoreForEachGenerationLived)
{
    const RecordedRun run = recordRun(quickPlan(quickSettings()));
    std::map<PipelineId, std::vector<double>> scores;
    const std::vector<Born> births = run.all<Born>();
    for (const Scored& scoring : run.all<Scored>()) {
        std::vector<double>& own = scores[scoring.id];
        own.push_back(scoring.score);
        EXPECT_EQ(int(own.size()), scoring.generation - births[scoring.id - 1].generation + 1);
        EXPECT_DOUBLE_EQ(scoring.fitness, std::accumulate(own.begin(), own.end(), 0.0) / double(own.size()));
    }
    const RunSummary& summary = run.result.summary;
    EXPECT_EQ(summary.history, scores[summary.winner]);
    EXPECT_THAT(summary.history, SizeIs(summary.age + 1));
    EXPECT_EQ(summary.evaluations, 7 * 6);
    // New splits give new scores.
    EXPECT_TRUE(std::ranges::any_of(scores, [](const auto& own) { return own.second.front() != own.second.back(); }));
}

TEST(Population, ALuckyBirthWearsOff)
{
    Population population(Metric::Accuracy);
    for (const Event& event : std::vector<Event>{Born{1, 0, "GaussianNB(data)"}, Born{2, 0, "KNeighbors(data)"},
                                                 Born{3, 0, "KNeighbors(PCA(data))", 2}, Scored{1, 0, 0.9, 0.9},
                                                 Scored{2, 0, 0.8, 0.8}, Scored{3, 0, 0.85, 0.85}})
        population.apply(event);
    EXPECT_THAT(population.front(), testing::ElementsAre(1));
    population.apply(Scored{1, 1, 0.6, 0.75});
    EXPECT_THAT(population.front(), testing::ElementsAre(2, 3));
}

TEST(Population, TiesGoToTheSimplerPipeline)
{
    Population population(Metric::Accuracy);
    for (const Event& event : std::vector<Event>{Born{1, 0, "LDA(Union(data, data))"}, Born{2, 0, "LDA(data)"},
                                                 Born{3, 0, "LDA(PCA(data))", 2}, Scored{1, 0, 0.1, 0.1},
                                                 Scored{2, 0, 0.1, 0.1}, Scored{3, 0, 0.1, (0.1 + 0.1 + 0.1) / 3}})
        population.apply(event);
    EXPECT_THAT(population.front(), testing::ElementsAre(2));
}

TEST(Run, StaticFitnessScoresOnceAndItsBestNeverFalls)
{
    for (const FitnessMode mode : {FitnessMode::Static, FitnessMode::Repeated}) {
        const RecordedRun run = recordRun(quickPlan(quickSettings(Method::Tpot, mode)));
        std::map<PipelineId, double> fitness;
        for (const Scored& scoring : run.all<Scored>())
            EXPECT_TRUE(fitness.emplace(scoring.id, scoring.fitness).second);
        EXPECT_TRUE(std::ranges::is_sorted(run.all<GenerationFinished>(), {},
                                           [&](const auto& done) { return fitness[done.best]; }));
        std::set<std::string> texts;
        for (const Born& birth : run.all<Born>())
            EXPECT_TRUE(texts.insert(birth.pipeline).second);
        EXPECT_GE(run.result.summary.fits, run.result.summary.scored * (mode == FitnessMode::Static ? 3 : 6));
    }
}

TEST(Run, TheBestPresetStartsFromStrongPipelinesUnlessTheSpaceWasChanged)
{
    RunSettings settings{.generations = 0, .population = 18, .folds = 2};
    const auto startersBorn = [&] {
        return std::ranges::count_if(recordRun(quickPlan(settings)).all<Born>(), [](const Born& birth) {
            return std::ranges::count(startingPipelines(), birth.pipeline) > 0;
        });
    };
    for (const Method method : {Method::NiaAml, Method::NiaAml2, Method::Tpot}) {
        settings.method = method;
        EXPECT_EQ(startersBorn(), 16);
    }
    settings.space = spaceFromText(R"({"base": "none", "operators": {"BernoulliNB": true, "PCA": true}})", {});
    EXPECT_EQ(startersBorn(), 0);
}

TEST(Run, LogLossIsMinimised)
{
    RunSettings settings = quickSettings(Method::Tpot, FitnessMode::Static);
    settings.metric = Metric::LogLoss;
    const RecordedRun run = recordRun(quickPlan(settings));
    EXPECT_EQ(run.result.summary.fitness, std::ranges::min(run.all<Scored>(), {}, &Scored::fitness).fitness);
}

TEST(Run, TestAndMonitoringRowsSteerNothing)
{
    for (RunSettings settings : everyQuickSetting()) {
        settings.monitoringFraction = 0.2;
        RunPlan plan = quickPlan(settings);
        const RecordedRun honest = recordRun(plan);
        auto altered = std::make_shared<Dataset>(*plan.dataset);
        for (const auto* rows : {&plan.testRows, &plan.monitoringRows}) {
            for (const Index row : *rows) {
                altered->targets.labels[row] = (altered->targets.labels[row] + 1) % 3;
                altered->cells(row, 0) *= 1000;
            }
        }
        plan.dataset = altered;
        RecordedRun misled = recordRun(plan);
        EXPECT_NE(misled.result.summary.testScore, honest.result.summary.testScore);
        EXPECT_NE(misled.all<GenerationFinished>().back().monitoringScore,
                  honest.all<GenerationFinished>().back().monitoringScore);
        const std::vector<GenerationFinished> honestEnds = honest.all<GenerationFinished>();
        for (Event& event : misled.events) {
            if (auto* finished = std::get_if<GenerationFinished>(&event))
                finished->monitoringScore = honestEnds.at(finished->generation).monitoringScore;
        }
        EXPECT_TRUE(repeatablePart(misled.events) == repeatablePart(honest.events));
    }
}

TEST(Run, StoppingKeepsTheLastWholeGeneration)
{
    RunSettings settings = quickSettings();
    settings.threads = 1;
    const RecordedRun stopped = recordRun(quickPlan(settings), [](const Event& event, RunControl& control) {
        if (const auto* scoring = std::get_if<Scored>(&event); scoring && scoring->generation == 4)
            control.stop();
    });
    settings.generations = 3;
    RunSummary expected = recordRun(quickPlan(settings)).result.summary;
    expected.seconds = stopped.result.summary.seconds;
    EXPECT_TRUE(stopped.result.summary == expected);
}

TEST(Run, StoppingInTheFirstGenerationKeepsWhatFinished)
{
    RunSettings settings = quickSettings();
    settings.threads = 1;
    const auto stopAt = [&]<class Kind>(Kind) {
        return recordRun(quickPlan(settings), [](const Event& event, RunControl& control) {
            if (std::holds_alternative<Kind>(event))
                control.stop();
        });
    };
    EXPECT_EQ(stopAt(Scored()).result.summary.scored, 1);
    EXPECT_THAT(stopAt(Born()).result.shortfall.toStdString(), testing::HasSubstr("before any pipeline had finished"));
}

TEST(Run, AStepIsOneGeneration)
{
    const RunPlan plan = quickPlan(quickSettings());
    RunControl control;
    control.pause();
    std::atomic<int> finished = 0;
    std::jthread runner([&] {
        executeRun(plan, control,
                   {[&](const Event& event) { finished += int(std::holds_alternative<GenerationFinished>(event)); }});
    });
    for (int steps = 0; steps < 3; ++steps) {
        while (finished < steps || !control.isWaiting())
            std::this_thread::yield();
        EXPECT_EQ(finished, steps);
        control.step();
    }
    control.resume();
    runner.join();
    EXPECT_EQ(finished, 7);
}

TEST(Run, CountsEndItExactly)
{
    for (const Method method : {Method::Tpot, Method::NiaAml, Method::NiaAml2}) {
        RunSettings settings = quickSettings(method, FitnessMode::Static);
        settings.generations.reset();
        settings.evaluations = 15;
        const RunPlan plan = quickPlan(settings);
        EXPECT_EQ(recordRun(plan).result.summary.evaluations, method == Method::NiaAml2 ? 15 * 12 : 15);
        EXPECT_EQ(impliedEvaluations(plan.settings), method == Method::NiaAml2 ? 15 * 12 : 15);
    }
}

TEST(Run, EarlyStopWaitsForItsPatience)
{
    RunSettings settings = quickSettings(Method::Tpot, FitnessMode::Static);
    settings.generations = 1000;
    settings.earlyStop = 3;
    const std::vector<GenerationFinished> generations = recordRun(quickPlan(settings)).all<GenerationFinished>();
    ASSERT_THAT(generations.size(), testing::AllOf(testing::Gt(4), testing::Lt(100)));
    EXPECT_EQ(generations.back().front, generations.rbegin()[3].front);
    EXPECT_NE(generations.back().front, generations.rbegin()[4].front);
}

TEST(Run, TheBaselineAnswersTheCommonestClassWithTheClassesShares)
{
    auto dataset = makeBlobs(400, 2, 2, 1);
    for (Index row = 0; row < 400; ++row)
        dataset.targets.labels[row] = Label(row % 4 == 0);
    const auto baselineBy = [&](Metric metric, double testFraction) {
        RunSettings settings = quickSettings();
        settings.metric = metric;
        settings.testFraction = testFraction;
        return baselineScore(quickPlan(settings, dataset));
    };
    EXPECT_EQ(baselineBy(Metric::Accuracy, 0.5), 0.75);
    // The entropy of one row in four.
    EXPECT_NEAR(baselineBy(Metric::LogLoss, 0.5).value(), 0.56234, 1e-5);
    EXPECT_EQ(baselineBy(Metric::Accuracy, 0), std::nullopt);
}

TEST(Run, GivesTheBaselineAndTheReasonsIfNothingCanBeScored)
{
    const auto expectBaseline = [](const RunPlan& plan, const char* reason) {
        const RunResult result = recordRun(plan).result;
        EXPECT_THAT(result.shortfall.toStdString(), testing::HasSubstr(reason));
        EXPECT_EQ(result.summary.winner, 0);
        EXPECT_EQ(result.model.pipeline, "Baseline(data)");
        EXPECT_EQ(result.summary.testScore.value(), result.summary.baselineScore);
    };
    RunSettings settings = quickSettings();
    settings.pipelineTemplate = "StandardScaler-MultinomialNB";
    expectBaseline(quickPlan(settings), "MultinomialNB: ");
    settings.foldSeconds = 1e-6;
    expectBaseline(quickPlan(settings), "too long");
    settings.memoryMegabytes = 1;
    expectBaseline(quickPlan(settings, makeBlobs(1000, 300, 2, 1)), "the search may use 1 MB");
}

TEST(Run, RefusesWhatWouldNotFitInItsMemoryAndGoesOn)
{
    RunSettings settings = quickSettings();
    settings.memoryMegabytes = 8;
    settings.generations = 1;
    settings.space =
        spaceFromText(R"({"base": "none", "operators": {"GaussianNB": true, "PolynomialFeatures": true}})", {});
    // The products of 100 columns take 20 kB a row.
    const RecordedRun run = recordRun(quickPlan(settings, makeBlobs(1000, 100, 2, 1)));
    std::set<std::string> refusals;
    for (const Died& death : run.all<Died>()) {
        if (death.cause == DeathCause::Refused)
            refusals.insert(death.reason);
    }
    EXPECT_THAT(refusals, testing::ElementsAre("It would need more memory than this search may use."));
    EXPECT_GT(run.result.summary.testScore, 0.9);
}

TEST(Plan, TakesASampleWhoseFoldsFitInTheMemory)
{
    RunSettings settings = quickSettings();
    settings.memoryMegabytes = 16;
    const RunPlan plan = quickPlan(settings, makeBlobs(40'000, 20, 2, 1));
    EXPECT_LT(plan.searchRows.size(), plan.trainingRows.size() / 2);
    const MemoryBudget budget = memoryBudgetOf(plan);
    EXPECT_GT(budget.fitBytes, 4e6);
    EXPECT_NEAR(heldBytesOf(*plan.dataset, 3.0 * double(plan.searchRows.size())) + double(budget.cacheBytes) +
                    budget.fitBytes,
                16 << 20, 2);
}

TEST(Run, FreshFitnessScoresOnceOnFoldsThatChange)
{
    const RecordedRun run = recordRun(quickPlan(quickSettings(Method::Tpot, FitnessMode::Fresh)));
    std::set<PipelineId> scored;
    for (const Scored& scoring : run.all<Scored>())
        EXPECT_TRUE(scored.insert(scoring.id).second);
    const FitnessPolicy policy{.mode = FitnessMode::Fresh};
    EXPECT_NE(policy.seedFor(1), policy.seedFor(2));
}

TEST(Run, KeepsTinyClasses)
{
    Dataset dataset = makeBlobs(120, 4, 5, 1);
    for (Index row = 5; row < 120; ++row)
        dataset.targets.labels[row] = std::min(dataset.targets.labels[row], 2);
    for (const Method method : {Method::Tpot, Method::NiaAml2})
        EXPECT_EQ(recordRun(quickPlan(quickSettings(method), dataset)).result.model.form->outputColumns(), 5);
}

TEST(Plan, ASubsampleLeavesTheFinalFitAllTheRows)
{
    RunSettings settings = quickSettings();
    settings.subsample = 0.5;
    const RunPlan plan = quickPlan(settings);
    EXPECT_THAT(plan.testRows, SizeIs(24));
    EXPECT_THAT(plan.trainingRows, SizeIs(96));
    EXPECT_THAT(plan.dataset->targets.take(plan.searchRows).classSizes(), Each(16));
}

TEST(Plan, ATestTableCannotChangeWhatTheMetricMeans)
{
    auto training = std::make_shared<Dataset>(makeBlobs(60, 2, 2, 1));
    const Dataset test = makeBlobs(30, 2, 3, 2);
    training->schema = test.schema;
    training->targets.classCount = 3;
    EXPECT_EQ(planRun(training, {}, &test).testRows.size(), 30);
    EXPECT_THAT([&] { planRun(training, {.metric = Metric::Recall}, &test); }, failsWith("“c”"));
}

TEST(Settings, ResolveOnceAndSayWhatDiffers)
{
    const Dataset dataset = makeBlobs(120, 4, 2, 1);
    for (const Option<Method>& method : optionsOf<Method>()) {
        const RunSettings resolved = resolve({.method = method.value}, dataset);
        EXPECT_EQ(resolved.seconds, 60);
        EXPECT_TRUE(resolve(resolved, dataset) == resolved);
    }
    EXPECT_EQ(toArguments({.fitness = FitnessMode::Static, .seconds = 2.5, .shuffle = false}).join(' '),
              "--fitness static --time 2.5 --no-shuffle");
    EXPECT_THAT([&] { resolve({.folds = 1}, dataset); }, failsWith("“folds” cannot be “1”"));
    EXPECT_THAT([&] { resolve({.method = Method::NiaAml, .population = 3}, dataset); }, failsWith("at least 4"));
    EXPECT_THAT([&] { resolve({.space = SearchSpace()}, dataset); }, failsWith("Every classifier is switched off"));
}

} // namespace
} // namespace cambium
