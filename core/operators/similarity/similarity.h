// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The operators that work from how alike rows are.

#include "core/operators/operator.h"

namespace cambium {

Operator kNeighbors();
Operator kernelSvm();
Operator nystroem();
Operator rbfSampler();

} // namespace cambium
