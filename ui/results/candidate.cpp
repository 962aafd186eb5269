// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/candidate.h"

#include "core/run/history.h"
#include "core/run/run.h"
#include "ui/runs/run_charts.h"

namespace cambium {

std::vector<Candidate> leaderboardOf(const History& history, const RunSummary& summary)
{
    constexpr std::size_t longest = 50;
    std::vector<Candidate> candidates{
        {nameOf(summary.winner), summary.pipeline, summary.fitness, int(summary.history.size()), summary.winner}};
    for (const PipelineId id : history.population(summary.generations)) {
        const PipelineRecord& record = history.pipeline(id);
        if (id != summary.winner && candidates.size() < longest)
            candidates.push_back({nameOf(id), record.birth.pipeline, record.fitnessAt(summary.generations),
                                  int(record.scoresUntil(summary.generations).size()), id});
    }
    return candidates;
}

} // namespace cambium
