// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/sizing.h"

#include "core/operators/encoding.h"
#include "core/optimise/optimiser.h"
#include "core/pipeline/notation.h"
#include "core/run/memory_budget.h"
#include "core/search/presets.h"
#include "core/search/tpot/variation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium {
namespace {

/// Budgets assume this many cores whatever the machine has, so that threads never change a result.
constexpr double assumedCores = 2;
/// TPOT gives a pipeline five minutes for its five folds.
constexpr double untimedFoldSeconds = 60;
/// One fold may take this share of a time limit, and the final fit ten times as much.
constexpr double foldShareOfTime = 1.0 / 40;
constexpr double finalFitInFolds = 10;

Index searchRowsOf(const RunSettings& settings, const Dataset& dataset)
{
    const double share =
        (1 - settings.testFraction) * (1 - settings.monitoringFraction) * settings.subsample.value_or(1);
    return Index(std::ceil(dataset.targets.rows() * share));
}

Shape foldShapeOf(const RunSettings& settings, const Schema& schema, Index searchRows)
{
    return encodedShapeOf(schema, searchRows * (1 - 1.0 / settings.folds));
}

Shape foldShapeOf(const RunSettings& settings, const Dataset& dataset)
{
    return foldShapeOf(settings, dataset.schema, searchRowsOf(settings, dataset));
}

Cost foldCost(const Pipeline& pipeline, const Shape& fold, const RunSettings& settings)
{
    return estimateCost(pipeline, fold, fold.rows / (settings.folds - 1));
}

/// One fold's seconds for some random pipelines of the space, lowest first.
std::vector<double> sampleSeconds(const SearchSpace& space, const RunSettings& settings, const Shape& fold)
{
    const Breeder breeder(space, {});
    Random random(0);
    std::vector<double> seconds(100);
    std::ranges::generate(seconds, [&] { return foldCost(breeder.draw(random, 2).pipeline, fold, settings).seconds; });
    std::ranges::sort(seconds);
    return seconds;
}

/// The work of generation 0, or of as many typical pipelines as there are starters, for one fold.
double firstGenerationSeconds(const RunSettings& settings, const Shape& fold)
{
    const std::vector<std::string> starters = startingPipelines();
    if (!usesStarters(settings)) {
        const std::vector<double> seconds = sampleSeconds(chosenSpace(settings), settings, fold);
        return double(starters.size()) * seconds[seconds.size() * 2 / 3];
    }
    double seconds = 0;
    for (const std::string& starter : starters)
        seconds += std::min(foldCost(parsePipeline(starter), fold, settings).seconds, *settings.foldSeconds);
    return seconds;
}

/// Thins the rows that the search sees until the first generation leaves time for more, and its folds leave memory.
void chooseSubsample(RunSettings& settings, const Dataset& dataset)
{
    constexpr double fewestRows = 1500;
    constexpr double firstGenerationShare = 0.15;
    const auto isTooSlow = [&] {
        return settings.seconds && settings.preset == Preset::Best &&
               settings.folds * firstGenerationSeconds(settings, foldShapeOf(settings, dataset)) >
                   firstGenerationShare * assumedCores * *settings.seconds;
    };
    const auto isTooLarge = [&] {
        const double rowsHeld = double(searchRowsOf(settings, dataset)) * foldsPerScore(settings);
        const double table = heldBytesOf(dataset, 0);
        return 2 * (heldBytesOf(dataset, rowsHeld) - table) > allowedBytesOf(settings) - table;
    };
    for (const double share :
         {1.0, 0.7, 0.5, 0.35, 0.25, 0.15, 0.1, 0.07, 0.05, 0.03, 0.02, 0.01, 0.005, 0.002, 0.001}) {
        settings.subsample = share;
        if (searchRowsOf(settings, dataset) <= fewestRows || !(isTooSlow() || isTooLarge()))
            break;
    }
}

/// About how many pipelines the time allows. The same in every fitness mode, so that modes can be compared.
double affordablePipelines(const RunSettings& settings, const Dataset& dataset)
{
    const SearchSpace space = affordableSpace(settings, dataset.schema, searchRowsOf(settings, dataset));
    std::vector<double> seconds = sampleSeconds(space, settings, foldShapeOf(settings, dataset));
    for (double& each : seconds)
        each = each > *settings.foldSeconds ? 0 : each;
    const double mean = std::max(std::reduce(seconds.begin(), seconds.end()) / double(seconds.size()), 1e-5);
    return *settings.seconds * assumedCores / (settings.folds * mean);
}

int choosePopulation(const RunSettings& settings, const Dataset& dataset)
{
    const int published = settings.method == Method::NiaAml ? 20 : settings.method == Method::NiaAml2 ? 15 : 100;
    if (!settings.seconds || (settings.preset != Preset::Best && settings.method != Method::NiaAml2))
        return published;
    constexpr double generationsWanted = 40;
    const double perGeneration = affordablePipelines(settings, dataset) / generationsWanted;
    // NiaAMLv2's generation is a swarm of swarms.
    if (settings.method == Method::NiaAml2)
        return int(std::clamp(std::sqrt(2 * perGeneration), smallestSwarm + 1.0, double(published)));
    return int(std::clamp(perGeneration, double(startingPipelines().size()), 100.0));
}

int chooseInnerEvaluations(const RunSettings& settings, const Dataset& dataset)
{
    constexpr int published = 300;
    if (!settings.seconds)
        return settings.preset == Preset::Paper ? published : 100;
    // Many short visits, as a visit continues where the last one ended.
    constexpr double outerRoundsWanted = 20;
    const double perVisit = affordablePipelines(settings, dataset) / (outerRoundsWanted * *settings.population);
    return int(std::clamp(perVisit, 1.0, double(published)));
}

} // namespace

