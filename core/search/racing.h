// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <span>
#include <vector>

namespace cambium {

/// The least mean merits that keep a newborn in the race after its first fold, and after two.
///
/// Folds differ more than pipelines do, so the bars follow `pace`, the leader's merit on each of these folds. They lie
/// below it by `lead`, its advantage over the middle survivor, and by one standard error more. No bars come back if
/// there are too few folds to gain by it. A bar is NaN, which stops nobody, if a merit is.
std::vector<double> racingBars(std::span<const double> pace, double lead);

} // namespace cambium
