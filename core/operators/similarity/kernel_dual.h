// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/forms/landmarks.h"

namespace cambium {

/// A boundary between two classes: a row's margin is `intercept + sum of coefficient * kernel(row, training row)`.
struct KernelBoundary
{
    std::vector<double> coefficients;
    double intercept = 0;
};

/// The most memory that `solveKernelDual` spends on remembering the kernel.
constexpr double kernelCacheBytes = 100e6;

/// Solves LIBSVM's C-SVC problem to its tolerance. The first `positives` rows are the positive class.
KernelBoundary solveKernelDual(MatrixView x, Index positives, const Kernel& kernel, double positiveCost,
                               double negativeCost, const StopToken& stop);

} // namespace cambium
