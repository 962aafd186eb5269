// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <vector>

namespace cambium {

/// What is known of each row besides its features: its class, and what any split of the rows must respect.
struct Targets
{
    std::vector<Label> labels;
    Index classCount = 0;
    /// If not empty, a number from 0 for each row. Rows that share one stay on one side of every split.
    std::vector<Index> groups;
    /// If not empty, each row's rank in time, equal for equal times. Training then precedes validation.
    std::vector<Index> times;

    Index rows() const { return Index(labels.size()); }
    std::vector<Index> classSizes() const;
    Targets take(std::span<const Index> rows) const;

    bool operator==(const Targets&) const = default;
};

} // namespace cambium
