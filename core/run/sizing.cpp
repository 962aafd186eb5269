// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/sizing.h"

#include "core/optimise/optimiser.h"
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

/// From the schema alone, so that no value in a test row has a say in the search.
double encodedColumnsOf(const Schema& schema)
{
    double columns = 0;
    for (const Feature& feature : schema.features)
        columns += feature.type == ColumnType::Date ? 4 : std::clamp(double(feature.levels.size()), 1.0, 51.0);
    return columns;
}

Shape foldShapeOf(const RunSettings& settings, const Schema& schema, Index searchRows)
{
    return {searchRows * (1 - 1.0 / settings.folds), encodedColumnsOf(schema), double(schema.classes.size())};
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

/// Halves the rows that the search sees until most pipelines are well within the cap.
void chooseSubsample(RunSettings& settings, const Dataset& dataset)
{
    constexpr double fewestRows = 4000;
    settings.subsample = 1;
    while (settings.seconds && settings.preset == Preset::Best &&
           foldShapeOf(settings, dataset).rows > 2 * fewestRows) {
        const std::vector<double> seconds =
            sampleSeconds(chosenSpace(settings), settings, foldShapeOf(settings, dataset));
        if (seconds[seconds.size() * 2 / 3] < *settings.foldSeconds / 4)
            break;
        *settings.subsample /= 2;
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
    return int(std::clamp(perGeneration, 12.0, 100.0));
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

void fitToBudget(RunSettings& settings, const Dataset& dataset)
{
    if (!settings.foldSeconds) {
        // However short the time, the quickest pipelines must get through, final fit included.
        const double quickest = sampleSeconds(chosenSpace(settings), settings, foldShapeOf(settings, dataset))[5];
        settings.foldSeconds = settings.seconds ? std::max(*settings.seconds * foldShareOfTime,
                                                           std::min(quickest * 1.5, *settings.seconds))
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

std::optional<Failure> refusalOf(const Pipeline& pipeline, const RunSettings& resolved, const Shape& fold,
                                 double finalRows)
{
    const Cost once = foldCost(pipeline, fold, resolved);
    const Cost final = foldCost(pipeline, {finalRows, fold.columns, fold.classes}, resolved);
    const double mostBytes = std::max(2e9, 8 * sizeof(float) * finalRows * fold.columns);
    if (final.bytes > mostBytes)
        return Failure{final.heaviestStep->name, Phrase::tr("It would need too much memory.")};
    if (once.seconds > *resolved.foldSeconds || final.seconds > finalFitInFolds * *resolved.foldSeconds)
        return Failure{final.heaviestStep->name, Phrase::tr("It would take too long for this search’s time limit.")};
    return std::nullopt;
}

} // namespace cambium
