// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/comparison.h"
#include "ui/runs/run_charts.h"

namespace cambium {

QString nameOf(Arm arm);

/// How much better the fitness is than a score on other rows. Above zero, the fitness flatters the pipeline.
double overfitOf(Metric metric, double fitness, double score);

/// "+0.012".
QString formatDifference(double difference);

/// The best pipeline's fitness and its score on the monitoring rows, by fits spent, with the gap shaded.
Chart gapChart(const QString& title, const History& history, Detail detail = Detail::Sampled);
/// Gives them all the same axes.
void alignAxes(std::vector<Chart>& charts);

/// What repeatComparison() found. Every arm is set against the first.
struct Repeats
{
    Metric metric = Metric::F1Weighted;
    std::vector<Arm> arms;
    std::vector<std::vector<RunSummary>> summaries;
};

/// Each seed's difference in test score, and their mean with its interval.
Chart differenceChart(const Repeats& repeats);
/// A sentence for each arm but the first, and one on how far fitness was from the test score.
QString verdictOn(const Repeats& repeats);

} // namespace cambium
