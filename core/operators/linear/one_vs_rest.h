// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/kernels/functions.h"
#include "core/operators/operator.h"

namespace cambium {

/// A weight for each column, and then the intercept.
using Plane = std::vector<double>;

/// Two classes need only one plane.
inline double planeCount(const Shape& shape)
{
    return shape.classes > 2 ? shape.classes : 1;
}

/// 1 for the rows of one class, and -1 for the rest.
std::vector<float> signsFor(const Targets& targets, Label positive);

/// A margin for each class, from the plane that `solve` puts between it and the rest. Of two classes, the second gets
/// half of the one plane's margin and the first the opposite, so that their softmax is its logistic.
FormPtr oneVsRestMargins(const Training& training, const std::function<Plane(Label)>& solve);

/// Probabilities in proportion to `belief`, a form that takes each margin to a value from 0 to 1.
FormPtr sharesOfBelief(const FormPtr& belief);

/// Probabilities in proportion to the logistic of each margin.
FormPtr logisticShares(Index classes);

Estimate linearEstimate(const Shape& shape, double fitWork, double bytes);

} // namespace cambium
