// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/finals/calibration.h"
#include "core/run/finals/timetable.h"

namespace cambium {

/// A finalist, and its answers for the fresh folds' validation rows.
struct Contender : Finalist
{
    Matrix probabilities;
    Calibrated calibrated;
};

struct Finals
{
    /// Of the validation rows, one fold after another.
    std::vector<Label> truth;
    /// Those that finished every fold, in the shortlist's order.
    std::vector<Contender> contenders;
};

/// Scores the finalists on folds that the search never saw, so that luck on its own folds counts for nothing.
/// It leaves out those that would not finish by `end` on the run's clock. Throws Stopped if the run is cancelled.
Finals holdFinals(const RunPlan& plan, std::vector<Finalist> finalists, double end, const RunControl& control);

} // namespace cambium
