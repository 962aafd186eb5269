// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/cost.h"
#include "core/pipeline/fitting.h"
#include "core/pipeline/notation.h"
#include "core/pipeline/stacking.h"
#include "tests/support/errors.h"
#include "tests/support/synthetic.h"

namespace cambium {
namespace {

Fitter fitterOfAllRows(const Dataset& dataset)
{
    return {dataset, Random(1).permutation(dataset.cells.rows()), 1, {}};
}

TEST(Vote, ReadsBackAndTakesBareMembers)
{
    const std::string text = "Vote(Member(LDA(PCA(data)), weight=3.0, power=0.5), Member(QDA(data)), balance=0.2)";
    EXPECT_EQ(toText(parsePipeline(text)), text);
    EXPECT_EQ(parsePipeline(text).complexity(), 3);
    EXPECT_EQ(toText(parsePipeline("Vote( LDA(data) , QDA (data) )")), "Vote(Member(LDA(data)), Member(QDA(data)))");
}

TEST(Vote, StandsOnlyAtTheRootOverClassifiers)
{
    for (const char* text : {"LDA(Vote(QDA(data)))", "Vote(Vote(QDA(data)))", "Member(QDA(data))"})
        EXPECT_THAT([&] { parsePipeline(text); }, failsWith("a Vote must be the outermost step"));
    EXPECT_THAT([] { parsePipeline("Vote(PCA(data))"); }, failsWith("must be a classifier"));
    EXPECT_THAT([] { parsePipeline("Vote()"); }, failsWith("is missing"));
    std::string crowd = "Vote(LDA(data)";
    for (int member = 0; member < 33; ++member)
        crowd += ", LDA(data)";
    EXPECT_THAT([&] { parsePipeline(crowd + ')'); }, failsWith("at most 100 steps"));
}

TEST(Vote, AveragesAWorkedExample)
{
    Dataset dataset = makeBlobs(4, 1, 2, 1);
    dataset.targets.labels = {0, 0, 0, 1};
    const auto chanceOfRare = [&](const char* text) {
        return fitterOfAllRows(dataset).fit(parsePipeline(text), {})->apply(dataset.cells, {})(0, 1);
    };
    // Squared, 3 : 1 becomes 9 : 1.
    EXPECT_NEAR(chanceOfRare("Vote(Member(Baseline(data), weight=3.0), Member(Baseline(data), power=2.0))"),
                0.75 * 0.25 + 0.25 * 0.1, 1e-3);
    EXPECT_NEAR(chanceOfRare("Vote(Baseline(data), balance=1.0)"), 0.5, 1e-3);
}

TEST(Vote, CostsWhatItsMembersDo)
{
    const auto secondsOf = [](const char* text) {
        return estimateCost(parsePipeline(text), {1000, 10, 3}, 100).seconds;
    };
    EXPECT_DOUBLE_EQ(secondsOf("Vote(LDA(data), RandomForest(PCA(data)))"),
                     secondsOf("LDA(data)") + secondsOf("RandomForest(PCA(data))"));
}

TEST(Stacking, OutOfFoldANearestNeighbourCannotPassOnTheLabel)
{
    Dataset noise = makeBlobs(300, 4, 2, 1);
    Random(2).shuffle(noise.targets.labels);
    const Fitter fitter(noise, holdOut(noise.targets, 0, 1).training, 1, {});
    const auto agreementIn = [&](const Pipeline& pipeline) {
        const Matrix feature = fitter.fitStep(pipeline.inputs.front(), fitter.leaf().output, {}).output->values();
        double agreeing = 0;
        for (Index row = 0; row < feature.rows(); ++row)
            agreeing += double(feature(row, 0) == float(noise.targets.labels[row]));
        return agreeing / feature.rows();
    };
    const Pipeline asPublished = parsePipeline("LDA(KNeighbors(data, n_neighbors=1))");
    EXPECT_EQ(agreementIn(asPublished), 1);
    EXPECT_EQ(toText(withOutOfFoldStacking(asPublished)), "LDA(KNeighbors(data, n_neighbors=1, out_of_fold=true))");
    EXPECT_NEAR(agreementIn(withOutOfFoldStacking(asPublished)), 0.5, 0.1);
}

TEST(Stacking, FoldsKeepGroupsApartAndTrainOnEveryClass)
{
    Targets targets{.labels = {2}, .classCount = 3, .groups = {30}};
    for (Index row = 0; row < 60; ++row) {
        targets.labels.push_back(row % 2);
        targets.groups.push_back(row / 2);
    }
    for (const Fold& fold : stackingFolds(targets, 1)) {
        EXPECT_THAT(targets.take(fold.training).classSizes(), testing::Each(testing::Gt(0)));
        for (const Index group : targets.take(fold.validation).groups)
            EXPECT_THAT(targets.take(fold.training).groups, testing::Not(testing::Contains(group)));
    }
}

} // namespace
} // namespace cambium
