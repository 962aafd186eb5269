// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The selectors that judge each column by itself.

#include "core/operators/operator.h"

namespace cambium {

Operator varianceThreshold();
Operator selectFwe();
Operator selectPercentile();
Operator selectKBest();

} // namespace cambium
