// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <functional>
#include <span>

namespace cambium {

/// Returns the value at a point, which is never negative, and writes the gradient there.
using Objective = std::function<double(std::span<const double> point, std::span<double> gradient)>;
/// Whether a point with this value and gradient is good enough.
using Convergence = std::function<bool(double value, std::span<const double> gradient)>;

/// Moves `point` downhill by dlib's L-BFGS. Returns false if the iterations ran out before it converged or ceased to
/// improve. Throws FitError if the objective is not finite.
bool minimise(const Objective& objective, std::span<double> point, int iterations, const Convergence& converged);

} // namespace cambium
