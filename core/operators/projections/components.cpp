// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/projections/projections.h"

#include "core/base/kernels/products.h"
#include "core/base/kernels/scatter.h"
#include "core/base/row_blocks.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/long_products.h"
#include "core/operators/numeric/principal_axes.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace cambium {
namespace {

constexpr int mostUnmixingSteps = 200;

const PrincipalAxes& sharedAxes(const Training& training)
{
    return *training.features.shared<PrincipalAxes>([&] { return principalAxes(training.x(), training.stop); });
}

Fitted fitPrincipalComponents(const Arguments& /*arguments*/, const Training& training)
{
    const PrincipalAxes& found = sharedAxes(training);
    return {chain({subtract(found.means), affine(found.axes)})};
}

/// The rotation nearest to a square matrix: (M M')^(-1/2) M.
Matrix nearestRotation(const Matrix& matrix, const StopToken& stop)
{
    const Index size = matrix.rows();
    const auto products = scatterMatrix(transposed(matrix), std::vector<double>(size), {}, stop);
    return product(inverseSquareRoot(products, size, 1e-14, stop), matrix, stop);
}

/// One fixed-point step of Hyvärinen (1999) with the log-cosh contrast. Each row of `unmixing` gives one source.
Matrix improveUnmixing(const Matrix& unmixing, const Matrix& white, const StopToken& stop)
{
    constexpr Index rowsAtOnce = 240;
    const Index size = unmixing.rows();
    Matrix next(size, size, 0);
    Matrix part(size, size);
    Matrix sources(size, rowsAtOnce);
    std::vector<double> slopes(size, white.rows());
    for (Index first = 0; first < white.rows(); first += rowsAtOnce) {
        throwIfStopped(stop);
        const MatrixView rows = white.view().slice(first, std::min(rowsAtOnce, white.rows() - first));
        const std::span<float> values = sources.values().first(rows.size());
        multiply(unmixing, transposeOf(rows), values, stop);
        applyFunction(Function::Tanh, values);
        const MatrixView squashed(values.data(), size, rows.rows());
        multiply(squashed, rows, part.values(), stop);
        std::ranges::transform(next.values(), part.values(), next.data(), std::plus());
        for (Index source = 0; source < size; ++source) {
            float squares = 0;
            dotRows(squashed.slice(source, 1), squashed.row(source), {&squares, 1});
            slopes[source] -= squares;
        }
    }
    for (Index source = 0; source < size; ++source) {
        for (Index column = 0; column < size; ++column)
            next(source, column) = float(next(source, column) - slopes[source] * unmixing(source, column));
    }
    return nearestRotation(next, stop);
}

double largestTurn(const Matrix& before, const Matrix& after)
{
    double largest = 0;
    for (Index row = 0; row < before.rows(); ++row) {
        const double cosine =
            std::inner_product(before.row(row).begin(), before.row(row).end(), after.row(row).begin(), 0.0);
        largest = std::max(largest, std::abs(std::abs(cosine) - 1));
    }
    return largest;
}

Fitted fitIndependentComponents(const Arguments& arguments, const Training& training)
{
    const PrincipalAxes& found = sharedAxes(training);
    const Matrix whitening = found.whitening();
    const Index rank = whitening.columns();
    if (rank == 0)
        throw FitError(Phrase::tr("Every column is constant, so there is nothing to separate."));
    const FormPtr centre = subtract(found.means);
    const Matrix white = checkedFinite(chain({centre, affine(whitening)})->apply(training.x(), training.stop));

    Random random(training.seed);
    Matrix unmixing(rank, rank);
    std::ranges::generate(unmixing.values(), [&] { return float(random.normal()); });
    unmixing = nearestRotation(unmixing, training.stop);
    for (int step = 0; step < mostUnmixingSteps; ++step) {
        const Matrix before = std::exchange(unmixing, improveUnmixing(unmixing, white, training.stop));
        if (largestTurn(before, unmixing) < arguments.real("tol"))
            break;
    }
    const Matrix weights = checkedFinite(product(whitening, transposeOf(unmixing), training.stop));
    const Matrix beyondRank(weights.rows(), found.axes.columns() - rank, 0);
    return {chain({centre, affine(joinColumns(std::vector<MatrixView>{weights, beyondRank}))})};
}

Estimate estimateIndependentComponents(const Arguments& arguments, const Shape& shape)
{
    Estimate estimate = principalAxesEstimate(shape.rows, shape.columns);
    const double rank = estimate.outputColumns;
    // Sources that are nearly Gaussian never settle, and the more there are, the likelier that one is still turning.
    const double steps =
        std::clamp(2 + std::sqrt(rank) * (0.5 + 0.3 / (arguments.real("tol") + 1e-9)), 3.0, double(mostUnmixingSteps));
    estimate.fitWork += steps * (shape.rows * rank * (2 + 0.05 * rank) + spectrumWork(rank));
    estimate.bytes += 4 * shape.rows * (shape.columns + rank) + 32 * rank * rank;
    return estimate;
}

} // namespace

Operator principalComponents()
{
    return {.name = "PCA",
            .explanation = Phrase::tr("Turns the columns into unrelated ones, ordered by how much they vary."),
            .pythonClass = "sklearn.decomposition.PCA",
            .estimate = [](const Arguments&,
                           const Shape& shape) { return principalAxesEstimate(shape.rows, shape.columns); },
            .fit = fitPrincipalComponents};
}

Operator fastIca()
{
    return {.name = "FastICA",
            .explanation = Phrase::tr("Looks for independent signals of which the columns are mixtures."),
            .parameters = {Parameter::real("tol", 1e-4, 0, 1,
                                           Phrase::tr("It stops when no signal changes by more than this."))},
            .pythonClass = "sklearn.decomposition.FastICA",
            .estimate = estimateIndependentComponents,
            .fit = fitIndependentComponents};
}

} // namespace cambium
