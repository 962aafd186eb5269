// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/targets.h"
#include "core/operators/parameter.h"

namespace cambium {

Parameter classWeightParameter();

/// How much a row of each class counts under that parameter. The rows' mean is 1.
std::vector<double> classWeightsFrom(const Arguments& arguments, const Targets& targets);

} // namespace cambium
