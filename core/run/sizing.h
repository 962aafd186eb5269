// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Fits a run to its table and its time. All of it follows from estimates, so it is the same on every machine.

#include "core/data/dataset.h"
#include "core/evaluation/evaluator.h"
#include "core/run/settings.h"

namespace cambium {

/// Sets the cost cap, the row sample, the population and the inner budget, where the user has not.
void fitToBudget(RunSettings& settings, const Dataset& dataset);

/// The user's space or the preset's, with the wrapper selectors' own budgets cut to what the run can afford.
SearchSpace affordableSpace(const RunSettings& resolved, const Schema& schema, Index searchRows);

/// Why a candidate must not run, if one fold of it, or its final fit on `finalRows` rows, is over the caps.
std::optional<Failure> refusalOf(const Pipeline& pipeline, const RunSettings& resolved, const Shape& fold,
                                 double finalRows);

} // namespace cambium
