// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Each minimises liblinear's objective, in which the intercept is penalised like a weight.

#include "core/operators/linear/margin_loss.h"

namespace cambium {

struct SolverLimits
{
    double tolerance = 1e-4;
    int iterations = 1000;
};

/// The plane with the least `loss + |plane|² / 2`.
Plane solveWithL2Penalty(MarginLoss loss, SolverLimits limits);
Estimate estimateWithL2Penalty(const Shape& shape);

/// The plane with the least `loss + sum |plane|`.
Plane solveWithL1Penalty(MarginLoss loss, SolverLimits limits);
Estimate estimateWithL1Penalty(const Shape& shape, double cost);

/// Margins from the planes with the least `cost * hinge loss + |plane|² / 2`.
FormPtr hingeMargins(const Training& training, double cost, SolverLimits limits);
Estimate estimateHinge(const Shape& shape, SolverLimits limits);

} // namespace cambium
