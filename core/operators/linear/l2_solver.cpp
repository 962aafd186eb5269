// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/sequence.h"
#include "core/operators/linear/solvers.h"

#include "core/operators/numeric/decompositions.h"
#include "core/operators/numeric/lbfgs.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace cambium {
namespace {

/// Beyond this, factoring the curvature costs more than the steps that it saves.
constexpr Index mostFactoredColumns = 400;

double dotOf(std::span<const double> a, std::span<const double> b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Coordinates in which the objective is a round bowl near one plane, whatever the columns' scales and means.
/// With the intercept eliminated, the weights' curvature is `I + scatter + k centre centre'` for a k below 1. The
/// first two terms are factored as L L', and the last is then one more stretch along `inverse(L) centre`.
class RoundCoordinates
{
public:
    explicit RoundCoordinates(MarginLoss& loss)
    {
        const Index columns = loss.columns();
        Curvature curvature =
            columns <= mostFactoredColumns ? loss.curvature(sequenceOf(columns)) : loss.diagonalCurvature();
        if (columns <= mostFactoredColumns) {
            for (Index column = 0; column < columns; ++column) {
                double& diagonal = curvature.scatter[column * (columns + 1)];
                diagonal += 1 + 1e-10 * diagonal;
            }
            m_factor.emplace(std::move(curvature.scatter), columns, loss.stop());
        } else {
            for (const double diagonal : curvature.scatter)
                m_scales.push_back(1 / std::sqrt(1 + diagonal));
        }
        const double share = curvature.total / (curvature.total + 1);
        m_interceptScale = 1 / std::sqrt(curvature.total + 1);
        m_stretched = curvature.centre;
        divide(m_stretched, &CholeskyFactor::solve);
        const double stretch = std::sqrt(1 + share * dotOf(m_stretched, m_stretched));
        m_shrinkage = share / (stretch * (stretch + 1));
        m_pivot = std::move(curvature.centre);
        for (double& entry : m_pivot)
            entry *= share;
    }

    /// Turns a step in these coordinates into a change of the plane.
    void toPlane(std::span<double> step) const
    {
        const std::span<double> weights = step.first(m_pivot.size());
        shrink(weights);
        divide(weights, &CholeskyFactor::solveTransposed);
        step.back() = m_interceptScale * step.back() - dotOf(m_pivot, weights);
    }

    /// The transpose of `toPlane`, which brings a gradient into these coordinates.
    void fromPlane(std::span<double> gradient) const
    {
        const std::span<double> weights = gradient.first(m_pivot.size());
        for (std::size_t column = 0; column < weights.size(); ++column)
            weights[column] -= m_pivot[column] * gradient.back();
        gradient.back() *= m_interceptScale;
        divide(weights, &CholeskyFactor::solve);
        shrink(weights);
    }

private:
    void divide(std::span<double> weights, void (CholeskyFactor::*solve)(std::span<double>) const) const
    {
        if (m_factor)
            (*m_factor.*solve)(weights);
        else
            std::ranges::transform(weights, m_scales, weights.begin(), std::multiplies());
    }

    void shrink(std::span<double> weights) const
    {
        const double along = m_shrinkage * dotOf(m_stretched, weights);
        for (std::size_t column = 0; column < weights.size(); ++column)
            weights[column] -= along * m_stretched[column];
    }

    std::optional<CholeskyFactor> m_factor;
    std::vector<double> m_scales;
    std::vector<double> m_stretched;
    std::vector<double> m_pivot;
    double m_shrinkage;
    double m_interceptScale;
};

int stepsPerRound(double columns)
{
    return int(std::min(4 + columns / 12, 30.0));
}

} // namespace

// Rounds of L-BFGS, each in coordinates made from the curvature at its start. That converges in few rounds, as
// Newton's method does, and spreads the cost of each curvature over many cheap steps.
Plane solveWithL2Penalty(MarginLoss loss, SolverLimits limits)
{
    constexpr int mostRounds = 20;
    Plane plane(loss.columns() + 1);
    Plane trial = plane;
    const double initial = loss.valueAt(plane);
    const auto converged = [&](double value, std::span<const double> gradient) {
        return gainIsNegligible(dotOf(gradient, gradient) / 2, value, initial, limits.tolerance);
    };
    double value = initial;
    for (int round = 0; round < std::min(mostRounds, limits.iterations); ++round) {
        const RoundCoordinates coordinates(loss);
        const auto moveBy = [&](std::span<const double> step) {
            std::ranges::copy(step, trial.begin());
            coordinates.toPlane(trial);
            std::ranges::transform(trial, plane, trial.begin(), std::plus());
            return loss.valueAt(trial) + dotOf(trial, trial) / 2;
        };
        const auto objective = [&](std::span<const double> step, std::span<double> gradient) {
            const double reached = moveBy(step);
            loss.gradient(gradient);
            std::ranges::transform(gradient, trial, gradient.begin(), std::plus());
            coordinates.fromPlane(gradient);
            return reached;
        };
        std::vector<double> step(plane.size());
        const bool finished = minimise(objective, step, stepsPerRound(loss.columns()), converged);
        const double before = std::exchange(value, moveBy(step));
        plane = trial;
        // After a long way the curvature is out of date, and so is the promise of gain that was judged by it.
        if (finished && before - value < 0.2 * value)
            break;
    }
    return plane;
}

Estimate estimateWithL2Penalty(const Shape& shape)
{
    const double factored = shape.columns <= mostFactoredColumns ? shape.columns : 0;
    const double perStep = 2000 + shape.rows * (4 + 0.2 * shape.columns) + 0.5 * factored * factored;
    const double perRound = shape.rows * (shape.columns + 0.02 * factored * factored) + 0.08 * std::pow(factored, 3);
    return linearEstimate(shape, planeCount(shape) * 3 * (perRound + stepsPerRound(shape.columns) * perStep),
                          8 * shape.rows * shape.columns + 24 * factored * factored + 300 * shape.columns);
}

} // namespace cambium
