// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <span>
#include <vector>

namespace cambium {

/// NaN for no values.
double meanOf(std::span<const double> values);
/// The standard deviation, with the number of values as its divisor.
double deviationOf(std::span<const double> values);

/// The lowest value gets 1. Equal values share the mean of their ranks.
std::vector<double> averageRanks(std::span<const double> values);

/// The two-sided p-value of Wilcoxon's signed-rank test. Zeros are dropped, and with nothing left it is 1.
/// It is exact for up to 15 differences, ties included. For more it is the normal approximation, corrected for ties and
/// not for continuity.
double signedRankP(std::vector<double> differences);

/// Bonferroni's correction for one of several tests.
double adjustedP(double p, int tests);

} // namespace cambium
