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

} // namespace cambium
