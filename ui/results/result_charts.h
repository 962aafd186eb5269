// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The charts of one pipeline's results, which the page and the report both draw.

#include "core/run/analysis/assessment.h"
#include "core/run/analysis/influence.h"
#include "ui/charts/chart.h"

namespace cambium {

/// One class against the rest: ROC, precision against recall, calibration and cumulative gains.
std::array<Chart, 4> curveCharts(const Assessment& assessment, Label label);

/// A box for each named pipeline, in a chart for each of tenFoldMetrics.
std::array<Chart, tenFoldMetrics.size()> tenFoldCharts(const QStringList& names,
                                                       const std::vector<TenFoldScores>& scores);

/// The most important columns. The keys are their positions in the schema.
Chart importanceChart(const std::vector<Importance>& importances, const RunPlan& plan);
Chart dependenceChart(const Dependence& dependence, Index feature, const Schema& schema);

} // namespace cambium