Shape encodedShapeOf(const Schema& schema, double rows)
{
    return {rows, mostEncodedColumns(schema), double(schema.classes.size())};
}

int foldsPerScore(const RunSettings& settings)
{
    return settings.folds * (settings.fitness == FitnessMode::Repeated ? settings.repeats : 1);
}

bool usesStarters(const RunSettings& settings)
{
    return settings.preset == Preset::Best && settings.method != Method::Random && !settings.space &&
           settings.pipelineTemplate.empty();
}

std::vector<Index> sampleOfRows(const Targets& targets, std::span<const Index> rows, double share, Seed seed)
{
    const Targets classesOnly{targets.take(rows).labels, targets.classCount};
    return withinRows(holdOut(classesOnly, 1 - share, seed), rows).training;
}

void fitToBudget(RunSettings& settings, const Dataset& dataset)
{
    if (!settings.foldSeconds) {
        // However short the time, the quickest pipelines must get through, if their final fit can end within it.
        const double quickest = sampleSeconds(chosenSpace(settings), settings, foldShapeOf(settings, dataset))[5];
        settings.foldSeconds = settings.seconds
                                   ? std::max(*settings.seconds * foldShareOfTime,
                                              std::min(quickest * 1.5, *settings.seconds / finalFitInFolds))
                                   : untimedFoldSeconds;
    }
    if (!settings.subsample)
        chooseSubsample(settings, dataset);
    if (!settings.population)
        settings.population = choosePopulation(settings, dataset);
    if (settings.method == Method::NiaAml2) {
        const int wanted =
            settings.innerEvaluations ? *settings.innerEvaluations : chooseInnerEvaluations(settings, dataset);
        const int wholeRounds = (wanted + *settings.population - 1) / *settings.population;
        settings.innerEvaluations = wholeRounds * *settings.population;
    }
}

SearchSpace affordableSpace(const RunSettings& resolved, const Schema& schema, Index searchRows)
{
    const Shape fold = foldShapeOf(resolved, schema, searchRows);
    SearchSpace space = chosenSpace(resolved);
    for (OperatorRange& range : space.operators) {
        const std::vector<Parameter>& parameters = range.op->parameters;
        const int budget = int(std::ranges::find(parameters, "evaluations", &Parameter::name) - parameters.begin());
        if (budget == int(parameters.size()) || std::ranges::count(range.dimensions, budget, &Dimension::parameter) > 0)
            continue;
        Pipeline step(*range.op, {Pipeline()});
        for (const int evaluations : {300, 100, 30}) {
            if (foldCost(step, fold, resolved).seconds > *resolved.foldSeconds / 20)
                step.values[budget] = evaluations;
        }
        if (step.values[budget] != parameters[budget].defaultValue)
            range.dimensions.push_back({budget, {step.values[budget]}});
    }
    return space;
}

std::optional<Failure> refusalOf(const Pipeline& pipeline, const RunPlan& plan, const Shape& fold)
{
    const RunSettings& settings = plan.settings;
    const auto finalRows = double(plan.trainingRows.size());
    const Cost once = foldCost(pipeline, fold, settings);
    const Cost final = foldCost(pipeline, {finalRows, fold.columns, fold.classes}, settings);
    // This cap holds on any machine, so that an ample one gives the same run as any other.
    if (final.bytes > std::max(2e9, 8 * sizeof(float) * finalRows * fold.columns))
        return Failure{final.heaviestStep->name, Phrase::tr("It would need too much memory.")};
    if (once.seconds > *settings.foldSeconds || final.seconds > finalFitInFolds * *settings.foldSeconds)
        return Failure{final.heaviestStep->name, Phrase::tr("It would take too long for this search’s time limit.")};
    if (once.bytes > memoryBudgetOf(plan).fitBytes || final.bytes > memoryBudgetOf(plan, finalRows).fitBytes)
        return Failure{final.heaviestStep->name, Phrase::tr("It would need more memory than this search may use.")};
    return std::nullopt;
}

} // namespace cambium
