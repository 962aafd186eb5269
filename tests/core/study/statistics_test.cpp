// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/random.h"
#include "core/study/statistics.h"

#include <gmock/gmock.h>

#include <cmath>

namespace cambium {
namespace {

/// The differences 1 to `count`, of which the negative ones' ranks add up to `negativeSum`.
std::vector<double> differencesWithRankSum(int count, int negativeSum)
{
    std::vector<double> differences;
    for (int rank = count; rank > 0; --rank) {
        const bool isNegative = rank <= negativeSum;
        negativeSum -= isNegative ? rank : 0;
        differences.push_back(isNegative ? -rank : rank);
    }
    return differences;
}

TEST(SignedRank, GivesThePValuesThatEvansXueAndZhangPublished)
{
    // Theirs are three times a p-value of five decimals.
    const auto published = [](int count, int rankSum) {
        return adjustedP(std::round(1e5 * signedRankP(differencesWithRankSum(count, rankSum))) / 1e5, 3);
    };
    EXPECT_DOUBLE_EQ(published(19, 25), 0.01455);
    EXPECT_DOUBLE_EQ(published(24, 49), 0.01173);
    EXPECT_DOUBLE_EQ(published(28, 75), 0.01068);
    EXPECT_EQ(adjustedP(0.4, 3), 1);
}

// The expected values are SciPy 1.10's.
TEST(SignedRank, AgreesWithSciPy)
{
    // wilcoxon(method="exact")
    std::vector<double> darwin{6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75};
    EXPECT_DOUBLE_EQ(signedRankP(darwin), 0.041259765625);
    EXPECT_DOUBLE_EQ(signedRankP({1, 2, 3, 4, 5, 6}), 0.03125);
    EXPECT_DOUBLE_EQ(signedRankP({1, -2}), 1);
    EXPECT_DOUBLE_EQ(signedRankP({3, 0, -1, 5, 0, -7, 9, 11}), 0.3125);
    // permutation_test over every choice of signs, as its exact method knows no ties.
    EXPECT_DOUBLE_EQ(signedRankP({1, 1, -1, 2, 2, 3, -3, 4, 4, 5, 0}), 0.0625);
    // wilcoxon(method="approx", correction=False)
    darwin.push_back(-80);
    EXPECT_NEAR(signedRankP(darwin), 0.1476602555616499, 1e-14);
    EXPECT_NEAR(signedRankP({1, 1, -1, 2, 2, 2, -2, 3, 3, 0, 4, -4, 5, 5, 5, 6, -7, 8, 0, 9}), 0.02456473905606535,
                1e-14);
}

TEST(SignedRank, IgnoresSignScaleAndOrder)
{
    EXPECT_EQ(signedRankP({0, 0}), 1);
    Random random(1);
    for (std::size_t count = 1; count < 40; ++count) {
        std::vector<double> differences(count);
        std::ranges::generate(differences, [&] { return random.below(9) - 3; });
        const double p = signedRankP(differences);
        random.shuffle(differences);
        for (double& difference : differences)
            difference *= -0.25;
        EXPECT_DOUBLE_EQ(signedRankP(differences), p);
        EXPECT_TRUE(p > 0 && p <= 1) << p;
    }
}

TEST(Statistics, RanksAndDeviations)
{
    const std::vector<double> values{5, 2, 4, 4, 9, 4, 5, 7};
    EXPECT_THAT(averageRanks(values), testing::ElementsAre(5.5, 1, 3, 3, 8, 3, 5.5, 7));
    EXPECT_EQ(meanOf(values), 5);
    EXPECT_EQ(deviationOf(values), 2);
}

} // namespace
} // namespace cambium
