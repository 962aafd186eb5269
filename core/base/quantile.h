// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace cambium {

/// Interpolates between neighbours, as NumPy does by default. It reorders the values.
inline double quantileOf(std::vector<double>& values, double share)
{
    if (values.empty())
        return NAN;
    const double place = share * double(values.size() - 1);
    const auto below = values.begin() + std::ptrdiff_t(place);
    std::nth_element(values.begin(), below, values.end());
    const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return std::lerp(*below, above, place - std::floor(place));
}

} // namespace cambium
