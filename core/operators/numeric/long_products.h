// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Products that can take seconds on a wide table. They give the same bits as the kernels', in parallel, and can be
// stopped.

#include "core/base/kernels/products.h"
#include "core/base/stop.h"

namespace cambium {

void multiply(Operand left, Operand right, std::span<float> out, const StopToken& stop);
Matrix product(Operand left, Operand right, const StopToken& stop);

} // namespace cambium
