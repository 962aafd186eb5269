// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The value at a share of the way through some numbers. Both interpolate as NumPy does by default.

#include <algorithm>
#include <cmath>
#include <span>

namespace cambium {

template <class Number>
double quantileOfSorted(std::span<const Number> sorted, double share)
{
    const double position = share * double(sorted.size() - 1);
    const auto below = std::size_t(position);
    const double above = sorted[std::min(below + 1, sorted.size() - 1)];
    return sorted[below] + (position - double(below)) * (above - sorted[below]);
}

/// It reorders the values. NaN if there are none.
template <class Number>
double quantileOf(std::span<Number> values, double share)
{
    if (values.empty())
        return NAN;
    const auto below = values.begin() + std::ptrdiff_t(share * double(values.size() - 1));
    std::nth_element(values.begin(), below, values.end());
    if (below + 1 != values.end())
        std::iter_swap(below + 1, std::min_element(below + 1, values.end()));
    return quantileOfSorted<Number>(values, share);
}

} // namespace cambium
