// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/memory.h"
#include "core/evaluation/fold_scorer.h"
#include "core/pipeline/cost.h"

namespace cambium {

/// Why a pipeline has no score.
struct Failure
{
    /// Empty if no one step is to blame.
    std::string step;
    Phrase reason;
};

/// A translated sentence.
QString describe(const Failure& failure);
/// What a `std::bad_alloc` in a fit counts as.
Failure outOfMemory();

/// What one pipeline did on all the folds of a split.
struct Outcome
{
    std::optional<Failure> failure;
    /// The score is the mean over the folds where the metric is defined, and the seconds are their sum.
    /// The columns are those of the first fold.
    FoldResult result;
    /// The folds up to and including the one where it failed or was outrun.
    int fits = 0;
    /// It fell below a bar, so it has no result.
    bool isOutrun = false;
    /// One for each fold; NaN where the metric is undefined.
    std::vector<double> foldScores;
    /// For each fold's validation rows, if they were asked for.
    std::vector<Matrix> probabilities;
};

/// What is left for fitting, once the table and its encoded folds are held.
struct MemoryBudget
{
    std::size_t cacheBytes = 0;
    /// For all the fits in flight, by their estimates.
    double fitBytes = std::numeric_limits<double>::infinity();
};

struct EvaluationOptions
{
    enum class Order {
        /// Keeps the threads busy to the end.
        LongestFirst,
        /// Gives the most results if the batch is cut short.
        CheapestFirst,
        AsGiven
    };

    Order order = Order::AsGiven;
    /// A pipeline is outrun if its mean merit over the first fold is below the first bar, over two below the second,
    /// and so on.
    std::vector<double> bars;
    bool keepsProbabilities = false;
};

/// Scores batches of pipelines on one split, on all threads. Outcomes depend on neither the threads nor the cache.
class Evaluator
{
public:
    /// Encodes each fold. `folds` must not be empty, and fold `n` fits with `deriveSeed(seed, n)`.
    Evaluator(const Dataset& dataset, const std::vector<Fold>& folds, Metric metric, Seed seed,
              const MemoryBudget& memory, const StopToken& stop);

    /// The shape of the largest training fold, once encoded.
    Shape foldShape() const { return m_largest->trainingShape(); }
    int foldCount() const { return int(m_folds.size()); }
    /// The estimate for one fold.
    Cost costOf(const Pipeline& pipeline) const;

    /// Calls `report` with each pipeline's position and outcome as it finishes, one call at a time. Throws Stopped.
    void evaluate(std::span<const Pipeline* const> pipelines, const EvaluationOptions& options, const StopToken& stop,
                  const std::function<void(Index, Outcome)>& report);

private:
    std::vector<Index> schedule(std::span<const Pipeline* const> pipelines, EvaluationOptions::Order order) const;

    Metric m_metric;
    FoldCaches m_caches;
    MemoryGate m_gate;
    std::vector<std::unique_ptr<FoldScorer>> m_folds;
    const FoldScorer* m_largest = nullptr;
};

} // namespace cambium
