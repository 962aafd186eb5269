// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/events.h"

#include <QString>

namespace cambium {

class History;
struct RunSummary;

/// A pipeline that the Results page can describe: one of the run's, or one that the user made.
struct Candidate
{
    /// "#2874" or "Edit 1".
    QString name;
    std::string pipeline;
    /// The mean of `scores` scores. An edit has one, from the run's last folds.
    double fitness = 0;
    int scores = 0;
    /// 0 for an edit.
    PipelineId id = 0;
};

/// The recommended pipeline, and then the fittest of the last generation.
std::vector<Candidate> leaderboardOf(const History& history, const RunSummary& summary);

} // namespace cambium
