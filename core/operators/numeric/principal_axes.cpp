// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/numeric/principal_axes.h"

#include "core/base/kernels/scatter.h"
#include "core/model/forms/arithmetic.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/decompositions.h"
#include "core/operators/numeric/long_products.h"
#include "core/operators/numeric/moments.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium {
namespace {

/// With more columns than rows, the rows' products with each other are the smaller problem with the same spectrum.
Spectrum spectrumOfRows(MatrixView x, const std::vector<float>& means, const StopToken& stop)
{
    const Matrix byColumn = transposed(checkedFinite(subtract(means)->apply(x, stop)));
    return spectrumOf(scatterMatrix(byColumn, std::vector<double>(x.rows()), {}, stop), x.rows(), stop);
}

std::vector<double> axisFromRows(MatrixView x, const Moments& moments, std::span<const double> rowWeights)
{
    std::vector<double> axis(x.columns());
    for (Index row = 0; row < x.rows(); ++row) {
        for (Index column = 0; column < x.columns(); ++column)
            axis[column] += rowWeights[row] * (x(row, column) - moments.means[column]);
    }
    const double length = std::sqrt(std::inner_product(axis.begin(), axis.end(), axis.begin(), 0.0));
    for (double& entry : axis)
        entry /= length;
    return axis;
}

/// The variance along an axis that a few roundings of each input to a float would cause.
double roundingVariance(std::span<const double> axis, const Moments& moments)
{
    constexpr double relativeError = 5e-7;
    double square = 0;
    for (std::size_t column = 0; column < axis.size(); ++column)
        square += axis[column] * axis[column] * (moments.variances[column] + std::pow(moments.means[column], 2));
    return relativeError * relativeError * square;
}

} // namespace

Matrix PrincipalAxes::whitening(double least) const
{
    std::vector<Index> kept;
    std::vector<double> factors;
    for (Index axis = 0; axis < axes.columns(); ++axis) {
        if (variances[axis] > least) {
            kept.push_back(axis);
            factors.push_back(1 / std::sqrt(variances[axis]));
        }
    }
    Matrix scaled = takeColumns(axes, kept);
    for (Index row = 0; row < scaled.rows(); ++row) {
        for (Index axis = 0; axis < scaled.columns(); ++axis)
            scaled(row, axis) = checkedFloat(scaled(row, axis) * factors[axis]);
    }
    return scaled;
}

PrincipalAxes principalAxes(MatrixView x, const StopToken& stop)
{
    constexpr double solverResolution = 1e-14;
    const Moments moments = momentsOf(x);
    const bool wide = x.columns() > x.rows();
    const Index count = std::min(x.rows(), x.columns());
    PrincipalAxes found{checkedFloats(moments.means), std::vector<double>(count), Matrix(x.columns(), count, 0)};
    const Spectrum spectrum = wide ? spectrumOfRows(x, found.means, stop)
                                   : spectrumOf(scatterMatrix(x, moments.means, {}, stop), x.columns(), stop);
    // Centring leaves n rows only n - 1 directions.
    const Index most = std::min(count, x.rows() - 1);
    for (Index at = 0; at < most && spectrum.values[at] > solverResolution * spectrum.values.front(); ++at) {
        throwIfStopped(stop);
        const std::span<const double> vector = spectrum.vector(at);
        const auto axis = wide ? axisFromRows(x, moments, vector) : std::vector(vector.begin(), vector.end());
        const double variance = spectrum.values[at] / x.rows();
        if (variance <= roundingVariance(axis, moments))
            continue;
        found.variances[at] = variance;
        const double largest = *std::ranges::max_element(axis, {}, [](double entry) { return std::abs(entry); });
        for (Index column = 0; column < x.columns(); ++column)
            found.axes(column, at) = float(largest < 0 ? -axis[column] : axis[column]);
    }
    return found;
}

double spectrumWork(double size)
{
    return size * size * (40 + 0.9 * size);
}

Estimate principalAxesEstimate(double rows, double columns)
{
    const double count = std::min(rows, columns);
    const double perTerm = columns > rows ? 0.4 : 0.04;
    return {.fitWork = rows * columns * (2 + perTerm * count) + spectrumWork(count),
            .applyWorkPerRow = 5 + columns * (1 + 0.03 * count),
            .bytes = 32 * count * count + 8 * columns * (count + 100),
            .outputColumns = count};
}

Matrix inverseSquareRoot(std::span<const double> symmetric, Index size, double resolution, const StopToken& stop)
{
    const Spectrum spectrum = spectrumOf(symmetric, size, stop);
    const double least = resolution * std::max(spectrum.values.front(), -spectrum.values.back());
    Matrix vectors(size, size);
    Matrix scaled(size, size);
    for (Index at = 0; at < size; ++at) {
        const double value = spectrum.values[at];
        const double factor = std::abs(value) > least ? std::copysign(1 / std::sqrt(std::abs(value)), value) : 0;
        for (Index entry = 0; entry < size; ++entry) {
            vectors(at, entry) = float(spectrum.vector(at)[entry]);
            scaled(at, entry) = checkedFloat(factor * spectrum.vector(at)[entry]);
        }
    }
    return product(transposeOf(vectors), scaled, stop);
}

} // namespace cambium
