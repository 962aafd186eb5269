// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"

namespace cambium {

Operator multilayerPerceptron();
Operator deepNetwork();

} // namespace cambium
