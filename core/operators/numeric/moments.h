// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"

namespace cambium {

/// A summary of each column of some rows.
struct Moments
{
    double rows = 0;
    std::vector<double> means;
    /// Divided by the number of rows. Exactly 0 for a constant column.
    std::vector<double> variances;
};

Moments momentsOf(MatrixView x);

// These are worked out once for all the steps that get the same features.
const Moments& columnMoments(const Training& training);
const std::vector<Moments>& classMoments(const Training& training);

std::vector<std::vector<Index>> rowsByClass(const Targets& targets);

/// The sum of squared distances from each row's class mean, for each column.
std::vector<double> squaresWithinClasses(const Training& training);

/// The value at `share` of the way through `sorted`, interpolated as NumPy does.
template <class Number>
double quantileOf(std::span<const Number> sorted, double share)
{
    const double position = share * double(sorted.size() - 1);
    const auto below = std::size_t(position);
    const double above = sorted[std::min(below + 1, sorted.size() - 1)];
    return sorted[below] + (position - double(below)) * (above - sorted[below]);
}

} // namespace cambium
