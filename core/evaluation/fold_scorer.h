// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/evaluation/cache.h"
#include "core/pipeline/fitting.h"
#include "core/scoring/metrics.h"
#include "core/scoring/splits.h"

namespace cambium {

/// What one pipeline did on one fold.
struct FoldResult
{
    double score = 0;
    /// Counts the steps that the cache spared as if they had run.
    double seconds = 0;
    /// For each node in the order of Pipeline::nodes(): the columns that leave it and, for a selector, the schema's
    /// features among them.
    std::vector<Index> columns;
    std::vector<std::vector<Index>> keptFeatures;
    /// For the validation rows, if they were asked for.
    Matrix probabilities;
};

/// A node's output for a fold's training and validation rows.
struct Stage
{
    /// Says what the output is, however it was reached: selectors that keep the same columns give equal keys.
    CacheKey key = 0;
    std::shared_ptr<const Features> training;
    std::shared_ptr<const Matrix> validation;
    double seconds = 0;
};

/// Shared by the folds of one split.
struct FoldCaches
{
    struct RootScore
    {
        double score = 0;
        double seconds = 0;
    };

    explicit FoldCaches(std::size_t bytes) : stages(bytes - bytes / 8), scores(bytes / 8) {}

    Cache<Stage> stages;
    Cache<RootScore> scores;
};

/// Scores pipelines on one fold, reusing the steps that they share. Safe on any thread.
class FoldScorer
{
public:
    FoldScorer(const Dataset& dataset, const Fold& fold, Metric metric, Seed seed, FoldCaches& caches,
               const StopToken& stop);

    Shape trainingShape() const { return m_fitter.shape(); }
    Index validationRows() const { return Index(m_truth.size()); }

    /// Throws StepFailure and Stopped.
    FoldResult run(const Pipeline& pipeline, bool keepsProbabilities, const StopToken& stop) const;

private:
    std::shared_ptr<const Stage> stageOf(const Pipeline& node, FoldResult& result, const StopToken& stop) const;
    Stage computeStage(const Pipeline& node, CacheKey key, std::span<const std::shared_ptr<const Stage>> inputs,
                       const StopToken& stop) const;
    Matrix predict(const Pipeline& root, const Stage& input, const StopToken& stop) const;

    Fitter m_fitter;
    Metric m_metric;
    Label m_classOfInterest;
    std::vector<Label> m_truth;
    std::shared_ptr<const Stage> m_leaf;
    FoldCaches& m_caches;
};

} // namespace cambium
