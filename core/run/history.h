// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/history_records.h"
#include "core/scoring/metrics.h"

#include <map>

namespace cambium {

/// A run's events, folded into what views ask. Every question names a generation and ignores all that came later, so a
/// replay shows what the live run showed. The generation after the last finished one is the one in progress.
///
/// Only the living pipelines are in memory. The past is in a ScratchFile, so only one thread may ask at a time.
class History
{
public:
    explicit History(Metric metric = Metric::F1Weighted, ScratchOptions scratch = {});

    /// Throws Error if the event contradicts those before it, as in a damaged file.
    void add(const Event& event);

    Metric metric() const { return m_metric; }
    const ScratchFile& scratch() const { return *m_scratch; }
    int pipelineCount() const { return m_dead.size(); }
    PipelineRecord pipeline(PipelineId id) const;
    /// The finished ones.
    const ScratchList<GenerationRecord>& generations() const { return m_generations; }
    /// Those up to and including `generation`.
    ScratchList<GenerationRecord> generationsUntil(int generation) const { return m_generations.first(generation + 1); }
    /// The latest generation that any event belongs to; -1 before the first.
    int latestGeneration() const { return m_latestGeneration; }

    /// Fittest first; ties go to the simpler pipeline, and then to the older. In a generation in progress, the living
    /// pipelines that have a score so far.
    std::vector<PipelineId> population(int generation) const;
    /// The first dozen of the population.
    std::vector<PipelineId> leaders(int generation) const;
    /// The front and the best are the last finished generation's or, before one has finished, the fittest so far.
    std::vector<PipelineId> front(int generation) const;
    PipelineId best(int generation) const;
    /// The number of pipelines born by the end of `generation`, which is also the highest of their ids.
    int bornBy(int generation) const;

    /// Parents, their parents and so on, each once: the youngest `most`, youngest first.
    std::vector<PipelineId> ancestors(PipelineId id, int most) const;
    /// The commonest first.
    std::vector<Setback> setbacks(int generation) const;
    std::map<Combination, CombinationRecord> combinations(int generation) const;
    /// The swarm's positions.
    std::vector<Combination> positions(int generation) const;

private:
    struct SetbackLog
    {
        Died example;
        ScratchList<int> generations;
    };

    /// A dead pipeline that was fitter than every older one that had died before it.
    struct Pacesetter
    {
        PipelineId id = 0;
        int died = 0;
        double fitness = 0;
    };

    struct CombinationLog
    {
        ScratchList<int> visits;
        ScratchList<PipelineId> pipelines;
        std::vector<Pacesetter> pacesetters;
    };

    void fold(const Born& birth);
    void fold(const Scored& scored);
    void fold(const Died& death);
    void fold(const SwarmMoved& move);
    void fold(const GenerationFinished& finished);
    PipelineRecord& living(PipelineId id);
    CombinationLog& logOf(const Combination& combination);
    void noteSetback(const Died& death);
    void notePacesetter(const PipelineRecord& dead);
    std::vector<OperatorShare> shareOperators();
    bool isFinished(int generation) const { return generation >= 0 && generation < m_generations.size(); }

    Metric m_metric;
    std::unique_ptr<ScratchFile> m_scratch;
    int m_latestGeneration = -1;
    std::map<PipelineId, PipelineRecord> m_living;
    /// By id. The places of the living are still unset.
    ScratchList<PipelineRecord> m_dead;
    // These three go by generation.
    ScratchList<GenerationRecord> m_generations;
    ScratchList<std::vector<PipelineId>> m_populations;
    ScratchList<std::vector<Combination>> m_swarms;
    std::vector<Combination> m_positions;
    std::map<const Operator*, double> m_peakShares;
    std::map<std::tuple<DeathCause, std::string, std::string>, SetbackLog> m_setbacks;
    std::map<Combination, CombinationLog> m_combinations;
};

} // namespace cambium
