// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/linear/solvers.h"

#include "core/operators/numeric/checks.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium {
namespace {

double shrunk(double value, double by)
{
    return std::copysign(std::max(std::abs(value) - by, 0.0), value);
}

double sumOfSizes(const Plane& plane)
{
    return std::accumulate(plane.begin(), plane.end(), 0.0, [](double sum, double w) { return sum + std::abs(w); });
}

/// The columns that have a weight, and those that most want one. Few are added at a time, as most never need it.
std::vector<Index> workingColumns(const Plane& plane, const std::vector<double>& gradient)
{
    std::vector<Index> working;
    std::vector<Index> wanting;
    for (Index column = 0; column + 1 < std::ssize(plane); ++column) {
        if (plane[column] != 0)
            working.push_back(column);
        else if (std::abs(gradient[column]) > 1)
            wanting.push_back(column);
    }
    const auto added = wanting.begin() + std::min(std::ssize(wanting), 32 + std::ssize(working) / 2);
    std::ranges::nth_element(wanting, added, std::greater(), [&](Index column) { return std::abs(gradient[column]); });
    working.insert(working.end(), wanting.begin(), added);
    std::ranges::sort(working);
    return working;
}

/// The penalty plus a quadratic model of the loss, minimised one weight at a time.
/// The intercept follows each move at once. Left as a coordinate of its own, it would take thousands of sweeps to
/// trade places with columns whose means are large.
class QuadraticModel
{
public:
    QuadraticModel(const Plane& plane, const std::vector<double>& gradient, std::span<const Index> columns,
                   Curvature curvature)
        : m_curvature(std::move(curvature)), m_freeIntercept(plane.back() - gradient.back() / m_curvature.total)
    {
        for (std::size_t at = 0; at < columns.size(); ++at) {
            m_weights.push_back(plane[columns[at]]);
            m_slopes.push_back(gradient[columns[at]] - m_curvature.centre[at] * gradient.back());
            double& diagonal = m_curvature.scatter[at * (columns.size() + 1)];
            diagonal += 1e-12 + 1e-8 * diagonal;
        }
    }

    const std::vector<double>& weights() const { return m_weights; }
    double intercept() const { return shrunk(m_freeIntercept, 1 / m_curvature.total); }

    /// Returns roughly how much the model fell.
    double sweep()
    {
        const std::size_t count = m_weights.size();
        double gain = 0;
        for (std::size_t at = 0; at < count; ++at) {
            const double* row = &m_curvature.scatter[at * count];
            const double move = bestMove(at, row[at]);
            if (move == 0)
                continue;
            m_weights[at] += move;
            m_freeIntercept -= m_curvature.centre[at] * move;
            for (std::size_t other = 0; other < count; ++other)
                m_slopes[other] += move * row[other];
            gain += row[at] * move * move / 2;
        }
        return gain;
    }

private:
    /// The intercept ends up positive, negative or held at 0, and the model is a plain parabola in each case.
    double bestMove(std::size_t at, double diagonal) const
    {
        const double centre = m_curvature.centre[at];
        const double total = m_curvature.total;
        const auto moveFor = [&](double slope, double bend) {
            return shrunk(m_weights[at] * bend - slope, 1) / bend - m_weights[at];
        };
        const double likelySign = std::copysign(1.0, m_freeIntercept);
        for (const double sign : {likelySign, -likelySign}) {
            const double move = moveFor(m_slopes[at] - sign * centre, diagonal);
            if (sign * (m_freeIntercept - centre * move) * total >= 1)
                return move;
        }
        return moveFor(m_slopes[at] - total * centre * m_freeIntercept, diagonal + total * centre * centre);
    }

    Curvature m_curvature;
    std::vector<double> m_weights;
    std::vector<double> m_slopes;
    /// The best intercept for the present weights, were it not penalised.
    double m_freeIntercept;
};

Plane leastOfModel(MarginLoss& loss, const Plane& plane, const std::vector<double>& gradient)
{
    constexpr int mostSweeps = 100;
    const std::vector<Index> columns = workingColumns(plane, gradient);
    QuadraticModel model(plane, gradient, columns, loss.curvature(columns));
    double total = 0;
    for (int sweep = 1; sweep <= mostSweeps; ++sweep) {
        throwIfStopped(loss.stop());
        const double gain = model.sweep();
        total += gain;
        if (gain * sweep <= 0.02 * total)
            break;
    }
    Plane least(plane.size());
    for (std::size_t at = 0; at < columns.size(); ++at)
        least[columns[at]] = model.weights()[at];
    least.back() = model.intercept();
    return least;
}

} // namespace

// A proximal Newton method with a backtracking line search, after Yuan, Ho and Lin (2012).
Plane solveWithL1Penalty(MarginLoss loss, SolverLimits limits)
{
    constexpr int mostSteps = 60;
    constexpr int mostHalvings = 25;
    Plane plane(loss.columns() + 1);
    std::vector<double> gradient(plane.size());
    const double initial = loss.valueAt(plane);
    double value = initial;
    for (int step = 0; step < std::min(mostSteps, limits.iterations); ++step) {
        loss.gradient(gradient);
        Plane trial = leastOfModel(loss, plane, gradient);
        double promised = sumOfSizes(plane) - sumOfSizes(trial);
        for (std::size_t at = 0; at < plane.size(); ++at)
            promised -= gradient[at] * (trial[at] - plane[at]);
        if (!std::isfinite(promised))
            throwOverflow();
        if (gainIsNegligible(promised / 2, value, initial, limits.tolerance))
            break;
        for (int halvings = 0;; ++halvings, promised /= 2) {
            if (const double reached = loss.valueAt(trial) + sumOfSizes(trial); reached <= value - 0.01 * promised) {
                value = reached;
                break;
            }
            if (halvings == mostHalvings)
                return plane;
            std::ranges::transform(trial, plane, trial.begin(), [](double a, double b) { return (a + b) / 2; });
        }
        plane = std::move(trial);
    }
    return plane;
}

Estimate estimateWithL1Penalty(const Shape& shape)
{
    const double most = std::min(shape.columns, 2 * shape.rows);
    const double usual = std::min(shape.columns, 30 + shape.rows / 10);
    const double perStep = shape.rows * (10 + 0.4 * shape.columns + usual) + usual * usual * (5 + 0.02 * shape.rows);
    return linearEstimate(shape, planeCount(shape) * std::min(6 + usual / 5, 30.0) * (2000 + perStep),
                          12 * shape.rows * shape.columns + 16 * most * most);
}

} // namespace cambium
