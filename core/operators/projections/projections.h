// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The transformers whose columns are weighted sums of their input's.

#include "core/operators/operator.h"

namespace cambium {

Operator principalComponents();
Operator fastIca();
Operator featureAgglomeration();

} // namespace cambium
