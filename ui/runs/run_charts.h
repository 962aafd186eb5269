// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The charts of a run as it stood at one generation. Their keys are pipeline ids, and `selected` may be 0.

#include "core/run/history.h"
#include "ui/charts/chart.h"

namespace cambium {

/// "#2874".
QString nameOf(PipelineId id);

/// A chart on screen reads only a sample of a long run, so that redrawing takes the same time however long it goes on.
enum class Detail { Sampled, Whole };

/// The finished generations from `first` to `last`. A sample has both ends and up to 512 between, evenly spaced.
std::vector<GenerationRecord> generationsBetween(const History& history, int first, int last, Detail detail);

/// How every chart draws the score on the monitoring rows. It has no points yet.
Series monitoringLine();

/// The best, the median and the middle half of the population, generation by generation.
Chart fitnessChart(const History& history, int generation, Detail detail = Detail::Sampled);

/// The running means of the leading pipelines, and every score of the selected one.
Chart lifetimeChart(const History& history, int generation, PipelineId selected, Detail detail = Detail::Sampled);

/// The population, its Pareto front, and the generation's children that were not kept.
Chart sizeChart(const History& history, int generation, PipelineId selected);

/// The shares of the population that the commonest operators hold. A sample is averaged over up to twenty stretches.
Chart operatorChart(const History& history, int generation, Detail detail = Detail::Sampled);

/// Every pipeline tried with the selected one's combination of components.
Chart combinationChart(const History& history, int generation, PipelineId selected, Detail detail = Detail::Sampled);

} // namespace cambium
