// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/filters/column_scores.h"

#include "core/base/parallel.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/moments.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

/// For each column, the sum over rows of the squared distance from the row's class mean to the overall mean.
std::vector<double> squaresBetweenClasses(const Training& training)
{
    const std::vector<double>& means = columnMoments(training).means;
    std::vector<double> squares(means.size());
    for (const Moments& group : classMoments(training)) {
        for (std::size_t column = 0; column < means.size(); ++column)
            squares[column] += group.rows * std::pow(group.means[column] - means[column], 2);
    }
    return squares;
}

/// The distance from `sorted[at]` to its `count`th nearest.
double distanceToNeighbour(const std::vector<double>& sorted, Index at, Index count)
{
    double distance = 0;
    for (Index below = at - 1, above = at + 1; count > 0; --count) {
        const double down = below >= 0 ? sorted[at] - sorted[below] : INFINITY;
        const double up = above < std::ssize(sorted) ? sorted[above] - sorted[at] : INFINITY;
        distance = std::min(down, up);
        down < up ? --below : ++above;
    }
    return distance;
}

/// `digamma[n]` is the digamma function of n, less a constant that cancels.
double informationOf(std::vector<std::pair<double, Label>> points, Index classCount, const std::vector<double>& digamma)
{
    std::ranges::sort(points);
    std::vector<std::vector<double>> byClass(classCount);
    for (const auto& [value, label] : points)
        byClass[label].push_back(value);
    std::vector<Index> seen(classCount);
    double sum = 0;
    for (auto point = points.begin(); point != points.end(); ++point) {
        const std::vector<double>& members = byClass[point->second];
        const Index neighbours = std::min(3, Index(members.size()) - 1);
        const double radius = distanceToNeighbour(members, seen[point->second]++, neighbours);
        const auto first = std::partition_point(
            points.begin(), point, [&](const auto& other) { return point->first - other.first >= radius; });
        const auto end = std::partition_point(point + 1, points.end(),
                                              [&](const auto& other) { return other.first - point->first < radius; });
        sum += digamma[neighbours] - digamma[members.size()] - digamma[end - first];
    }
    return std::max(0.0, digamma[points.size()] + sum / double(points.size()));
}

} // namespace

std::vector<double> varianceRatios(const Training& training)
{
    const Index classes = training.targets.classCount;
    const std::vector<double> within = squaresWithinClasses(training);
    std::vector<double> ratios = squaresBetweenClasses(training);
    for (std::size_t column = 0; column < ratios.size(); ++column)
        ratios[column] *= (training.x().rows() - classes) / (within[column] * (classes - 1));
    return ratios;
}

std::vector<double> chiSquaredScores(const Training& training)
{
    requireNotNegative(training.x());
    std::vector<double> scores = squaresBetweenClasses(training);
    std::ranges::transform(scores, columnMoments(training).means, scores.begin(), std::divides());
    return scores;
}

std::vector<double> mutualInformation(const Training& training)
{
    const Matrix& x = training.x();
    const Moments& moments = columnMoments(training);
    const std::vector<Index> sizes = training.targets.classSizes();
    std::vector<double> digamma(x.rows() + 1);
    for (Index count = 2; count <= x.rows(); ++count)
        digamma[count] = digamma[count - 1] + 1.0 / (count - 1);

    std::vector<double> scores(x.columns(), NAN);
    parallelFor(x.columns(), [&](Index column) {
        throwIfStopped(training.stop);
        // A trace of noise parts equal values, which would all be at distance 0 from their neighbours. It is larger
        // than a float's rounding, which would otherwise decide between equal distances, always the same way.
        const double noise = 3e-7 * (std::abs(moments.means[column]) + std::sqrt(moments.variances[column]));
        Random random(deriveSeed(training.seed, column));
        std::vector<std::pair<double, Label>> points;
        for (Index row = 0; row < x.rows(); ++row) {
            if (const Label label = training.targets.labels[row]; sizes[label] > 1)
                points.emplace_back(x(row, column) - moments.means[column] + noise * random.uniform(-2, 2), label);
        }
        if (moments.variances[column] > 0 && !points.empty())
            scores[column] = informationOf(std::move(points), training.targets.classCount, digamma);
    });
    return scores;
}

} // namespace cambium
