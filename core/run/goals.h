// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/scoring/metrics.h"

namespace cambium {

/// What a user wants of a model, for those who do not know which score measures that.
struct Goal
{
    /// As on the command line.
    std::string_view name;
    Phrase title;
    Phrase explanation;
    Metric metric;
};

std::span<const Goal> allGoals();
/// The position of the goal that a metric serves.
int goalServedBy(Metric metric);

} // namespace cambium
