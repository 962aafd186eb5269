// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <numeric>
#include <vector>

namespace cambium {

/// `count` consecutive numbers, such as every row of a table.
inline std::vector<Index> sequenceOf(std::size_t count, Index first = 0)
{
    std::vector<Index> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

} // namespace cambium
