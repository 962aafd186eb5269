// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/parallel.h"
#include "core/base/stop.h"

#include <algorithm>

namespace cambium {

/// Calls `body(firstRow, rows)` on blocks of about a millisecond, in parallel, and polls `stop` before each.
/// `termsPerRow` counts a row's multiplications. The blocks depend on the shape alone.
inline void forEachRowBlock(Index rows, double termsPerRow, const StopToken& stop,
                            const std::function<void(Index, Index)>& body)
{
    const Index height = 48 * Index(std::clamp(5e5 / (termsPerRow + 1), 1.0, 500.0));
    parallelFor((rows + height - 1) / height, [&](Index block) {
        throwIfStopped(stop);
        body(block * height, std::min(height, rows - block * height));
    });
}

inline std::span<float> rowsOf(Matrix& matrix, Index firstRow, Index rows)
{
    return matrix.values().subspan(std::size_t(firstRow) * matrix.columns(), std::size_t(rows) * matrix.columns());
}

} // namespace cambium
