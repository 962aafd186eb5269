// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/pipeline/pipeline.h"
#include "core/scoring/metrics.h"
#include "core/search/events.h"

#include <map>
#include <unordered_map>

namespace cambium {

/// A living pipeline.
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

    bool hasSeen(const std::string& text) const { return m_firstVerdicts.contains(text); }
    /// The Scored or Died event that answered this text's first evaluation, if one did.
    const std::optional<Event>& firstVerdictOn(const std::string& text) const { return m_firstVerdicts.at(text); }
    /// The distinct pipelines that have finished every fold.
    std::int64_t scoredCount() const { return m_scoredCount; }

private:
    void add(const Born& birth);
    void record(const Scored& scoring);
    void remove(const Died& death);

    Metric m_metric;
    std::map<PipelineId, Individual> m_living;
    std::unordered_map<std::string, PipelineId> m_livingIds;
    std::unordered_map<std::string, std::optional<Event>> m_firstVerdicts;
    PipelineId m_lastId = 0;
    std::int64_t m_scoredCount = 0;
};

} // namespace cambium
