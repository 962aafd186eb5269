// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"
#include "core/scoring/metrics.h"
#include "core/search/events.h"

#include <deque>
#include <map>

namespace cambium {

/// One scoring of a pipeline, and its mean so far.
struct LifeScore
{
    int generation = 0;
    double score = 0;
    double fitness = 0;
};

/// All that the events say of one pipeline.
struct PipelineRecord
{
    Born birth;
    /// Its operators from the root down, without Union and the leaves.
    std::vector<const Operator*> steps;
    std::vector<LifeScore> scores;
    /// From its first scoring, so that they read the same at every generation. See Scored.
    double seconds = 0;
    std::vector<Index> columns;
    std::vector<std::vector<Index>> keptFeatures;
    std::optional<Died> death;

    std::span<const LifeScore> scoresUntil(int generation) const;
    /// NaN if it had no score by then.
    double fitnessAt(int generation) const;
    bool diedBy(int generation) const { return death && death->generation <= generation; }
    Combination combination() const;
};

struct GenerationRecord : GenerationFinished
{
    /// The dozen fittest survivors.
    std::vector<PipelineId> leaders;
    /// Of the survivors' fitness; NaN if there are none.
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    /// The share of the survivors that use each operator.
    std::vector<std::pair<const Operator*, double>> operatorShares;
    /// Where a swarm was, if the search has one.
    std::vector<Combination> positions;
};

/// Candidates that failed or were refused for one reason.
struct Setback
{
    /// The first of them.
    Died example;
    int count = 0;
};

/// What a swarm has made of one combination of components.
struct CombinationRecord
{
    int visits = 0;
    /// Those with a score, in order of birth.
    std::vector<PipelineId> pipelines;
    PipelineId best = 0;
};

/// A run's events, folded into what views ask. Every question names a generation and ignores all that came later, so a
/// replay shows what the live run showed. The generation after the last finished one is the one in progress.
class History
{
public:
    explicit History(Metric metric = Metric::F1Weighted) : m_metric(metric) {}

    /// Throws Error if the event contradicts those before it, as in a damaged file.
    void add(const Event& event);

    Metric metric() const { return m_metric; }
    int pipelineCount() const { return int(m_pipelines.size()); }
    const PipelineRecord& pipeline(PipelineId id) const { return m_pipelines.at(std::size_t(id) - 1); }
    /// The finished ones.
    const std::vector<GenerationRecord>& generations() const { return m_generations; }
    /// Those up to and including `generation`.
    std::span<const GenerationRecord> generationsUntil(int generation) const;
    /// The latest generation that any event belongs to; -1 before the first.
    int latestGeneration() const { return m_latestGeneration; }

    /// Fittest first. In a generation in progress, the living pipelines that have a score so far.
    std::vector<PipelineId> population(int generation) const;
    /// The first dozen of the population.
    std::vector<PipelineId> leaders(int generation) const;
    /// The front and the best are the last finished generation's or, before one has finished, the fittest so far.
    std::vector<PipelineId> front(int generation) const;
    PipelineId best(int generation) const;
    /// The number of pipelines born by the end of `generation`, which is also the highest of their ids.
    int bornBy(int generation) const;

    /// Parents, their parents and so on, each once, youngest first.
    std::vector<PipelineId> ancestors(PipelineId id) const;
    /// The commonest first.
    std::vector<Setback> setbacks(int generation) const;
    std::map<Combination, CombinationRecord> combinations(int generation) const;
    /// The swarm's positions.
    const std::vector<Combination>& positions(int generation) const;

private:
    void fold(const Born& birth);
    void fold(const Scored& scored);
    void fold(const Died& death);
    void fold(const SwarmMoved& move);
    void fold(const GenerationFinished& finished);
    PipelineRecord& recordOf(PipelineId id);
    bool isFinished(int generation) const { return generation >= 0 && generation < int(m_generations.size()); }
    void countSteps(const PipelineRecord& record, int change);
    /// The `count` fittest of the ids that have a score. Ties go to the simpler pipeline, and then to the older.
    std::vector<PipelineId> fittestOf(const std::vector<PipelineId>& ids, int generation, std::size_t count) const;

    struct SetbackLog
    {
        Died example;
        std::vector<int> generations;
    };

    struct CombinationLog
    {
        std::vector<int> visits;
        std::vector<PipelineId> pipelines;
    };

    Metric m_metric;
    // A deque grows without moving its elements, which would stall a long run's window.
    std::deque<PipelineRecord> m_pipelines;
    std::vector<GenerationRecord> m_generations;
    int m_latestGeneration = -1;
    /// The last survivors, and all born since.
    std::vector<PipelineId> m_contenders;
    /// By id, packed so that any generation's population is found in one quick pass and need not be stored.
    std::vector<int> m_deathGenerations;
    /// How many living pipelines use each operator.
    std::map<const Operator*, int> m_users;
    std::vector<Combination> m_positions;
    std::map<std::tuple<DeathCause, std::string, std::string>, SetbackLog> m_setbacks;
    std::map<Combination, CombinationLog> m_combinations;
};

} // namespace cambium
