// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <vector>

namespace cambium {

/// Throws the FitError of a step whose numbers outgrew a float.
[[noreturn]] void throwOverflow();

// Each throws FitError unless every result is finite.
float checkedFloat(double value);
std::vector<float> checkedFloats(std::span<const double> values);
Matrix checkedFinite(Matrix matrix);

/// Throws FitError if any value is negative.
void requireNotNegative(MatrixView x);

} // namespace cambium
