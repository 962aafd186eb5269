// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/wrappers/subset_judge.h"

#include "core/base/kernels/functions.h"
#include "core/base/kernels/products.h"
#include "core/base/parallel.h"
#include "core/operators/numeric/lbfgs.h"
#include "core/operators/numeric/moments.h"
#include "core/scoring/splits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium {
namespace {

/// The hold-out accuracy settles long before the weights do.
constexpr double gradientTolerance = 2e-3;
constexpr int fullModelIterations = 100;
constexpr int subsetIterations = 20;
constexpr std::size_t mostRememberedMasks = 1 << 15;

Matrix standardisedColumns(MatrixView x, std::span<const Index> rows, const Moments& moments)
{
    Matrix columns(x.columns() + 1, Index(rows.size()), 1);
    for (Index column = 0; column < x.columns(); ++column) {
        const double scale = moments.variances[column] > 0 ? 1 / std::sqrt(moments.variances[column]) : 0;
        for (Index at = 0; at < columns.columns(); ++at)
            columns(column, at) = float((x(rows[at], column) - moments.means[column]) * scale);
    }
    return columns;
}

/// Turns margins, a row per class, into each probability's excess over the truth, and returns the summed log loss.
double toResiduals(Matrix& margins, std::span<const Label> labels)
{
    const Index rows = margins.columns();
    std::vector<float> largest(margins.row(0).begin(), margins.row(0).end());
    for (Label label = 1; label < margins.rows(); ++label)
        std::ranges::transform(margins.row(label), largest, largest.begin(),
                               [](float a, float b) { return a > b ? a : b; });
    for (Label label = 0; label < margins.rows(); ++label)
        std::ranges::transform(margins.row(label), largest, margins.row(label).begin(), std::minus());
    double loss = 0;
    for (Index row = 0; row < rows; ++row)
        loss -= margins(labels[row], row);

    applyFunction(Function::Exp, margins.values());
    std::vector<float> totals(rows);
    for (Label label = 0; label < margins.rows(); ++label)
        std::ranges::transform(margins.row(label), totals, totals.begin(), std::plus());
    for (Label label = 0; label < margins.rows(); ++label)
        std::ranges::transform(margins.row(label), totals, margins.row(label).begin(), std::divides());
    // A total is at most the number of classes, so sixteen of them can share one logarithm.
    for (Index first = 0; first < rows; first += 16)
        loss += std::log(
            std::accumulate(&totals[first], totals.data() + std::min(first + 16, rows), 1.0, std::multiplies()));
    for (Index row = 0; row < rows; ++row)
        margins(labels[row], row) -= 1;
    return loss;
}

} // namespace

SubsetJudge::SubsetJudge(const Training& training) : m_classes(training.targets.classCount)
{
    // Not the step's own seed, which would keep selectors of different names from sharing this.
    Fold fold = holdOut(training.targets, 0.2, 0);
    if (fold.training.empty() || fold.validation.empty())
        fold.validation = fold.training = holdOut(training.targets, 0, 0).training;
    const auto partOf = [&](const std::vector<Index>& rows) {
        return Part{standardisedColumns(training.x(), rows, columnMoments(training)),
                    training.targets.take(rows).labels};
    };
    m_training = partOf(fold.training);
    m_validation = partOf(fold.validation);
    m_fullWeights = Matrix(m_classes == 2 ? 1 : m_classes, m_training.columns.rows(), 0);
    fitLogistic(m_training.columns, m_fullWeights, fullModelIterations, training.stop);
}

double SubsetJudge::workPerMask(const Shape& shape)
{
    const double margins = shape.classes == 2 ? 1 : shape.classes;
    const double perPass =
        0.8 * shape.rows * (margins * shape.columns * 0.08 + shape.classes * 1.2 + 3) + 60 * margins * shape.columns;
    return 0.6 * subsetIterations * perPass;
}

Matrix SubsetJudge::marginsOf(const Matrix& weights, const Matrix& columns) const
{
    Matrix margins(m_classes, columns.columns());
    std::ranges::fill(margins.row(0), 0.0F);
    multiply(weights, columns, margins.values().last(std::size_t(weights.rows()) * columns.columns()));
    return margins;
}

void SubsetJudge::fitLogistic(const Matrix& columns, Matrix& weights, int iterations, const StopToken& stop) const
{
    // scikit-learn's objective at C = 1, divided by the rows. The last weight is the intercept, and is not penalised.
    const double rows = columns.columns();
    std::vector<float> sums(columns.rows());
    const Objective objective = [&](std::span<const double> point, std::span<double> gradient) {
        throwIfStopped(stop);
        std::ranges::copy(point, weights.data());
        Matrix residuals = marginsOf(weights, columns);
        double loss = toResiduals(residuals, m_training.labels);
        for (Index margin = 0, at = 0; margin < weights.rows(); ++margin) {
            dotRows(columns, residuals.row(m_classes - weights.rows() + margin), sums);
            for (Index column = 0; column < weights.columns(); ++column, ++at) {
                const double penalised = column + 1 < weights.columns() ? point[at] : 0;
                loss += penalised * penalised / 2;
                gradient[at] = (sums[column] + penalised) / rows;
            }
        }
        return loss / rows;
    };
    std::vector<double> point(weights.values().begin(), weights.values().end());
    minimise(objective, point, iterations, [](double /*value*/, std::span<const double> gradient) {
        return std::ranges::all_of(gradient, [](double slope) { return std::abs(slope) <= gradientTolerance; });
    });
    std::ranges::copy(point, weights.data());
}

double SubsetJudge::rate(const ColumnMask& mask, const StopToken& stop) const
{
    std::vector<Index> kept;
    for (Index column = 0; column < Index(mask.size()); ++column) {
        if (mask[column])
            kept.push_back(column);
    }
    if (kept.empty())
        return 2;
    kept.push_back(Index(mask.size()));
    Matrix weights = takeColumns(m_fullWeights, kept);
    fitLogistic(takeRows(m_training.columns, kept), weights, subsetIterations, stop);

    const Matrix margins = transposed(marginsOf(weights, takeRows(m_validation.columns, kept)));
    Index mistakes = 0;
    for (Index row = 0; row < margins.rows(); ++row)
        mistakes += Index(largestAt(margins.row(row)) != m_validation.labels[row]);
    return double(mistakes) / margins.rows();
}

std::vector<double> SubsetJudge::costsOf(std::span<const ColumnMask> masks, const StopToken& stop) const
{
    std::vector<double> costs(masks.size());
    std::vector<std::size_t> unknown;
    std::unique_lock lock(m_memory->mutex);
    for (std::size_t at = 0; at < masks.size(); ++at) {
        if (const auto known = m_memory->costs.find(masks[at]); known != m_memory->costs.end())
            costs[at] = known->second;
        else
            unknown.push_back(at);
    }
    if (unknown.empty())
        return costs;

    lock.unlock();
    parallelFor(Index(unknown.size()), [&](Index task) { costs[unknown[task]] = rate(masks[unknown[task]], stop); });
    lock.lock();
    if (m_memory->costs.size() >= mostRememberedMasks)
        m_memory->costs.clear();
    for (const std::size_t at : unknown)
        m_memory->costs.emplace(masks[at], costs[at]);
    return costs;
}

} // namespace cambium
