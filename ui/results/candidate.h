// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/events.h"

#include <QString>

namespace cambium {

class History;
struct Model;
struct RunSummary;

/// A pipeline that the Results page can describe: one of the run's, or one that the user made.
struct Candidate
{
    /// "#2874" or "Edit 1".
    QString name;
    std::string pipeline;
    /// The mean of `scores` scores. An edit has one, from the run's last folds. A vote has none: its fitness is
    /// from the folds that chose it.
    double fitness = 0;
    int scores = 0;
    /// 0 for an edit, a vote or the baseline.
    PipelineId id = 0;
    /// What the run tuned for it.
    std::optional<double> threshold;
};

/// "Pipeline #2874", or "Vote".
QString titleOf(const Candidate& candidate);
/// Where its fitness comes from, such as "mean of 3 splits".
QString originOfFitness(const Candidate& candidate);

/// The vote if there is one, the best single pipeline, and then the fittest of the last generation.
std::vector<Candidate> leaderboardOf(const History& history, const RunSummary& summary,
                                     const std::optional<Model>& model);

} // namespace cambium
