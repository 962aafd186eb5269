// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/pipeline/pipeline.h"

namespace cambium {

/// What a whole pipeline is estimated to need, before anything runs.
struct Cost
{
    /// On one core of the machine that the estimates were set on. It is a measure of work, not a reading of any clock.
    double seconds = 0;
    double bytes = 0;
    /// The step that accounts for the most work.
    const Operator* heaviestStep = nullptr;
};

/// For fitting on a table of this shape, once encoded, and then predicting `predictedRows` rows.
Cost estimateCost(const Pipeline& pipeline, const Shape& training, double predictedRows);

} // namespace cambium
