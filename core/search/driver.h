// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/evaluation/evaluator.h"
#include "core/search/control.h"
#include "core/search/fitness_policy.h"
#include "core/search/search.h"

namespace cambium {

/// The counts that end a run. The clock ends one from outside, through its stop token.
struct Budget
{
    std::optional<int> generations;
    std::optional<std::int64_t> evaluations;
    std::optional<std::int64_t> fits;
    /// Generations without progress.
    std::optional<int> patience;
};

struct DriverSetup
{
    const Dataset& dataset;
    std::span<const Index> rows;
    Metric metric = Metric::F1Weighted;
    FitnessPolicy fitness;
    Budget budget;
    MemoryBudget memory;
    /// Whether a newborn that falls far behind on its first folds is spared the others.
    bool races = false;
    StopToken stop;
    /// Why a candidate must not run, if it must not, from the shape of a fold.
    std::function<std::optional<Failure>(const Pipeline&, const Shape&)> refuse;
    /// Scores a generation's best on rows that steer nothing. May be empty.
    std::function<std::optional<double>(const Individual&, const StopToken&)> monitor;
    EventSink onEvent;
    /// Gets the search's state after a generation that ran to its end, at most twice a second. May be empty.
    std::function<void(const std::string&)> onCheckpoint;
};

/// Runs any search in any fitness mode: asks it, scores its batch, tells it, and says all that happened as events.
class Driver
{
public:
    Driver(DriverSetup setup, Search& search, RunControl& control);

    /// Takes up a run from its events up to a finished generation, and the checkpoint made there.
    void restore(std::span<const Event> events, const std::string& checkpoint);
    /// Until the budget is spent or the search is stopped.
    void run();

    const Population& population() const { return m_population; }
    /// Of the last finished generation; its number is -1 before the first.
    const GenerationFinished& progress() const { return m_progress; }
    /// The distinct pipelines that had finished every fold by then.
    std::int64_t scoredCount() const { return m_scoredCount; }
    /// The pipeline to keep, as it stood when that generation finished.
    const std::optional<Individual>& best() const { return m_best; }

private:
    void publish(const Event& event);
    void absorb(const Event& event);
    void noteProgress(const GenerationFinished& finished);
    bool isSpent() const;

    void runGeneration();
    std::vector<PipelineId> admit(Batch batch);
    void score(const std::vector<PipelineId>& contenders);
    std::vector<double> setPace(std::vector<PipelineId>& contenders);
    void evaluate(const std::vector<PipelineId>& ids, const EvaluationOptions& options,
                  const std::function<void(PipelineId, Outcome)>& report);
    bool settleWithoutFitting(const Individual& individual);
    void recordOutcome(PipelineId id, Outcome outcome);
    void buryAllBut(std::vector<PipelineId> kept, DeathCause cause);
    void finishGeneration();
    void abandonGeneration();

    DriverSetup m_setup;
    Search& m_search;
    RunControl& m_control;
    Population m_population;
    std::unique_ptr<Evaluator> m_evaluator;
    GenerationFinished m_progress{.generation = -1};
    /// The generation in progress, with its running totals.
    GenerationFinished m_next;
    std::optional<Individual> m_best;
    std::int64_t m_scoredCount = 0;
    /// What early stopping watches: the best merit that each complexity has reached.
    std::map<int, double> m_records;
    int m_generationsWithoutProgress = 0;
    int m_generationsWithoutFits = 0;
    double m_nextCheckpointSeconds = 0;
};

} // namespace cambium
