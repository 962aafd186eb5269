// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The classifiers that part each class from the rest with a plane.

#include "core/operators/operator.h"

namespace cambium {

Operator logisticRegression();
Operator linearSvc();
Operator stochasticGradient();

} // namespace cambium
