// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/optimise/optimiser_kind.h"
#include "core/scoring/metrics.h"
#include "core/search/options.h"
#include "core/search/space.h"

#include <QStringList>

namespace cambium {

struct Dataset;

/// What the user asks of a run. resolve() fills in what is left open.
struct RunSettings
{
    Method method = Method::Tpot;
    FitnessMode fitness = FitnessMode::Dynamic;
    Preset preset = Preset::Best;
    Metric metric = Metric::F1Weighted;
    /// Replaces the preset's operators and ranges.
    std::optional<SearchSpace> space;
    Ensembling ensemble = Ensembling::Auto;

    // The budget: the run ends at the first limit that it reaches. With none it takes 60 seconds.
    std::optional<double> seconds;
    /// Generations after the first, random one.
    std::optional<int> generations;
    /// Pipelines proposed; for NiaAMLv2, evaluations of the outer swarm.
    std::optional<std::int64_t> evaluations;
    /// Fits of one pipeline on one fold, survivors' included. It makes budgets equal across fitness modes.
    std::optional<std::int64_t> fits;
    /// Ends the run after this many generations without progress.
    std::optional<int> earlyStop;

    std::optional<int> population;
    /// TPOT: the share of children made by crossover. Mutation makes the others.
    double crossoverRate = 0.1;
    /// TPOT: a fixed chain of kinds or operator names, such as `Selector-Transformer-Classifier`.
    std::string pipelineTemplate;
    OptimiserKind optimiser = OptimiserKind::ParticleSwarm;
    OptimiserKind innerOptimiser = OptimiserKind::ParticleSwarm;
    /// NiaAMLv2: pipelines proposed for each evaluation of the outer swarm.
    std::optional<int> innerEvaluations;

    int folds = 5;
    /// Splits per score under repeated fitness.
    int repeats = 3;
    bool shuffle = true;
    double testFraction = 0.2;
    /// The share of the other rows that only watches the search: each generation's best is scored on them.
    double monitoringFraction = 0;
    /// The share of the training rows that the search sees. The final fit uses them all.
    std::optional<double> subsample;
    /// Candidates estimated to need more than this for one fold are refused.
    std::optional<double> foldSeconds;

    Seed seed = 0;
    /// 0 uses them all. It never changes the result.
    int threads = 0;
    /// For the table, the cache and the fits; 0 takes a share of the machine's. It changes the result only if it is too
    /// little for some candidate, which is then refused.
    int memoryMegabytes = 0;

    bool operator==(const RunSettings&) const = default;
};

/// The user's space, or else the preset's.
SearchSpace chosenSpace(const RunSettings& settings);

/// Never `Auto`.
Ensembling ensemblingOf(const RunSettings& settings);

/// Throws Error if a setting is out of range or contradicts another.
void checkSettings(const RunSettings& settings);

/// Fixes the population, the row sample and the cost caps from the options and the table's shape, and never from the
/// machine. Resolving again changes nothing. Throws Error if the settings contradict each other or the table.
RunSettings resolve(RunSettings settings, const Dataset& dataset);

/// The pipelines that resolved settings will propose, if a count limits them.
std::optional<std::int64_t> impliedEvaluations(const RunSettings& resolved);

/// The options of `cambium-cli search` that differ from the defaults, a word each. A changed space is not among them.
QStringList toArguments(const RunSettings& settings);

} // namespace cambium
