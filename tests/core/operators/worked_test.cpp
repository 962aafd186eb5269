// SPDX-License-Identifier: GPL-3.0-only

// Worked examples and properties, for what the comparison with scikit-learn does not reach.

#include "core/base/kernels/products.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/landmarks.h"
#include "core/model/forms/quantile_map.h"
#include "core/model/forms/structure.h"
#include "core/operators/linear/solvers.h"
#include "core/operators/numeric/moments.h"
#include "tests/core/operators/step.h"

#include <gmock/gmock.h>

#include <cmath>

namespace cambium {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;

/// Classes take turns down the rows.
Sample twoClassSample(Matrix x)
{
    Targets targets{.classCount = 2};
    for (Index row = 0; row < x.rows(); ++row)
        targets.labels.push_back(row % 2);
    return {std::move(x), std::move(targets)};
}

std::vector<float> outputValues(const char* step, const Sample& sample, const Matrix& rows)
{
    const Matrix output = Step(step).output(sample, rows);
    return {output.values().begin(), output.values().end()};
}

TEST(Worked, ZeroCountPutsItsTalliesFirst)
{
    const Sample sample = twoClassSample({{0, 2, 0}, {1, -1, 3}});
    EXPECT_EQ(Step("ZeroCount").output(sample, sample.x), (Matrix{{2, 1, 0, 2, 0}, {0, 3, 1, -1, 3}}));
}

TEST(Worked, OneHotPoolsRareAndUnseenValues)
{
    const Sample sample = twoClassSample({{1, 5, 0}, {2, 5, 1}, {3, -4, 0}, {4, -4, 1}, {5, 0.5F, 1}});
    // Other, -4 and 5 for the second column; 0 and 1 for the third; then the first, which has too many values.
    EXPECT_EQ(Step("OneHotEncoder minimum_fraction=0.4 threshold=3").output(sample, Matrix{{9, 5, 0}, {8, 7, 7}}),
              (Matrix{{0, 0, 1, 1, 0, 9}, {1, 0, 0, 0, 0, 8}}));
}

TEST(Worked, NeighbourTiesGoToTheEarlierRow)
{
    EXPECT_THAT(outputValues("KNeighbors n_neighbors=1", twoClassSample({{9}, {1}, {-1}}), {{0}}), ElementsAre(0, 1));
    EXPECT_THAT(outputValues("KNeighbors n_neighbors=1", twoClassSample({{-1}, {1}}), {{0}}), ElementsAre(1, 0));
}

TEST(Worked, NeighboursAtDistanceZeroVoteAlone)
{
    EXPECT_THAT(outputValues("KNeighbors n_neighbors=2 weights=distance", twoClassSample({{0}, {4}}), {{4}, {1}}),
                Pointwise(FloatNear(1e-6F), {0.0F, 1.0F, 0.75F, 0.25F}));
}

TEST(Worked, QuantilesGiveATieItsMiddleRank)
{
    const Sample sample = twoClassSample({{0}, {0}, {2}, {2}, {2}, {4}});
    EXPECT_THAT(outputValues("QuantileTransformer", sample, {{-1}, {0}, {1}, {2}, {3}, {4}, {5}}),
                Pointwise(FloatNear(1e-6F), {0.0F, 0.0F, 0.3F, 0.6F, 0.9F, 1.0F, 1.0F}));
}

TEST(Worked, ComponentsBeyondTheRankAreZero)
{
    Sample sample = blobSample(50, 4, 2);
    for (Index row = 0; row < sample.x.rows(); ++row) {
        sample.x(row, 2) = 1000 + sample.x(row, 0) - 0.3F * sample.x(row, 1);
        sample.x(row, 3) = 7;
    }
    for (const char* step : {"PCA", "FastICA"}) {
        const auto nonZero = testing::Ne(0);
        EXPECT_THAT(outputValues(step, sample, {{1, 2, 3, 4}}), ElementsAre(nonZero, nonZero, 0, 0)) << step;
    }
}

TEST(Worked, PrincipalComponentsOfWideRowsKeepTheirProducts)
{
    const Sample sample = blobSample(6, 20, 2);
    const Matrix components = Step("PCA").output(sample, sample.x);
    const std::vector<double> means = momentsOf(sample.x).means;
    const Matrix centred = subtract({means.begin(), means.end()})->apply(sample.x, {});
    const Matrix found = product(components, transposeOf(components));
    const Matrix expected = product(centred, transposeOf(centred));
    ASSERT_EQ(components.columns(), 6);
    for (std::size_t at = 0; at < found.size(); ++at)
        EXPECT_NEAR(found.values()[at], expected.values()[at], 1e-4);
}

TEST(Worked, IndependentComponentsUnmixTheSources)
{
    Random random(3);
    Matrix sources(2000, 2);
    std::ranges::generate(sources.values(), [&] { return float(std::sqrt(3) * random.uniform(-1, 1)); });
    const Sample sample = twoClassSample(product(sources, Matrix{{2, 1}, {1, 3}}));
    const Matrix links = product(transposeOf(Step("FastICA").output(sample, sample.x)), sources);
    for (Index component = 0; component < 2; ++component)
        EXPECT_NEAR(std::max(std::abs(links(component, 0)), std::abs(links(component, 1))) / 2000, 1, 0.03);
}

TEST(Worked, ShrinkingGivesAFlatClassItsMissingSpread)
{
    // Both classes have variance 1 along one axis and none along the other, which shrinking makes 1 and 0.5.
    const Sample sample = twoClassSample({{-1, 0}, {0, -1}, {1, 0}, {0, 1}});
    EXPECT_THROW(Step("QDA").fit(sample), FitError);
    EXPECT_NEAR(outputValues("QDA reg_param=0.5", sample, {{1, 0}})[0], 1 / (1 + std::exp(-0.5)), 1e-6);
}

TEST(Worked, TheLargestMarginWinsWhenBeliefsSaturate)
{
    const Matrix shares = logisticShares(3)->apply(Matrix{{50, 90, -5}, {-900, -800, -200}}, {});
    EXPECT_EQ(largestAt(shares.row(0)), 1);
    EXPECT_NEAR(shares(0, 1), 0.5, 0.01);
    EXPECT_FLOAT_EQ(shares(1, 2), 1);
}

TEST(Worked, LinearSolversEndWhereTheObjectiveIsLevel)
{
    for (const Index columns : {12, 450}) {
        const Sample sample = blobSample(80, columns, 3);
        const Features features(sample.x);
        const Training training{features, sample.targets, 0, {}};
        for (const auto kind : {MarginLoss::Kind::Logistic, MarginLoss::Kind::SquaredHinge}) {
            MarginLoss loss(training, kind, 0.3, 1);
            for (const auto solve : {solveWithL1Penalty, solveWithL2Penalty}) {
                const Plane plane = solve(loss, {.tolerance = 1e-7});
                std::vector<double> gradient(plane.size());
                loss.valueAt(plane);
                loss.gradient(gradient);
                double worst = 0;
                for (std::size_t at = 0; at < plane.size(); ++at) {
                    const double l1Slope =
                        plane[at] == 0 ? std::clamp(-gradient[at], -1.0, 1.0) : std::copysign(1, plane[at]);
                    worst =
                        std::max(worst, std::abs(gradient[at] + (solve == solveWithL1Penalty ? l1Slope : plane[at])));
                }
                EXPECT_LT(worst, 0.02) << columns << " columns, L1 " << (solve == solveWithL1Penalty);
            }
        }
    }
}

TEST(Worked, DivergingDescentStaysFinite)
{
    Sample sample = blobSample(40, 3, 2);
    for (float& value : sample.x.values())
        value *= 1e14F;
    EXPECT_TRUE(allFinite(Step("SGD loss=squared_hinge learning_rate=constant eta0=1").output(sample, sample.x)));
}

TEST(Worked, SelectKBestKeepsAllWhenAskedForMore)
{
    const Sample sample = blobSample(20, 3, 2);
    EXPECT_EQ(Step("SelectKBest k=9").output(sample, sample.x), sample.x);
}

TEST(Worked, StepsRefuseWhatTheyCannotTake)
{
    const Sample sample = twoClassSample({{-1}, {2}, {1}, {3}});
    for (const char* step :
         {"MultinomialNB", "SelectKBest score_func=chi2", "Nystroem kernel=chi2", "KNeighbors", "FeatureAgglomeration"})
        EXPECT_THROW(Step(step).fit(sample), FitError) << step;
    for (const char* step : {"SelectFwe alpha=0", "VarianceThreshold threshold=9"})
        EXPECT_EQ(Step(step).fit(sample).form->outputColumns(), 0) << step;
    for (const char* text : {"LinearSVC penalty=l1 loss=hinge", "FeatureAgglomeration metric=cosine", "SGD alpha=0"}) {
        const Step step(text);
        EXPECT_TRUE(step.op->conflict(step.arguments())) << text;
    }
}

TEST(Worked, FormsRefuseNumbersThatContradictEachOther)
{
    const Matrix two{{1, 2}};
    EXPECT_THROW(affine(two, {1}), MalformedForm);
    EXPECT_THROW(rescale({1, 2}, {1}), MalformedForm);
    EXPECT_THROW(rescale({1}, {0}), MalformedForm);
    EXPECT_THROW(elementwise(1, Function(10)), MalformedForm);
    EXPECT_THROW(normaliseRows(1, NormaliseRows::Norm(-1)), MalformedForm);
    EXPECT_THROW(PairProducts(100000), MalformedForm);
    EXPECT_THROW(KernelMap({}, two, two), MalformedForm);
    EXPECT_THROW(Neighbours(two, {0, 2}, 2, {}), MalformedForm);
    EXPECT_THROW(Neighbours(two, {0, 1}, 2, {.neighbours = 3}), MalformedForm);
    EXPECT_THROW(QuantileMap(Matrix{{2, 1}}, two), MalformedForm);
}

} // namespace
} // namespace cambium
