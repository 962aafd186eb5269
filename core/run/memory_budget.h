// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/evaluation/evaluator.h"
#include "core/run/run.h"

namespace cambium {

/// What the settings allow in all; by default, half of what the machine or its container offers.
double allowedBytesOf(const RunSettings& settings);

/// The table itself, and `encodedRows` of its rows as the operators see them.
double heldBytesOf(const Dataset& dataset, double encodedRows);

/// Shares out what is left beside the table and that many encoded rows. `fitBytes` is not positive if nothing is.
MemoryBudget memoryBudgetOf(const RunPlan& plan, double encodedRows);
/// The same beside the search's folds.
MemoryBudget memoryBudgetOf(const RunPlan& plan);

} // namespace cambium
