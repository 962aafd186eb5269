// SPDX-License-Identifier: GPL-3.0-only
#include "core/scoring/metrics.h"

#include <gmock/gmock.h>

#include <cmath>

namespace cambium {
namespace {

void expectScores(const std::vector<Label>& truth, const Matrix& probabilities, const std::vector<double>& expected)
{
    ASSERT_EQ(expected.size(), allMetrics().size());
    for (const MetricInfo& info : allMetrics())
        EXPECT_NEAR(score(info.metric, truth, probabilities, 1), expected[std::size_t(info.metric)], 1e-6) << info.name;
}

// The expected values are scikit-learn's, in the order of Metric.
TEST(Metrics, MatchScikitLearnForTwoClassesWithATie)
{
    const Matrix probabilities{{.9F, .1F}, {.8F, .2F}, {.3F, .7F}, {.6F, .4F},
                               {.4F, .6F}, {.3F, .7F}, {.1F, .9F}, {.7F, .3F}};
    expectScores({0, 0, 0, 0, 0, 1, 1, 1}, probabilities,
                 {0.630952, 0.619048, 0.625, 0.633333, 0.25, 0.5, 0.666667, 0.766667, 0.722222, 0.5782});
}

TEST(Metrics, MatchScikitLearnForThreeClasses)
{
    const Matrix probabilities{{.7F, .2F, .1F}, {.3F, .5F, .2F}, {.5F, .3F, .2F}, {.2F, .5F, .3F},
                               {.5F, .3F, .2F}, {.1F, .6F, .3F}, {.2F, .2F, .6F}};
    expectScores({0, 0, 0, 1, 1, 2, 2}, probabilities,
                 {0.590476, 0.577778, 0.571429, 0.555556, 0.34375, 0.666667, 0.571429, 0.817857, 0.688095, 0.837959});
}

TEST(Metrics, FollowTheClassOfInterestAndGivenLabels)
{
    const std::vector<Label> truth{0, 0, 0, 1};
    const Matrix probabilities{{1, 0}, {1, 0}, {0, 1}, {0, 1}};
    EXPECT_DOUBLE_EQ(score(Metric::Precision, truth, probabilities, 0), 1);
    EXPECT_DOUBLE_EQ(score(Metric::Precision, truth, probabilities, 1), 0.5);
    EXPECT_DOUBLE_EQ(score(Metric::Precision, truth, probabilities, 1, std::vector{1, 1, 1, 1}), 0.25);
}

TEST(Metrics, CountAClassWithNoColumnAsMistakes)
{
    EXPECT_DOUBLE_EQ(score(Metric::Accuracy, std::vector{0, 2}, Matrix{{1, 0}, {0, 1}}, 1), 0.5);
}

TEST(Metrics, RankingIsUndefinedForOneClass)
{
    EXPECT_TRUE(std::isnan(score(Metric::RocAuc, std::vector{0, 0}, Matrix{{1, 0}, {0, 1}}, 1)));
}

} // namespace
} // namespace cambium
