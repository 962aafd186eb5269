// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/study/quantities.h"
#include "ui/charts/chart.h"

namespace cambium {

/// A box of test scores for each table and arm.
Chart scoreBoxChart(const StudySlice& slice);
Chart relativeAgeChart(const StudySlice& slice);
/// Each arm's time as a multiple of the baseline's.
Chart timeRatioChart(const StudySlice& slice);
/// Test score against complexity, with a line for each table from the baseline to every other arm.
/// A point's key is its table's position.
Chart dominanceChart(const StudySlice& slice);

} // namespace cambium
