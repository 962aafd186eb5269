// SPDX-License-Identifier: GPL-3.0-only
#include "core/scoring/splits.h"

#include <gmock/gmock.h>

#include <set>

namespace cambium {
namespace {

using testing::Each;
using testing::ElementsAre;

Targets randomTargets(Random& random, bool withGroups, bool withTimes)
{
    Targets targets{.classCount = 2 + random.below(4)};
    const Index rows = 100 + random.below(200);
    for (Index row = 0; row < rows; ++row) {
        targets.labels.push_back(std::min(random.below(targets.classCount), random.below(targets.classCount)));
        if (withGroups)
            targets.groups.push_back(random.below(40));
        if (withTimes)
            targets.times.push_back(random.below(50));
    }
    return targets;
}

std::vector<Fold> foldsAndHoldOut(const Targets& targets, Seed seed)
{
    std::vector<Fold> folds = makeFolds(targets, 5, seed);
    EXPECT_EQ(folds.size(), 5);
    folds.push_back(holdOut(targets, 0.2, seed));
    return folds;
}

TEST(Splits, UnshuffledFoldsAreScikitLearns)
{
    const std::vector<Fold> folds = makeFolds({{1, 1, 0, 1, 0, 0, 1, 2, 1, 0, 1}, 3}, 3, std::nullopt);
    ASSERT_EQ(folds.size(), 3);
    EXPECT_THAT(folds[0].validation, ElementsAre(0, 1, 2, 4));
    EXPECT_THAT(folds[1].validation, ElementsAre(3, 5, 6, 7));
    EXPECT_THAT(folds[2].validation, ElementsAre(8, 9, 10));
}

TEST(Splits, ValidateEveryRowOnceAndShareEachClassEvenly)
{
    for (Seed seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const Targets targets = randomTargets(random, false, false);
        std::vector<int> validated(targets.rows());
        for (const Fold& fold : makeFolds(targets, 5, seed)) {
            EXPECT_EQ(fold.training.size() + fold.validation.size(), targets.labels.size());
            EXPECT_TRUE(std::ranges::is_sorted(fold.training));
            for (const Index row : fold.validation)
                ++validated[row];
            for (Label label = 0; label < targets.classCount; ++label)
                EXPECT_NEAR(targets.take(fold.validation).classSizes()[label], targets.classSizes()[label] / 5.0, 0.99);
        }
        EXPECT_THAT(validated, Each(1));
        EXPECT_NE(makeFolds(targets, 5, seed), makeFolds(targets, 5, seed + 1));
        EXPECT_NEAR(holdOut(targets, 0.2, seed).validation.size(), 0.2 * targets.rows(), 1);
    }
}

TEST(Splits, KeepGroupsApartAndThePastBeforeTheFuture)
{
    for (Seed seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Targets targets = randomTargets(random, seed % 3 != 0, seed % 3 != 1);
        for (const Fold& fold : foldsAndHoldOut(targets, seed)) {
            const Targets training = targets.take(fold.training);
            const Targets validation = targets.take(fold.validation);
            ASSERT_TRUE(training.rows() > 0 && validation.rows() > 0);
            const std::set trainingGroups(training.groups.begin(), training.groups.end());
            EXPECT_TRUE(
                std::ranges::none_of(validation.groups, [&](Index group) { return trainingGroups.contains(group); }));
            EXPECT_TRUE(targets.times.empty() || std::ranges::max(training.times) < std::ranges::min(validation.times));
        }
    }
}

TEST(Splits, AClassOfOneRowStaysInTraining)
{
    Targets targets{{0, 0, 0, 0, 0, 0, 1, 2}, 3};
    for (const std::vector<Index>& groups : {std::vector<Index>(), {0, 1, 2, 3, 4, 5, 6, 7}}) {
        targets.groups = groups;
        for (Seed seed = 0; seed < 10; ++seed)
            EXPECT_THAT(holdOut(targets, 0.5, seed).training, testing::IsSupersetOf({6, 7}));
    }
}

} // namespace
} // namespace cambium
