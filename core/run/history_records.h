// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// What a History answers with. The lists in these records are views, valid as long as that History.

#include "core/operators/operator.h"
#include "core/run/scratch_list.h"
#include "core/search/events.h"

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
    ScratchList<LifeScore> scores;
    /// From its first scoring, so that they read the same at every generation. See Scored.
    double seconds = 0;
    std::vector<Index> columns;
    std::vector<std::vector<Index>> keptFeatures;
    std::optional<Died> death;

    ScratchList<LifeScore> scoresUntil(int generation) const;
    /// NaN if it had no score by then.
    double fitnessAt(int generation) const;
    bool diedBy(int generation) const { return death && death->generation <= generation; }
    Combination combination() const;
};

/// The share of a generation's survivors that use an operator, and its highest share up to then.
struct OperatorShare
{
    const Operator* op = nullptr;
    double share = 0;
    double peak = 0;
};

struct GenerationRecord : GenerationFinished
{
    /// The number of pipelines born so far.
    int born = 0;
    /// Of the survivors' fitness; NaN if there are none.
    double bestFitness = 0;
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    /// Every operator that a survivor has used so far.
    std::vector<OperatorShare> operatorShares;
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
    ScratchList<PipelineId> pipelines;
    /// A few of them, in no order, among which is every one that is fitter than all before it.
    std::vector<PipelineId> contenders;
    /// The fittest, and of equals the oldest; 0 if none has a score.
    PipelineId best = 0;
    double bestFitness = 0;
};

// For ScratchList. The bindings stop compiling when a struct gains a member that is not listed.

inline auto partsOf(Born& birth)
{
    auto& [id, generation, pipeline, complexity, variation, parents, changedNode] = birth;
    return std::tie(id, generation, pipeline, complexity, variation, parents, changedNode);
}

inline auto partsOf(Died& death)
{
    auto& [id, generation, cause, step, reason] = death;
    return std::tie(id, generation, cause, step, reason);
}

inline auto partsOf(Combination& combination)
{
    auto& [selector, transformer, classifier] = combination;
    return std::tie(selector, transformer, classifier);
}

inline auto partsOf(PipelineRecord& record)
{
    auto& [birth, steps, scores, seconds, columns, keptFeatures, death] = record;
    return std::tie(birth, steps, scores, seconds, columns, keptFeatures, death);
}

inline auto partsOf(GenerationRecord& record)
{
    auto& [generation, best, front, evaluations, fits, seconds, monitoringScore] =
        static_cast<GenerationFinished&>(record);
    return std::tie(generation, best, front, evaluations, fits, seconds, monitoringScore, record.born,
                    record.bestFitness, record.lowerQuartile, record.median, record.upperQuartile,
                    record.operatorShares);
}

} // namespace cambium
