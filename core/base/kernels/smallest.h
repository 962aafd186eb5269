// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <vector>

namespace cambium {

/// Finds the smallest of many distances without sorting them. It keeps its working memory from call to call.
class SmallestFinder
{
public:
    /// The positions of the `count` smallest, in ascending order of position. Of equal distances the earlier wins.
    /// No distance is negative, and there are at least `count`. The result lasts until the next call.
    std::span<const Index> find(std::span<const float> distances, Index count);

private:
    std::vector<float> m_values;
    std::vector<Index> m_positions;
};

} // namespace cambium
