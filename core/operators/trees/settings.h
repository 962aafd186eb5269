// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The parameters that several tree operators share, what they mean to the engine, and what they will cost.

#include "core/operators/trees/boosting.h"
#include "core/operators/trees/forest.h"

namespace cambium::trees {

Parameter treeCountParameter(int initial);
Parameter criterionParameter();
Parameter maxDepthParameter(Value initial);
Parameter maxFeaturesParameter(Value initial);
Parameter minSamplesSplitParameter();
Parameter minSamplesLeafParameter();

Criterion criterionFrom(const Arguments& arguments);
Index maxDepthFrom(const Arguments& arguments);
/// The share of `columns` that `max_features` stands for.
double columnShareFrom(const Arguments& arguments, double columns);
Limits limitsFrom(const Arguments& arguments);

Estimate estimateFor(const Forest& forest, const Shape& shape);
Estimate estimateFor(const Booster& booster, const Shape& shape);
Estimate estimateFor(const AdaBooster& booster, const Shape& shape);

inline Shape shapeOf(const Training& training)
{
    return {double(training.x().rows()), double(training.x().columns()), double(training.targets.classCount)};
}

} // namespace cambium::trees
