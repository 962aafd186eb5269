// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/tpot/nsga2.h"

#include "core/base/sequence.h"

#include <algorithm>
#include <limits>

namespace cambium {
namespace {

bool dominates(const Objectives& one, const Objectives& other)
{
    return one.merit >= other.merit && one.complexity <= other.complexity &&
           (one.merit > other.merit || one.complexity < other.complexity);
}

template <class Key>
std::vector<int> positionsSortedBy(std::size_t count, const Key& key)
{
    std::vector<int> positions = sequenceOf(count);
    std::ranges::stable_sort(positions, {}, key);
    return positions;
}

} // namespace

std::vector<std::vector<int>> nonDominatedFronts(std::span<const Objectives> points)
{
    // In this order only a front's latest member can dominate the next point, as there are just two objectives.
    const auto bestFirst = [&](int at) { return std::pair(-points[at].merit, points[at].complexity); };
    std::vector<std::vector<int>> fronts;
    for (const int at : positionsSortedBy(points.size(), bestFirst)) {
        const auto home = std::ranges::find_if(
            fronts, [&](const auto& front) { return !dominates(points[front.back()], points[at]); });
        (home == fronts.end() ? fronts.emplace_back() : *home).push_back(at);
    }
    return fronts;
}

std::vector<double> crowdingDistances(std::span<const Objectives> points, std::span<const int> front)
{
    std::vector<double> distances(front.size());
    const auto addGaps = [&](const auto& objective) {
        const std::vector<int> order = positionsSortedBy(front.size(), objective);
        distances[order.front()] = distances[order.back()] = std::numeric_limits<double>::infinity();
        const double range = objective(order.back()) - objective(order.front());
        for (std::size_t at = 1; range > 0 && at + 1 < order.size(); ++at)
            distances[order[at]] += (objective(order[at + 1]) - objective(order[at - 1])) / (2 * range);
    };
    // Negated, so that the oldest of the best equals is an end and always survives.
    addGaps([&](int member) { return -points[front[member]].merit; });
    addGaps([&](int member) { return double(points[front[member]].complexity); });
    return distances;
}

std::vector<int> selectSurvivors(std::span<const Objectives> points, std::size_t count)
{
    std::vector<int> survivors;
    for (const std::vector<int>& front : nonDominatedFronts(points)) {
        const std::vector<double> room = crowdingDistances(points, front);
        for (const int member : positionsSortedBy(front.size(), [&](int at) { return -room[at]; })) {
            if (survivors.size() == count)
                return survivors;
            survivors.push_back(front[member]);
        }
    }
    return survivors;
}

} // namespace cambium
