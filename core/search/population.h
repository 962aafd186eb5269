// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/pipeline/pipeline.h"
#include "core/scoring/metrics.h"
#include "core/search/events.h"
#include "core/search/recollection.h"

#include <map>
#include <unordered_map>

namespace cambium {

/// A pipeline of the run, and how it has scored.
struct Individual
{
    PipelineId id = 0;
    Pipeline pipeline;
    std::string text;
    int complexity = 0;
    int born = 0;
    /// One for each split that it was scored on, oldest first.
    std::vector<double> scores;
    /// Their mean.
    double fitness = 0;
    /// From its latest scoring.
    double seconds = 0;
    int lastScored = 0;
};

/// What a search knows of its run. It changes only by events, so replaying a run's log restores it.
class Population
{
public:
    explicit Population(Metric metric) : m_metric(metric) {}

    void apply(const Event& event);

    /// Oldest first.
    const std::map<PipelineId, Individual>& living() const { return m_living; }
    const Individual& operator[](PipelineId id) const { return m_living.at(id); }
    /// 0 if no living pipeline has this text.
    PipelineId idOf(const std::string& text) const;
    PipelineId nextId() const { return m_lastId + 1; }

    /// Fitness, turned so that higher is better. Minus infinity for the dead and for those not yet scored.
    double meritOf(PipelineId id) const;
    /// The pipelines that no other beats in both merit and complexity, simplest first, so that the last is the best.
    /// Of equals it takes the smallest tree, and then the oldest.
    std::vector<PipelineId> front() const;

    /// The living, fittest first and then simplest. Those not yet scored are left out.
    std::vector<const Individual*> ranking() const;
    /// Generation 0's pipelines as they were first scored, alive or not, fittest first.
    std::vector<const Individual*> founders() const;

    struct Champion
    {
        /// As it stood at its first win.
        Individual individual;
        int wins = 0;
    };

    /// The pipelines that were the best of a generation, most wins first. Those with the fewest may be forgotten.
    const std::vector<Champion>& champions() const { return m_champions; }

    bool hasSeen(const std::string& text) const { return m_seen.find(text) != nullptr; }
    /// The Scored or Died event that answered this text's first evaluation; null if none did, or it was long ago.
    const Event* firstVerdictOn(const std::string& text) const { return m_firstVerdicts.find(text); }
    /// The distinct pipelines that have finished every fold. One that was forgotten counts again.
    std::int64_t scoredCount() const { return m_scoredCount; }

private:
    void add(const Born& birth);
    void record(const Scored& scoring);
    void remove(const Died& death);
    void crown(const Individual& best);
    std::vector<const Individual*> fittestFirst(const std::map<PipelineId, Individual>& individuals) const;

    Metric m_metric;
    std::map<PipelineId, Individual> m_living;
    std::unordered_map<std::string, PipelineId> m_livingIds;
    std::map<PipelineId, Individual> m_founders;
    std::vector<Champion> m_champions;
    /// Whether each text has finished every fold.
    Recollection<bool> m_seen{100'000};
    Recollection<Event> m_firstVerdicts{10'000};
    PipelineId m_lastId = 0;
    std::int64_t m_scoredCount = 0;
};

} // namespace cambium
