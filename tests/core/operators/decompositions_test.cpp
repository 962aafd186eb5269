// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/fit_error.h"
#include "core/base/random.h"
#include "core/operators/numeric/decompositions.h"
#include "core/operators/numeric/long_products.h"

#include <gmock/gmock.h>

#include <numbers>
#include <numeric>

namespace cambium {
namespace {

/// A sum of `rank` outer products, whose sizes fall by `decay` each.
std::vector<double> randomSymmetric(Index size, Index rank, double decay, Random& random)
{
    std::vector<double> matrix(std::size_t(size) * size);
    std::vector<double> factor(size);
    for (Index term = 0; term < rank; ++term) {
        std::ranges::generate(factor, [&] { return random.normal() * std::pow(decay, term); });
        for (std::size_t at = 0; at < matrix.size(); ++at)
            matrix[at] += factor[at / size] * factor[at % size];
    }
    return matrix;
}

double innerOf(std::span<const double> one, std::span<const double> other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

TEST(Decompositions, SecondDifferencesHaveTheirKnownSpectrum)
{
    constexpr Index size = 40;
    std::vector<double> matrix(size * size);
    for (Index at = 0; at < size * size; ++at) {
        const Index distance = std::abs(at / size - at % size);
        matrix[at] = distance == 0 ? 2 : distance == 1 ? -1 : 0;
    }
    const Spectrum spectrum = spectrumOf(matrix, size, {});
    for (Index at = 0; at < size; ++at)
        EXPECT_NEAR(spectrum.values[at], 2 + 2 * std::cos((at + 1) * std::numbers::pi / (size + 1)), 1e-13);
}

TEST(Decompositions, EigenvectorsAreOrthonormalAndSatisfyTheirEquation)
{
    Random random(1);
    for (const Index size : {1, 2, 3, 32, 33, 70}) {
        const std::size_t cells = std::size_t(size) * size;
        std::vector<double> indefinite = randomSymmetric(size, size, 1, random);
        for (Index at = 0; at < size; ++at)
            indefinite[at * (size + 1)] -= size;
        for (const std::vector<double>& matrix :
             {indefinite, randomSymmetric(size, 2, 1, random), randomSymmetric(size, size, 0.1, random),
              std::vector<double>(cells), std::vector(cells, 1e200), std::vector(cells, 1e-200)}) {
            const Spectrum spectrum = spectrumOf(matrix, size, {});
            EXPECT_TRUE(std::ranges::is_sorted(spectrum.values, std::greater()));
            double residual = 0;
            double skew = 0;
            for (Index i = 0; i < size; ++i) {
                const std::span<const double> vector = spectrum.vector(i);
                for (Index j = 0; j < size; ++j) {
                    residual +=
                        std::abs(innerOf(vector, std::span(matrix).subspan(j * size)) - spectrum.values[i] * vector[j]);
                    skew += std::abs(innerOf(vector, spectrum.vector(j)) - (i == j ? 1 : 0));
                }
            }
            EXPECT_LE(residual / cells, 2e-15 * std::max(spectrum.values.front(), -spectrum.values.back())) << size;
            EXPECT_LE(skew / cells, 2e-15) << size;
        }
    }
}

TEST(Decompositions, ACholeskyFactorSolvesItsSystem)
{
    Random random(2);
    for (const Index size : {1, 5, 32, 75}) {
        const std::vector<double> matrix = randomSymmetric(size, 2 * size, 1, random);
        std::vector<double> solution(size, 1);
        const CholeskyFactor factor(matrix, size, {});
        factor.solve(solution);
        factor.solveTransposed(solution);
        for (Index row = 0; row < size; ++row)
            EXPECT_NEAR(innerOf(solution, std::span(matrix).subspan(row * size)), 1, 1e-11);
    }
    EXPECT_THROW(CholeskyFactor({1, 2, 2, 1}, 2, {}), FitError);
}

TEST(Decompositions, ALongProductHasTheKernelsBits)
{
    Random random(3);
    Matrix matrix(300, 2000);
    std::ranges::generate(matrix.values(), [&] { return float(random.normal()); });
    const Operand left = transposeOf(matrix);
    const Matrix right = takeColumns(matrix, random.permutation(20));
    EXPECT_TRUE(product(left, right, {}) == product(left, right));
}

TEST(Decompositions, CanBeStopped)
{
    std::stop_source source;
    source.request_stop();
    const StopToken stop = source.get_token();
    const Matrix square{{2, 1}, {1, 2}};
    const std::vector<double> matrix(square.values().begin(), square.values().end());
    EXPECT_THROW(spectrumOf(matrix, 2, stop), Stopped);
    EXPECT_THROW(CholeskyFactor(matrix, 2, stop), Stopped);
    EXPECT_THROW(product(square, square, stop), Stopped);
}

} // namespace
} // namespace cambium
