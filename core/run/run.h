// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/model.h"
#include "core/run/settings.h"
#include "core/search/control.h"
#include "core/search/events.h"
#include "core/search/fitness_policy.h"

namespace cambium {

/// All that is fixed at Start. With the events, it is the whole of a run.
struct RunPlan
{
    /// A separate test table's rows follow the table's own.
    std::shared_ptr<const Dataset> dataset;
    /// Resolved.
    RunSettings settings;
    /// Rows of the dataset, in file order. The final fit learns from `trainingRows`; the search sees only `searchRows`
    /// of those.
    std::vector<Index> trainingRows;
    std::vector<Index> searchRows;
    std::vector<Index> monitoringRows;
    std::vector<Index> testRows;
    /// The separate test table's file, if there was one.
    QString testPath;
};

/// Resolves the settings and sets the test rows aside. `test`, if given, has the dataset's schema and takes the place
/// of the test fraction. Throws Error if no search is possible.
RunPlan planRun(std::shared_ptr<const Dataset> dataset, const RunSettings& settings, const Dataset* test = nullptr);

/// What a run found, in figures. The winner is its best single pipeline.
struct RunSummary
{
    /// 0 if no pipeline could be scored, so that the baseline stands in, with no history.
    PipelineId winner = 0;
    std::string pipeline;
    double fitness = 0;
    /// The winner's scores, oldest first.
    std::vector<double> history;
    /// Generations since its birth.
    int age = 0;
    int complexity = 0;
    /// On the test rows, if there are any: the winner, and always answering the commonest class.
    std::optional<double> testScore;
    std::optional<double> baselineScore;
    /// The number of the last finished generation.
    int generations = 0;
    /// Pipelines proposed, distinct ones that finished every fold, and fits of one pipeline on one fold.
    std::int64_t evaluations = 0;
    std::int64_t scored = 0;
    std::int64_t fits = 0;
    double seconds = 0;
    /// With two classes, the winner's decision threshold if one was tuned for the metric.
    std::optional<double> threshold;
    /// The vote that the run delivers in the winner's place, if there is one. It was chosen on the folds that give it
    /// its fitness.
    std::string ensemble;
    std::optional<double> ensembleFitness;
    std::optional<double> ensembleTestScore;

    const std::string& deliveredPipeline() const { return ensemble.empty() ? pipeline : ensemble; }
    std::optional<double> deliveredTestScore() const { return ensemble.empty() ? testScore : ensembleTestScore; }

    bool operator==(const RunSummary&) const = default;
};

struct RunResult
{
    RunSummary summary;
    /// The delivered pipeline, fitted on the training rows.
    Model model;
    /// If the baseline stands in, or the model learnt from fewer rows: why, in translated sentences.
    QString shortfall;
};

struct RunObserver
{
    EventSink onEvent;
    /// The search is over, and the result is being chosen, fitted and tested.
    std::function<void()> onFinalFit;
    /// After a generation's events, at most twice a second: the bytes from which the search can go on.
    std::function<void(const std::string&)> onCheckpoint;
};

/// Where a run had got to: its events up to a finished generation, and the search's state there.
struct Checkpoint
{
    std::vector<Event> events;
    std::string state;
};

/// Searches, then chooses, fits and tests the result. Blocks, so the window calls it from a thread of its own.
/// Throws Stopped if the run was cancelled, and Error if it cannot start or go on.
RunResult executeRun(const RunPlan& plan, RunControl& control, const RunObserver& observer,
                     const Checkpoint* from = nullptr);

/// The folds that the plan's search scores on.
FitnessPolicy fitnessPolicyOf(const RunSettings& settings);
/// Seeds the split whose one fold is the training rows against the test rows.
Seed finalSplitSeed(const RunPlan& plan);
/// From 0 to 1: how near the run is to the first of its limits.
double shareOfBudgetSpent(const RunSettings& resolved, const GenerationFinished& progress, double seconds);
/// Runs `work` with the threads that the settings allow.
void withThreadsOf(const RunSettings& settings, const std::function<void()>& work);

/// Fits any pipeline on some of the plan's rows, with the seed of the final fit. Throws Error and Stopped.
Model fitModel(const RunPlan& plan, const Pipeline& pipeline, std::span<const Index> rows, const StopToken& stop);

/// The model's score on some of the plan's rows; nothing if there are none, or the metric is undefined for them.
std::optional<double> scoreOn(const RunPlan& plan, const Model& model, std::span<const Index> rows,
                              const StopToken& stop = {});
/// Always answers the commonest training class, with the classes' shares as probabilities. It is fitted without
/// encoding the table, as that may be what there was no time or memory for.
Model baselineModel(const RunPlan& plan);
/// The baseline model's test score.
std::optional<double> baselineScore(const RunPlan& plan);

} // namespace cambium
