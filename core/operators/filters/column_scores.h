// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// How much each column says about the class. A score is NaN where the column gives nothing to judge by.

#include "core/operators/operator.h"

namespace cambium {

/// The F statistic of a one-way analysis of variance.
std::vector<double> varianceRatios(const Training& training);

/// Chi-squared, taking the values as counts. Throws FitError if any is negative.
std::vector<double> chiSquaredScores(const Training& training);

/// Mutual information in nats, from the distance to the third neighbour in the same class (Ross, 2014).
std::vector<double> mutualInformation(const Training& training);

} // namespace cambium
