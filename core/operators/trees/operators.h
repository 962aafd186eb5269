// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"

namespace cambium {

Operator decisionTree();
Operator randomForest();
Operator extraTrees();
Operator bagging();
Operator gradientBoosting();
Operator newtonBoosting();
Operator adaBoost();

/// Selectors that rank columns by their importance in ExtraTrees.
Operator recursiveElimination();
Operator selectFromModel();

} // namespace cambium
