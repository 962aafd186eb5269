// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"

namespace cambium {

/// The directions in which rows vary, as many as the lesser of rows and columns.
struct PrincipalAxes
{
    std::vector<float> means;
    /// Along each axis, largest first, divided by the number of rows. 0 where only rounding could have made it.
    std::vector<double> variances;
    /// A unit column per axis, whose largest entry is positive. Zeros where the variance is 0.
    Matrix axes;

    /// The axes whose variance exceeds `least`, each divided by its standard deviation.
    Matrix whitening(double least = 0) const;
};

PrincipalAxes principalAxes(MatrixView x, const StopToken& stop);

/// The cost of `principalAxes`, and of projecting a row on them.
Estimate principalAxesEstimate(double rows, double columns);

/// M to the power -1/2 for a symmetric M. A negative eigenvalue keeps its sign, and those whose size is below
/// `resolution` times the largest's are left out.
Matrix inverseSquareRoot(std::span<const double> symmetric, Index size, double resolution, const StopToken& stop);

/// The work of `spectrumOf`.
double spectrumWork(double size);

} // namespace cambium
