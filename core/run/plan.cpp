// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "core/base/sequence.h"
#include "core/evaluation/evaluator.h"
#include "core/model/forms/encode.h"
#include "core/model/forms/structure.h"
#include "core/operators/registry.h"
#include "core/pipeline/notation.h"
#include "core/run/run.h"
#include "core/run/sizing.h"
#include "core/scoring/splits.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

std::shared_ptr<const Dataset> withTestRows(const Dataset& dataset, const Dataset& test)
{
    auto joined = std::make_shared<Dataset>(dataset);
    joined->cells = Matrix(dataset.cells.rows() + test.cells.rows(), dataset.cells.columns());
    std::ranges::copy(test.cells.values(), std::ranges::copy(dataset.cells.values(), joined->cells.data()).out);
    Targets& targets = joined->targets;
    targets.labels.insert(targets.labels.end(), test.targets.labels.begin(), test.targets.labels.end());
    // To any later split of all the rows, the test rows are one more group, and come after the others.
    for (std::vector<Index>* keys : {&targets.groups, &targets.times}) {
        if (!keys->empty())
            keys->resize(targets.labels.size(), std::ranges::max(*keys) + 1);
    }
    return joined;
}

Fold setAside(const Targets& targets, std::span<const Index> rows, double fraction, Seed seed)
{
    return withinRows(holdOut(targets.take(rows), fraction, seed), rows);
}

/// With a third class the metrics of the class of interest would become means, so the test table would steer the
/// search.
void requireMetricKeepsItsMeaning(const Dataset& dataset, Metric metric)
{
    const std::vector<Index> sizes = dataset.targets.classSizes();
    const bool usesClassOfInterest = metric >= Metric::Precision && metric <= Metric::AveragePrecision;
    if (usesClassOfInterest && sizes.size() > 2 && std::ranges::count(sizes, 0) == std::ssize(sizes) - 2)
        throw Error(
            Tr::tr(
                "Only the test table has the class “%1”, and this score is for the two classes of the training table. "
                "Correct or remove those rows, or choose another score.")
                .arg(dataset.schema.classes.last()));
}

} // namespace

RunPlan planRun(std::shared_ptr<const Dataset> dataset, const RunSettings& settings, const Dataset* test)
{
    RunSettings asked = settings;
    if (test) {
        asked.testFraction = 0;
        requireMetricKeepsItsMeaning(*dataset, settings.metric);
    }
    RunPlan plan{.settings = resolve(asked, *dataset)};
    const Targets& targets = dataset->targets;
    const Seed seed = settings.seed;

    Fold tested = setAside(targets, sequenceOf(targets.rows()), asked.testFraction, deriveSeed(seed, "test"));
    Fold monitored = setAside(targets, tested.training, asked.monitoringFraction, deriveSeed(seed, "monitoring"));
    plan.testRows = test ? sequenceOf(test->targets.rows(), targets.rows()) : std::move(tested.validation);
    plan.monitoringRows = std::move(monitored.validation);
    plan.trainingRows = std::move(monitored.training);

    plan.searchRows = sampleOfRows(targets, plan.trainingRows, *plan.settings.subsample, deriveSeed(seed, "sample"));

    const Targets searched = targets.take(plan.searchRows);
    if (std::ranges::count_if(searched.classSizes(), [](Index size) { return size > 0; }) < 2)
        throw Error(Tr::tr("The rows left for training hold only one class. Set fewer rows aside, or add rows."));
    requireFolds(makeFolds(searched, settings.folds, seed));
    plan.testPath = test ? test->path : QString();
    plan.dataset = test ? withTestRows(*dataset, *test) : std::move(dataset);
    return plan;
}

Model fitModel(const RunPlan& plan, const Pipeline& pipeline, std::span<const Index> rows, const StopToken& stop)
{
    try {
        const Fitter fitter(*plan.dataset, rows, deriveSeed(finalSplitSeed(plan), 0), stop);
        return {plan.dataset->schema, toText(pipeline), fitter.fit(pipeline, stop)};
    } catch (const StepFailure& failure) {
        throw Error(describe(Failure{failure.step().name, failure.reason()}));
    }
}

Seed finalSplitSeed(const RunPlan& plan)
{
    return deriveSeed(plan.settings.seed, "final");
}

std::optional<double> scoreOn(const RunPlan& plan, const Model& model, std::span<const Index> rows,
                              const StopToken& stop)
{
    const Matrix probabilities = model.probabilities(takeRows(plan.dataset->cells, rows), stop);
    const double value = score(plan.settings.metric, plan.dataset->targets.take(rows).labels, probabilities,
                               model.schema.classOfInterest, model.decideAll(probabilities));
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

Model baselineModel(const RunPlan& plan)
{
    const Dataset& dataset = *plan.dataset;
    const Features nothing(Matrix(Index(plan.trainingRows.size()), 1, 0));
    const Pipeline pipeline(*findOperator("Baseline"), {Pipeline()});
    const Fitted fitted =
        pipeline.op->fit(pipeline.arguments(), {nothing, dataset.targets.take(plan.trainingRows), 0, {}});
    const auto firstColumn = std::make_shared<Encode>(dataset.cells.columns(), std::vector<Encode::Output>(1));
    return {dataset.schema, toText(pipeline), chain({firstColumn, fitted.form})};
}

std::optional<double> baselineScore(const RunPlan& plan)
{
    return scoreOn(plan, baselineModel(plan), plan.testRows);
}

} // namespace cambium
