// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"
#include "core/base/stop.h"

#include <vector>

namespace cambium {

/// The square matrix of the sum over rows of `weight * (row - centre)' (row - centre)`. With no weights, each is 1.
/// It is summed in doubles, because squaring a matrix halves the digits that its small directions keep.
std::vector<double> scatterMatrix(MatrixView x, std::span<const double> centre, std::span<const float> weights,
                                  const StopToken& stop);

} // namespace cambium
