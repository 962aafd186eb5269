// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Boost's special functions, which are slow to compile and so appear in one source file.

namespace cambium {

/// The chance that an F statistic with these degrees of freedom exceeds `f`.
double fisherTail(double f, double numeratorFreedom, double denominatorFreedom);

} // namespace cambium
