// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium {
namespace {

constexpr std::size_t mostForExactTest = 15;

/// The share of all choices of sign that give the positive ranks a sum of at most `sum`.
double shareOfSignsUpTo(double sum, const std::vector<double>& ranks)
{
    // Counted in halves, which makes shared ranks whole.
    std::vector<double> ways(std::size_t(2 * sum) + 1);
    ways[0] = 1;
    for (const double rank : ranks) {
        const auto step = std::size_t(2 * rank);
        for (std::size_t total = ways.size() - 1; total >= step; --total)
            ways[total] += ways[total - step];
    }
    return std::ldexp(std::accumulate(ways.begin(), ways.end(), 0.0), -int(ranks.size()));
}

} // namespace

double meanOf(std::span<const double> values)
{
    return values.empty() ? NAN : std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

double deviationOf(std::span<const double> values)
{
    const double mean = meanOf(values);
    std::vector<double> squares;
    for (const double value : values)
        squares.push_back((value - mean) * (value - mean));
    return std::sqrt(meanOf(squares));
}

std::vector<double> averageRanks(std::span<const double> values)
{
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto [first, end] = std::equal_range(sorted.begin(), sorted.end(), value);
        ranks.push_back(double(first - sorted.begin()) + double(end - first + 1) / 2);
    }
    return ranks;
}

double signedRankP(std::vector<double> differences)
{
    std::erase(differences, 0.0);
    std::vector<double> sizes(differences.size());
    std::ranges::transform(differences, sizes.begin(), [](double difference) { return std::abs(difference); });
    const std::vector<double> ranks = averageRanks(sizes);

    double positive = 0;
    double negative = 0;
    double variance = 0;
    for (std::size_t at = 0; at < ranks.size(); ++at) {
        (differences[at] > 0 ? positive : negative) += ranks[at];
        variance += ranks[at] * ranks[at] / 4;
    }
    if (ranks.size() <= mostForExactTest)
        return std::min(1.0, 2 * shareOfSignsUpTo(std::min(positive, negative), ranks));
    return std::erfc(std::abs(positive - negative) / 2 / std::sqrt(2 * variance));
}

double adjustedP(double p, int tests)
{
    return std::min(1.0, p * tests);
}

} // namespace cambium
