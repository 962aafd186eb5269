// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/candidate.h"

#include "core/base/error.h"
#include "core/run/history.h"
#include "core/run/run.h"
#include "ui/runs/run_charts.h"
#include "ui/widgets/format.h"

#include <cmath>

namespace cambium {

QString titleOf(const Candidate& candidate)
{
    return candidate.id == 0 ? candidate.name : Tr::tr("Pipeline %1").arg(candidate.name);
}

QString originOfFitness(const Candidate& candidate)
{
    if (candidate.scores == 0)
        return Tr::tr("on the rows that chose it");
    return formatCount(candidate.scores, Tr::tr("from %1 split"), Tr::tr("mean of %1 splits"));
}

std::vector<Candidate> leaderboardOf(const History& history, const RunSummary& summary,
                                     const std::optional<Model>& model)
{
    if (summary.winner == 0)
        return {{Tr::tr("Baseline"), summary.pipeline, summary.fitness}};
    constexpr std::size_t longest = 50;
    std::vector<Candidate> candidates{{nameOf(summary.winner), summary.pipeline, summary.fitness,
                                       int(summary.history.size()), summary.winner, summary.threshold}};
    if (!summary.ensemble.empty())
        candidates.insert(candidates.begin(), {Tr::tr("Vote"), summary.ensemble, summary.ensembleFitness.value_or(NAN),
                                               0, 0, model ? model->threshold : std::nullopt});
    for (const PipelineId id : history.population(summary.generations)) {
        const PipelineRecord& record = history.pipeline(id);
        if (id != summary.winner && candidates.size() < longest)
            candidates.push_back({nameOf(id), record.birth.pipeline, record.fitnessAt(summary.generations),
                                  int(record.scoresUntil(summary.generations).size()), id});
    }
    return candidates;
}

} // namespace cambium
