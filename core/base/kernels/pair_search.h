// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The two passes over all rows that each step of a kernel machine's solver makes. Every span has a `paddedLength`.

#include "core/base/matrix.h"

namespace cambium {

/// The dual problem's state, with a signed coefficient for each row.
struct DualState
{
    /// How fast the objective improves as a row's coefficient rises.
    std::span<float> slopes;
    /// 0 where the coefficient may rise, or fall; infinity where it may not.
    std::span<const float> riseBars;
    std::span<const float> fallBars;
    /// Each row's likeness to itself.
    std::span<const float> diagonal;
};

struct SlopeRange
{
    /// The steepest of the rows that may rise, and its slope.
    Index riser;
    float highest;
    /// The least slope of a row that may fall.
    float lowest;
};

/// Subtracts `step * (raised - lowered)` from the slopes, and finds the next row to raise.
SlopeRange updateSlopes(const DualState& state, float step, std::span<const float> raised,
                        std::span<const float> lowered);

/// The row that gains most by falling while `riser` rises (Fan, Chen and Lin, 2005); -1 if none gains.
Index bestFaller(const DualState& state, Index riser, std::span<const float> likeness);

/// Stands in for a pair's curvature where the kernel gives none.
constexpr float leastPairCurvature = 1e-12F;

} // namespace cambium
