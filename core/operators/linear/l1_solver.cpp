// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/linear/solvers.h"

#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/decompositions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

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

/// The summed sizes of the objective's slopes, which are all 0 at its least.
double steepness(const Plane& plane, const std::vector<double>& gradient)
{
    double sum = 0;
    for (std::size_t at = 0; at < plane.size(); ++at)
        sum += std::abs(plane[at] == 0 ? shrunk(gradient[at], 1) : gradient[at] + std::copysign(1, plane[at]));
    return sum;
}

void addMultiple(std::span<double> sums, double factor, std::span<const double> terms)
{
    for (std::size_t at = 0; at < sums.size(); ++at)
        sums[at] += factor * terms[at];
}

/// Moves the weights that are not zero by `ahead`, or only until one reaches zero, whose position it then returns.
std::optional<std::size_t> advanceToZero(std::span<double> weights, std::span<double> ahead)
{
    std::optional<std::size_t> stopped;
    double share = 1;
    for (std::size_t at = 0; at < weights.size(); ++at) {
        if (weights[at] * (weights[at] + share * ahead[at]) < 0) {
            share = -weights[at] / ahead[at];
            stopped = at;
        }
    }
    for (std::size_t at = 0; at < weights.size(); ++at) {
        weights[at] = weights[at] == 0 || stopped == at ? 0 : weights[at] + share * ahead[at];
        ahead[at] *= 1 - share;
    }
    return stopped;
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
    const auto added = wanting.begin() + std::min(std::ssize(wanting), 32 + std::ssize(working) / 3);
    std::ranges::nth_element(wanting, added, std::greater(), [&](Index column) { return std::abs(gradient[column]); });
    working.insert(working.end(), wanting.begin(), added);
    std::ranges::sort(working);
    return working;
}

/// The penalty plus a quadratic model of the loss, over some weights and the intercept.
class QuadraticModel
{
public:
    QuadraticModel(std::vector<double> weights, std::vector<double> slopes, Curvature curvature)
        : m_weights(std::move(weights)), m_slopes(std::move(slopes)), m_bends(size() * size())
    {
        const std::size_t columns = curvature.centre.size();
        curvature.centre.push_back(1);
        for (std::size_t i = 0; i < size(); ++i) {
            double* row = &m_bends[i * size()];
            if (i < columns)
                std::copy_n(&curvature.scatter[i * columns], columns, row);
            for (std::size_t j = 0; j < size(); ++j)
                row[j] += curvature.total * curvature.centre[i] * curvature.centre[j];
            row[i] += 1e-10 + 1e-11 * row[i];
        }
    }

    const std::vector<double>& weights() const { return m_weights; }

    /// Moves each weight in turn to its best value. Returns whether any left zero or changed its sign.
    bool sweep()
    {
        bool changed = false;
        for (std::size_t at = size(); at-- > 0;) {
            const double bend = m_bends[at * (size() + 1)];
            const double best = shrunk(m_weights[at] * bend - m_slopes[at], 1) / bend;
            changed = changed || (best != 0 && best * m_weights[at] <= 0);
            moveTo(at, best);
        }
        return changed;
    }

    /// Moves the weights that are not zero together, which related columns would need thousands of sweeps for.
    /// While no sign changes the model is a parabola. A weight that reaches zero stays there, and the rest go on.
    void settle(const StopToken& stop)
    {
        std::vector<std::size_t> moving;
        std::vector<double> reached;
        std::vector<double> ahead;
        for (std::size_t at = 0; at < size(); ++at) {
            if (m_weights[at] != 0) {
                moving.push_back(at);
                reached.push_back(m_weights[at]);
                ahead.push_back(-m_slopes[at] - std::copysign(1, m_weights[at]));
            }
        }
        if (moving.empty())
            return;
        const CholeskyFactor factor = factorOf(moving, stop);
        factor.solve(ahead);
        factor.solveTransposed(ahead);
        std::vector<std::vector<double>> held;
        while (const std::optional<std::size_t> stopped = advanceToZero(reached, ahead)) {
            throwIfStopped(stop);
            // The cheapest change that cancels the rest of this weight's way, and moves none that is held already.
            std::vector<double> change(moving.size());
            change[*stopped] = 1;
            factor.solve(change);
            factor.solveTransposed(change);
            for (const std::vector<double>& earlier : held)
                addMultiple(change, -earlier[*stopped], earlier);
            if (change[*stopped] <= 0)
                break;
            addMultiple(ahead, -ahead[*stopped] / change[*stopped], change);
            addMultiple(held.emplace_back(change.size()), 1 / std::sqrt(change[*stopped]), change);
        }
        for (std::size_t at = 0; at < moving.size(); ++at)
            moveTo(moving[at], reached[at]);
    }

private:
    std::size_t size() const { return m_weights.size(); }

