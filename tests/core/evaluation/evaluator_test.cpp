// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/parallel.h"
#include "core/evaluation/evaluator.h"
#include "core/pipeline/notation.h"
#include "tests/support/random_pipelines.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <set>

namespace cambium {
namespace {

using testing::ElementsAre;

class Evaluating : public testing::Test
{
protected:
    std::vector<Outcome> outcomesOf(const std::vector<Pipeline>& pipelines, std::size_t cacheBytes = 1 << 26,
                                    int threads = 2)
    {
        std::vector<const Pipeline*> batch(pipelines.size());
        std::ranges::transform(pipelines, batch.begin(), [](const Pipeline& pipeline) { return &pipeline; });
        std::vector<Outcome> outcomes(pipelines.size());
        withThreads(threads, [&] {
            Evaluator(dataset, folds, Metric::LogLoss, 7, {cacheBytes, fitBytes}, {})
                .evaluate(batch, options, {}, [&](Index at, Outcome outcome) { outcomes[at] = std::move(outcome); });
        });
        return outcomes;
    }

    Outcome outcomeOf(const char* text) { return outcomesOf({parsePipeline(text)}).front(); }

    Dataset dataset = makeMixedTable(150, 3, 1);
    std::vector<Fold> folds = makeFolds(dataset.targets, 3, 1);
    EvaluationOptions options{EvaluationOptions::Order::LongestFirst};
    double fitBytes = 1e9;
};

TEST_F(Evaluating, KeepingNoColumnIsNotMistakenForKeepingThemAll)
{
    const Pipeline emptied = parsePipeline("GaussianNB(VarianceThreshold(MaxAbsScaler(data), threshold=100))");
    const std::vector<Outcome> outcomes =
        outcomesOf({parsePipeline("GaussianNB(MaxAbsScaler(data))"), emptied}, 1 << 26, 1);
    EXPECT_FALSE(outcomes[0].failure);
    EXPECT_TRUE(outcomes[1].failure);
}

TEST_F(Evaluating, DependsOnNeitherTheCacheNorTheThreads)
{
    const std::vector<Pipeline> pipelines = randomPipelines(Preset::Best, 80, 3);
    const std::vector<Outcome> plain = outcomesOf(pipelines, 0, 1);
    for (const std::size_t cacheBytes : {30'000, 1 << 26}) {
        const std::vector<Outcome> cached = outcomesOf(pipelines, cacheBytes, 8);
        for (std::size_t at = 0; at < plain.size(); ++at) {
            SCOPED_TRACE(toText(pipelines[at]));
            EXPECT_EQ(cached[at].result.score, plain[at].result.score);
            EXPECT_EQ(cached[at].result.columns, plain[at].result.columns);
            EXPECT_EQ(cached[at].result.keptFeatures, plain[at].result.keptFeatures);
            EXPECT_EQ(cached[at].fits, plain[at].fits);
        }
    }
}

TEST_F(Evaluating, GivesTheMeanScoreOfModelsFittedOnEachFoldAlone)
{
    const char* text = "RandomForest(Union(StandardScaler(data), GaussianNB(SelectPercentile(data, percentile=50))))";
    double sum = 0;
    for (std::size_t at = 0; at < folds.size(); ++at) {
        const FormPtr form = Fitter(dataset, folds[at].training, deriveSeed(7, at), {}).fit(parsePipeline(text), {});
        const Matrix probabilities = form->apply(takeRows(dataset.cells, folds[at].validation), {});
        sum += score(Metric::LogLoss, dataset.targets.take(folds[at].validation).labels, probabilities, 0);
    }
    EXPECT_DOUBLE_EQ(outcomeOf(text).result.score, sum / 3);
}

TEST_F(Evaluating, AStepThatChangesNothingChangesNoScore)
{
    EXPECT_EQ(outcomeOf("ExtraTrees(SelectPercentile(data, percentile=100))").result.score,
              outcomeOf("ExtraTrees(data)").result.score);
}

TEST_F(Evaluating, ReportsColumnsAndKeptFeatures)
{
    dataset = makeBlobs(150, 4, 3, 1);
    const FoldResult result = outcomeOf("GaussianNB(Union(SelectPercentile(data, percentile=50), data))").result;
    EXPECT_THAT(result.columns, ElementsAre(3, 6, 2, 4, 4));
    EXPECT_THAT(result.keptFeatures[2], ElementsAre(0, 1));
}

TEST_F(Evaluating, AUnionDoesWithoutAnEmptyBranch)
{
    EXPECT_EQ(outcomeOf("GaussianNB(Union(SelectFwe(data, alpha=0.0), data))").result.score,
              outcomeOf("GaussianNB(data)").result.score);
}

TEST_F(Evaluating, AFailureNamesItsStep)
{
    EXPECT_EQ(outcomeOf("MultinomialNB(StandardScaler(data))").failure.value().step, "MultinomialNB");
    EXPECT_EQ(outcomeOf("GaussianNB(SelectFwe(data, alpha=0.0))").failure.value().step, "SelectFwe");
}

TEST_F(Evaluating, ARaceEndsAtTheFirstBarThatIsMissedOnAnyThreads)
{
    const std::vector<Pipeline> pipelines = randomPipelines(Preset::Light, 40, 5);
    const std::vector<Outcome> whole = outcomesOf(pipelines);
    options.bars = {-1.0, -0.5};
    fitBytes = 1;
    std::set<int> lengths;
    for (const int threads : {1, 8}) {
        const std::vector<Outcome> raced = outcomesOf(pipelines, 0, threads);
        for (std::size_t at = 0; at < whole.size(); ++at) {
            if (const std::vector<double>& losses = whole[at].foldScores; !whole[at].failure) {
                EXPECT_EQ(raced[at].fits, losses[0] > 1 ? 1 : losses[0] + losses[1] > 1 ? 2 : 3);
                EXPECT_EQ(raced[at].isOutrun, raced[at].fits < 3);
                lengths.insert(raced[at].fits);
            }
        }
    }
    EXPECT_THAT(lengths, ElementsAre(1, 2, 3));
}

TEST_F(Evaluating, TellsVotesApart)
{
    const std::vector<Outcome> outcomes =
        outcomesOf({parsePipeline("Vote(LDA(data))"), parsePipeline("Vote(Baseline(data))")}, 1 << 26, 1);
    EXPECT_NEAR(outcomes[0].result.score, outcomeOf("LDA(data)").result.score, 0.02);
    EXPECT_NEAR(outcomes[1].result.score, std::log(3), 0.01);
}

TEST(Cache, DropsTheLeastRecentlyUsed)
{
    Cache<int> cache(25'000);
    for (const int key : {1, 2})
        cache.insert(key, std::make_shared<int>(key), 10'000);
    EXPECT_TRUE(cache.find(1));
    cache.insert(3, std::make_shared<int>(3), 10'000);
    cache.insert(4, std::make_shared<int>(4), 30'000);
    EXPECT_TRUE(cache.find(1) && cache.find(3));
    EXPECT_FALSE(cache.find(2) || cache.find(4));
}

} // namespace
} // namespace cambium
