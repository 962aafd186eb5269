// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// A stacked classifier is too sure of the rows that it learnt from, and would teach the next step to trust it blindly.
// Out of fold, the next step learns from answers for unseen rows instead (Wolpert, 1992).

#include "core/pipeline/pipeline.h"
#include "core/scoring/splits.h"

namespace cambium {

constexpr int stackingFoldCount = 3;

bool stacksOutOfFold(const Pipeline& node);

/// Makes every classifier below the root stack out of fold.
Pipeline withOutOfFoldStacking(Pipeline pipeline);

/// Folds whose training rows hold every class. A row that has to join them for that is not validated.
std::vector<Fold> stackingFolds(const Targets& targets, Seed seed);

} // namespace cambium
