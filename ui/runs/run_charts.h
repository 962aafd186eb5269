// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The charts of a run as it stood at one generation. Their keys are pipeline ids, and `selected` may be 0.

#include "core/run/history.h"
#include "ui/charts/chart.h"

namespace cambium {

/// "#2874".
QString nameOf(PipelineId id);

/// How every chart draws the score on the monitoring rows. It has no points yet.
Series monitoringLine();

/// The best, the median and the middle half of the population, generation by generation.
Chart fitnessChart(const History& history, int generation);

/// The running means of the leading pipelines, and every score of the selected one.
Chart lifetimeChart(const History& history, int generation, PipelineId selected);

/// The population, its Pareto front, and the generation's children that were not kept.
Chart sizeChart(const History& history, int generation, PipelineId selected);

/// The shares of the population that the commonest operators hold.
Chart operatorChart(const History& history, int generation);

/// Every pipeline tried with the selected one's combination of components.
Chart combinationChart(const History& history, int generation, PipelineId selected);

} // namespace cambium
