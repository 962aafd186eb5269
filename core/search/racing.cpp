// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/racing.h"

#include <cmath>
#include <numeric>

namespace cambium {

std::vector<double> racingBars(std::span<const double> pace, double lead)
{
    constexpr std::size_t mostBars = 2;
    const auto folds = double(pace.size());
    const double mean = std::accumulate(pace.begin(), pace.end(), 0.0) / folds;
    double variance = 0;
    for (const double merit : pace)
        variance += std::pow(merit - mean, 2) / (folds - 1);

    std::vector<double> bars;
    double sum = 0;
    while (bars.size() < mostBars && bars.size() + 2 < pace.size()) {
        sum += pace[bars.size()];
        const auto seen = double(bars.size() + 1);
        // An equal score must never lose by rounding.
        bars.push_back(sum / seen - lead - std::sqrt(variance / seen) - 1e-9);
    }
    return bars;
}

} // namespace cambium
