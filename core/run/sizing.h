// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Fits a run to its table and its time. All of it follows from estimates, so it is the same on every machine.

#include "core/evaluation/evaluator.h"
#include "core/run/run.h"

namespace cambium {

/// From the schema alone, so that no value in a test row has a say in the search.
Shape encodedShapeOf(const Schema& schema, double rows);
/// The fits that one score takes.
int foldsPerScore(const RunSettings& settings);
/// Whether generation 0 is `startingPipelines`. A user who changed the space or fixed the shape has ruled some out.
bool usesStarters(const RunSettings& settings);

/// About `share` of `rows`, with every class. It is drawn from all groups and times, as folds will keep those apart.
std::vector<Index> sampleOfRows(const Targets& targets, std::span<const Index> rows, double share, Seed seed);

/// Sets the cost cap, the row sample, the population and the inner budget, where the user has not.
void fitToBudget(RunSettings& settings, const Dataset& dataset);

/// The user's space or the preset's, with the wrapper selectors' own budgets cut to what the run can afford.
SearchSpace affordableSpace(const RunSettings& resolved, const Schema& schema, Index searchRows);

/// Why a candidate must not run, if one fold of it, or its final fit, is over the caps on work or memory.
std::optional<Failure> refusalOf(const Pipeline& pipeline, const RunPlan& plan, const Shape& fold);

} // namespace cambium