    void moveTo(std::size_t at, double weight)
    {
        if (const double move = weight - std::exchange(m_weights[at], weight); move != 0)
            addMultiple(m_slopes, move, std::span(m_bends).subspan(at * size()));
    }

    CholeskyFactor factorOf(const std::vector<std::size_t>& chosen, const StopToken& stop) const
    {
        std::vector<double> bends;
        bends.reserve(chosen.size() * chosen.size());
        for (const std::size_t i : chosen) {
            for (const std::size_t j : chosen)
                bends.push_back(m_bends[i * size() + j]);
        }
        return {std::move(bends), Index(chosen.size()), stop};
    }

    std::vector<double> m_weights;
    std::vector<double> m_slopes;
    std::vector<double> m_bends;
};

Plane leastOfModel(MarginLoss& loss, const Plane& plane, const std::vector<double>& gradient, float caution)
{
    constexpr int mostRounds = 2;
    std::vector<Index> chosen = workingColumns(plane, gradient);
    Curvature curvature = loss.curvature(chosen, caution);
    chosen.push_back(loss.columns());
    std::vector<double> weights;
    std::vector<double> slopes;
    for (const Index at : chosen) {
        weights.push_back(plane[at]);
        slopes.push_back(gradient[at]);
    }
    QuadraticModel model(std::move(weights), std::move(slopes), std::move(curvature));
    for (int round = 0; round < mostRounds && (model.sweep() || round == 0); ++round)
        model.settle(loss.stop());
    Plane least(plane.size());
    for (std::size_t at = 0; at < chosen.size(); ++at)
        least[chosen[at]] = model.weights()[at];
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
    double lastGain = initial;
    double levelEnough = 0;
    float caution = 0.1F;
    for (int step = 0; step < std::min(mostSteps, limits.iterations); ++step) {
        loss.gradient(gradient);
        if (step == 0)
            levelEnough = limits.tolerance * loss.minorityShare() * steepness(plane, gradient);
        // liblinear's rule alone would stop far too soon when one column's scale dwarfs the others'.
        if (steepness(plane, gradient) <= levelEnough && lastGain <= 3 * limits.tolerance * initial)
            break;
        Plane trial = leastOfModel(loss, plane, gradient, caution);
        double promised = sumOfSizes(plane) - sumOfSizes(trial);
        for (std::size_t at = 0; at < plane.size(); ++at)
            promised -= gradient[at] * (trial[at] - plane[at]);
        if (!std::isfinite(promised))
            throwOverflow();
        if (gainIsNegligible(promised / 2, value, initial, limits.tolerance))
            break;
        for (int halvings = 0;; ++halvings, promised /= 2) {
            if (const double reached = loss.valueAt(trial) + sumOfSizes(trial); reached <= value - 0.01 * promised) {
                lastGain = std::exchange(value, reached) - reached;
                caution = std::clamp(std::ldexp(caution, halvings > 0 ? halvings + 1 : -1), 1e-6F, 1.0F);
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

Estimate estimateWithL1Penalty(const Shape& shape, double cost)
{
    const double most = std::min(shape.columns, 2 * shape.rows);
    // A low cost leaves few columns a weight.
    const double usual = std::min(most, 15 + 2 * std::sqrt(shape.rows) * std::pow(cost, 0.2));
    const double perStep = shape.rows * (8 + 0.3 * shape.columns + usual) + usual * usual * (10 + 0.02 * shape.rows);
    return linearEstimate(shape, planeCount(shape) * std::min(7 + usual / 10, 30.0) * (2000 + perStep),
                          12 * shape.rows * shape.columns + 24 * most * most);
}

} // namespace cambium
