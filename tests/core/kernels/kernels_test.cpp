// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/kernels/descent.h"
#include "core/base/kernels/functions.h"
#include "core/base/kernels/instruction_sets.h"
#include "core/base/kernels/pair_search.h"
#include "core/base/kernels/products.h"
#include "core/base/kernels/scatter.h"
#include "core/base/kernels/smallest.h"
#include "core/base/random.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <cmath>

namespace cambium {
namespace {

/// Runs each test on every instruction set that both the build and this processor have.
class Kernels : public testing::TestWithParam<std::int64_t>
{
protected:
    void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

INSTANTIATE_TEST_SUITE_P(On, Kernels, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return std::string(hwy::TargetName(target.param)); });

Matrix randomMatrix(Index rows, Index columns, Seed seed)
{
    Random random(seed);
    Matrix matrix(rows, columns);
    for (float& value : matrix.values())
        value = random.chance(0.2) ? 0 : float(random.uniform());
    return matrix;
}

double plainTerm(Term term, double a, double b)
{
    if (term == Term::Product)
        return a * b;
    if (term == Term::AbsoluteDifference)
        return std::abs(a - b);
    return (a - b) * (a - b) / (term == Term::ChiSquared && a + b > 0 ? a + b : 1);
}

void expectPlainSums(Term term, Index rows, Index depth, Index columns)
{
    const Matrix left = randomMatrix(rows, depth, 1);
    const Matrix right = randomMatrix(depth, columns, 2);
    const Matrix start = randomMatrix(1, columns, 3);
    Matrix out(rows, columns);
    sumTerms(term, left, right, out.values(), start.values());
    for (Index row = 0; row < rows; ++row) {
        Matrix alone(1, columns);
        sumTerms(term, asRow(left.row(row)), right, alone.values(), start.values());
        ASSERT_EQ(alone, Matrix(asRow(out.row(row))));
        for (Index column = 0; column < columns; ++column) {
            double sum = start(0, column);
            for (Index k = 0; k < depth; ++k)
                sum += plainTerm(term, left(row, k), right(k, column));
            ASSERT_NEAR(out(row, column), sum, 1e-5 * (1 + sum));
        }
    }
}

TEST_P(Kernels, SumsMatchPlainLoopsAndIgnoreOtherRows)
{
    for (const Term term : {Term::Product, Term::SquaredDifference, Term::AbsoluteDifference, Term::ChiSquared}) {
        expectPlainSums(term, 1, 1, 1);
        expectPlainSums(term, 9, 5, 141);
        expectPlainSums(term, 7, 260, 35);
        expectPlainSums(term, 241, 3, 3);
        for (const Index columns : {4, 24, 48})
            expectPlainSums(term, 3, 258, columns);
    }
}

TEST_P(Kernels, TransposedOperandsGiveTheSameProduct)
{
    const Matrix left = randomMatrix(13, 300, 1);
    const Matrix right = randomMatrix(300, 37, 2);
    EXPECT_EQ(product(transposeOf(transposed(left)), transposeOf(transposed(right))), product(left, right));
}

TEST_P(Kernels, AProductCanBeAddedInParts)
{
    const Matrix left = randomMatrix(40, 9, 1);
    const Matrix right = randomMatrix(40, 21, 2);
    Matrix sum(9, 21, 0);
    for (const Index first : {0, 20})
        addProduct(transposeOf(left.view().slice(first, 20)), right.view().slice(first, 20), sum.values());
    EXPECT_EQ(sum, product(transposeOf(left), right));
}

TEST_P(Kernels, DotRowsMatchesTheProduct)
{
    const Matrix matrix = randomMatrix(3, 91, 1);
    const Matrix vector = randomMatrix(91, 1, 2);
    std::vector<float> dots(3);
    dotRows(matrix, vector.values(), dots);
    const Matrix expected = product(matrix, vector);
    for (Index row = 0; row < 3; ++row)
        EXPECT_NEAR(dots[row], expected(row, 0), 1e-4);
}

TEST_P(Kernels, ScatterMatchesPlainLoops)
{
    const Matrix x = randomMatrix(150, 19, 1);
    const Matrix weights = randomMatrix(1, 150, 2);
    const std::vector<double> scatter = scatterMatrix(x, std::vector(19, 0.25), weights.values(), {});
    for (Index i = 0; i < 19; ++i) {
        for (Index j = 0; j < 19; ++j) {
            double sum = 0;
            for (Index row = 0; row < x.rows(); ++row)
                sum += weights(0, row) * (x(row, i) - 0.25) * (x(row, j) - 0.25);
            ASSERT_NEAR(scatter[i * 19 + j], sum, 1e-12);
        }
    }
}

TEST_P(Kernels, SmallestAreThoseOfAStableSort)
{
    Random random(1);
    SmallestFinder finder;
    for (int round = 0; round < 200; ++round) {
        std::vector<float> distances(1 + random.below(400));
        const Index levels = random.pick(std::vector{1, 3, 50, 100000});
        std::ranges::generate(distances, [&] { return random.chance(0.05) ? INFINITY : float(random.below(levels)); });
        const Index count = 1 + random.below(random.chance(0.5) ? distances.size() : 1 + distances.size() / 20);
        std::vector<Index> expected = random.permutation(Index(distances.size()));
        std::ranges::sort(expected, {}, [&](Index at) { return std::pair(distances[at], at); });
        expected.resize(count);
        std::ranges::sort(expected);
        ASSERT_TRUE(std::ranges::equal(finder.find(distances, count), expected)) << round;
    }
}

TEST_P(Kernels, FunctionsMatchTheStandardLibrary)
{
    const std::vector<std::pair<Function, double (*)(double)>> references = {
        {Function::Relu, [](double x) { return std::max(x, 0.0); }},
        {Function::Logistic, [](double x) { return 1 / (1 + std::exp(-x)); }},
        {Function::Tanh, [](double x) { return std::tanh(x); }},
        {Function::Cos, [](double x) { return std::cos(x); }},
        {Function::Square, [](double x) { return x * x; }},
        {Function::Step, [](double x) { return double(x > 0); }},
        {Function::IsZero, [](double x) { return double(x == 0); }},
        {Function::Clip, [](double x) { return std::clamp(x, 0.0, 1.0); }},
        {Function::Exp, [](double x) { return std::exp(x); }},
        {Function::Softplus, [](double x) { return std::log1p(std::exp(x)); }}};
    const std::vector<float> inputs = {-500, -90, -20, -3, -0.5F, -1e-6F, 0, 1e-6F, 0.25F, 1, 7, 30, 80};
    for (const auto& [function, reference] : references) {
        std::vector<float> values = inputs;
        applyFunction(function, values);
        for (std::size_t at = 0; at < inputs.size(); ++at) {
            const double expected = reference(inputs[at]);
            EXPECT_NEAR(values[at], expected, 2e-6 * (1 + std::abs(expected))) << int(function) << " " << inputs[at];
        }
    }
}

TEST_P(Kernels, BoundedFunctionsStayBoundedOnHugeValues)
{
    for (const Function function : {Function::Cos, Function::Tanh, Function::Logistic}) {
        std::vector<float> values = {-3e38F, -1e20F, -1e6F, 1e6F, 1e20F, 3e38F};
        applyFunction(function, values);
        EXPECT_THAT(values, testing::Each(testing::FloatNear(0, 1)));
    }
}

TEST_P(Kernels, SoftmaxGivesAnImpossibleClassNothing)
{
    std::vector<float> values = {1000, -1e30F, 1000, 0, std::log(3.0F), -1e30F};
    softmaxRows(values, 3);
    EXPECT_THAT(values, testing::ElementsAre(0.5F, 0.0F, 0.5F, testing::FloatEq(0.25F), testing::FloatEq(0.75F), 0.0F));
}

TEST_P(Kernels, SlopesFollowFromTheOutputs)
{
    const auto slopeAt = [](std::optional<Function> function, float output) {
        Matrix layer(propagatedRows, paddedLength(20), output);
        // Four later units pass back 0.25 * 2 each.
        propagateBack(Matrix(propagatedRows, 4, 0.25F), Matrix(4, layer.columns(), 2), function, layer.values());
        return layer(propagatedRows - 1, 19);
    };
    EXPECT_EQ(slopeAt(std::nullopt, -1), 2);
    EXPECT_EQ(slopeAt(Function::Relu, 3), 2);
    EXPECT_EQ(slopeAt(Function::Relu, 0), 0);
    EXPECT_EQ(slopeAt(Function::Logistic, 0.25F), 2 * 0.25F * 0.75F);
    EXPECT_EQ(slopeAt(Function::Tanh, 0.5F), 2 * 0.75F);
}

TEST_P(Kernels, AdamMovesByItsRateOnASteadySlope)
{
    std::vector<float> weights(paddedLength(20));
    std::vector<float> gradient = weights;
    std::vector<float> means = weights;
    std::vector<float> squares = weights;
    gradient[0] = 50;
    gradient[19] = -0.1F;
    for (const double step : {1, 2, 3})
        stepAdam(weights, gradient, means, squares, 0.5, step);
    EXPECT_NEAR(weights[0], -1.5, 1e-4);
    EXPECT_EQ(weights[1], 0);
    EXPECT_NEAR(weights[19], 1.5, 1e-4);
}

TEST_P(Kernels, DescentFollowsAWorkedExample)
{
    Matrix x(2, paddedLength(20), 0);
    x(0, 0) = 2;
    x(1, 19) = 4;
    const std::vector<float> signs = {1, -1};
    const std::vector<Index> order = {0, 1};
    const std::vector<float> rates = {0.5F, 0.5F};
    Matrix plane(3, x.columns(), 0);
    float intercept = 0;
    std::vector<float> margins(2);
    // Each step halves the weights, adds half the row, and moves the weights by what they owe of 0.25 a step.
    const double penalty = descend({x, signs, order, rates, RowLoss::Hinge, 0.5F, 1, true}, plane, intercept, margins);
    EXPECT_THAT(margins, testing::ElementsAre(0, -0.5F));
    EXPECT_EQ(plane(0, 0), 0.125F);
    EXPECT_EQ(plane(0, 19), -1.5F);
    EXPECT_EQ(intercept, 0);
    EXPECT_EQ(penalty, 0.75 * 0.75 / 2 + 0.5 * 0.75);
}

TEST_P(Kernels, PairSearchKeepsToTheRowsThatMayMove)
{
    std::vector<float> slopes(paddedLength(40));
    std::vector<float> riseBars = slopes;
    std::vector<float> fallBars = slopes;
    std::vector<float> likeness = slopes;
    const std::vector<float> zeros = slopes;
    const std::vector<float> ones(slopes.size(), 1);
    const DualState state{slopes, riseBars, fallBars, ones};
    slopes[2] = 9;
    riseBars[2] = INFINITY;
    slopes[21] = slopes[33] = 2;
    slopes[5] = -9;
    fallBars[5] = INFINITY;
    slopes[7] = -2;
    // Row 38 ends less steep than row 7, but is so like the riser that the pair gains more: 2.75² / 0.5 > 4² / 2.
    likeness[38] = 0.75F;
    const SlopeRange range = updateSlopes(state, 1, likeness, zeros);
    EXPECT_EQ(range.riser, 21);
    EXPECT_EQ(range.highest, 2);
    EXPECT_EQ(range.lowest, -2);
    EXPECT_EQ(bestFaller(state, 21, likeness), 38);
    EXPECT_EQ(bestFaller(state, 7, likeness), -1);
}

} // namespace
} // namespace cambium
