// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/analysis/assessment.h"

#include "core/base/error.h"
#include "core/base/sequence.h"
#include "core/data/reading.h"
#include "core/evaluation/evaluator.h"
#include "core/pipeline/notation.h"

namespace cambium {
namespace {

/// What the columns are for carries over. How the file is written is worked out afresh, as it may differ.
ReadOptions columnSettingsOf(const Dataset& dataset)
{
    ReadOptions options = dataset.options;
    options.format = FileFormat::Unknown;
    options.separator.reset();
    options.skipLines.reset();
    options.sheet.clear();
    options.ignored.clear();
    options.used.clear();
    options.types.clear();
    options.target = dataset.schema.target;
    if (dataset.schema.classes.size() == 2)
        options.positive = dataset.schema.classes[dataset.schema.classOfInterest];
    for (const Feature& feature : dataset.schema.features) {
        options.used.append(feature.name);
        options.types[feature.name] = feature.type;
    }
    return options;
}

/// Drops the columns that the first table did not have, or did not use.
void keepOnlyFeatures(Dataset& dataset, const QStringList& names)
{
    std::vector<Index> columns;
    std::vector<Feature> features;
    for (const QString& name : names) {
        const auto found = std::ranges::find_if(dataset.schema.features, [&](const Feature& feature) {
            return feature.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (found == dataset.schema.features.end())
            throw Error(Tr::tr("The pipeline needs the column “%1”, which “%2” lacks or leaves empty.")
                            .arg(name, dataset.name));
        columns.push_back(Index(found - dataset.schema.features.begin()));
        features.push_back(*found);
    }
    dataset.cells = takeColumns(dataset.cells, columns);
    dataset.schema.features = std::move(features);
}

} // namespace

Assessment assess(const RunPlan& plan, const Pipeline& pipeline, std::optional<Model> fitted, const StopToken& stop)
{
    Assessment assessment{fitted ? std::move(*fitted) : fitModel(plan, pipeline, plan.trainingRows, stop)};
    assessment.isOnTestRows = !plan.testRows.empty();
    assessment.predictions = assessment.isOnTestRows ? predictRows(plan, assessment.model, plan.testRows, stop)
                                                     : pooled(predictFolds(plan, pipeline, plan.settings.folds, stop));
    const std::optional<double> threshold = assessment.model.threshold;
    return withThreshold(std::move(assessment), threshold, plan, stop);
}

Assessment withThreshold(Assessment assessment, std::optional<double> threshold, const RunPlan& plan,
                         const StopToken& stop)
{
    assessment.model.threshold = threshold;
    assessment.score = scoreOf(plan.settings.metric, assessment.predictions, assessment.model);
    assessment.interval = bootstrapInterval(plan, assessment.predictions, assessment.model, stop);
    return assessment;
}

TenFoldScores scoreOnTenFolds(const RunPlan& plan, const Pipeline& pipeline, const StopToken& stop)
{
    const std::vector<HeldOutRows> folds = predictFolds(plan, pipeline, 10, stop);
    TenFoldScores scores;
    for (std::size_t at = 0; at < scores.size(); ++at) {
        for (const HeldOutRows& fold : folds)
            scores[at].push_back(
                score(tenFoldMetrics[at], fold.truth, fold.probabilities, plan.dataset->schema.classOfInterest));
        std::ranges::sort(scores[at]);
    }
    return scores;
}

std::optional<double> defaultForestScore(const RunPlan& plan, const StopToken& stop)
{
    if (plan.testRows.empty())
        return std::nullopt;
    return scoreOn(plan, fitModel(plan, parsePipeline("RandomForest(data)"), plan.trainingRows, stop), plan.testRows,
                   stop);
}

double scoreOnFoldsOf(int generation, const RunPlan& plan, const Pipeline& pipeline, const StopToken& stop)
{
    const FitnessPolicy policy = fitnessPolicyOf(plan.settings);
    Evaluator evaluator(*plan.dataset, policy.foldsFor(generation, plan.dataset->targets, plan.searchRows),
                        plan.settings.metric, policy.seedFor(generation), {}, stop);
    Outcome outcome;
    evaluator.evaluate(std::vector{&pipeline}, {}, stop,
                       [&](Index /*position*/, Outcome only) { outcome = std::move(only); });
    if (outcome.failure)
        throw Error(describe(*outcome.failure));
    return outcome.result.score;
}

Model refitOnAllRows(const RunPlan& plan, const Model& model, const StopToken& stop)
{
    std::vector<Index> rows = sequenceOf(plan.dataset->cells.rows());
    Model refitted = fitModel(plan, parsePipeline(model.pipeline), rows, stop);
    refitted.threshold = model.threshold;
    return refitted;
}

RunPlan planForNewTable(const RunPlan& plan, const QString& path, const ReadControl& control)
{
    const ReadOptions options = columnSettingsOf(*plan.dataset);
    auto dataset = std::make_shared<Dataset>(readDataset(path, options, control));
    keepOnlyFeatures(*dataset, options.used);
    RunSettings settings = plan.settings;
    settings.monitoringFraction = 0;
    if (settings.testFraction == 0 && !plan.testRows.empty())
        settings.testFraction = RunSettings().testFraction;
    return planRun(dataset, settings);
}

} // namespace cambium
