// SPDX-License-Identifier: GPL-3.0-only
#include "core/evaluation/fold_scorer.h"

#include "core/base/stopwatch.h"
#include "core/data/dataset.h"
#include "core/model/forms/structure.h"
#include "core/pipeline/notation.h"
#include "core/pipeline/vote.h"

#include <set>

namespace cambium {
namespace {

using StagePtr = std::shared_ptr<const Stage>;

CacheKey keyOfStep(const Pipeline& node, std::span<const StagePtr> inputs)
{
    CacheKey key = std::hash<std::string>()(node.op->name + argumentText(node));
    for (const StagePtr& input : inputs)
        key = deriveSeed(key, input->key);
    return key;
}

std::size_t bytesOf(const Stage& stage)
{
    // Learners hang bins and other summaries on the training matrix, of about its own size.
    return 2 * stage.training->values().bytes() + stage.validation->bytes();
}

std::vector<Index> featuresAmong(const std::vector<ColumnOrigin>& origins)
{
    std::set<Index> features;
    for (const ColumnOrigin& origin : origins)
        features.insert(origin.feature);
    return {features.begin(), features.end()};
}

} // namespace

FoldScorer::FoldScorer(const Dataset& dataset, const Fold& fold, Metric metric, Seed seed, FoldCaches& caches,
                       const StopToken& stop)
    : m_fitter(dataset, fold.training, seed, stop), m_metric(metric), m_classOfInterest(dataset.schema.classOfInterest),
      m_truth(dataset.targets.take(fold.validation).labels), m_caches(caches)
{
    const FittedNode& leaf = m_fitter.leaf();
    auto validation = std::make_shared<Matrix>(leaf.form->apply(takeRows(dataset.cells, fold.validation), stop));
    m_leaf = std::make_shared<Stage>(Stage{seed, leaf.output, std::move(validation)});
}

FoldResult FoldScorer::run(const Pipeline& pipeline, bool keepsProbabilities, const StopToken& stop) const
{
    FoldResult result{.columns = {Index(m_fitter.shape().classes)}, .keptFeatures = {{}}};
    // A vote is fitted whole, as no search breeds one.
    const StagePtr input = isVote(pipeline) ? m_leaf : stageOf(pipeline.inputs.front(), result, stop);
    const CacheKey key = keyOfStep(pipeline, {&input, 1});
    auto root = keepsProbabilities || isVote(pipeline) ? nullptr : m_caches.scores.find(key);
    if (!root) {
        const Stopwatch watch;
        Matrix probabilities = predict(pipeline, *input, stop);
        root = std::make_shared<FoldCaches::RootScore>(
            FoldCaches::RootScore{score(m_metric, m_truth, probabilities, m_classOfInterest), watch.seconds()});
        m_caches.scores.insert(key, root, 0);
        if (keepsProbabilities)
            result.probabilities = std::move(probabilities);
    }
    result.score = root->score;
    result.seconds += root->seconds;
    return result;
}

StagePtr FoldScorer::stageOf(const Pipeline& node, FoldResult& result, const StopToken& stop) const
{
    const std::size_t position = result.columns.size();
    result.columns.emplace_back();
    result.keptFeatures.emplace_back();
    std::vector<StagePtr> inputs;
    for (const Pipeline& input : node.inputs)
        inputs.push_back(stageOf(input, result, stop));

    StagePtr stage = m_leaf;
    if (!node.isLeaf() && !m_fitter.hasOneClass()) {
        const CacheKey key = keyOfStep(node, inputs);
        stage = m_caches.stages.find(key);
        if (!stage) {
            stage = std::make_shared<Stage>(computeStage(node, key, inputs, stop));
            m_caches.stages.insert(key, stage, bytesOf(*stage));
        }
    }
    result.seconds += stage->seconds;
    result.columns[position] = stage->validation->columns();
    if (node.op->kind == OperatorKind::Selector)
        result.keptFeatures[position] = featuresAmong(stage->training->origins());
    return stage;
}

Stage FoldScorer::computeStage(const Pipeline& node, CacheKey key, std::span<const StagePtr> inputs,
                               const StopToken& stop) const
{
    const Stopwatch watch;
    const Stage& input = *inputs.front();
    if (node.op->kind == OperatorKind::Combiner) {
        const Stage& right = *inputs.back();
        const std::vector<MatrixView> sides{*input.validation, *right.validation};
        return {key, unite(*input.training, *right.training), std::make_shared<Matrix>(joinColumns(sides)),
                watch.seconds()};
    }

    const FittedNode fitted = m_fitter.fitStep(node, input.training, stop);
    if (fitted.output == input.training)
        return {input.key, input.training, input.validation, watch.seconds()};

    const auto* selection = dynamic_cast<const SelectColumns*>(fitted.form.get());
    if (selection) {
        // With the count, or keeping no column would have the key of keeping them all.
        key = deriveSeed(input.key, selection->columns().size());
        for (const Index column : selection->columns())
            key = deriveSeed(key, column);
        // Another selector may have kept these columns already, and its learners' bins come with them.
        if (const StagePtr twin = m_caches.stages.find(key))
            return {key, twin->training, twin->validation, watch.seconds()};
    }
    auto validation = std::make_shared<Matrix>(fitted.form->apply(*input.validation, stop));
    requireFinite(*node.op, *validation);
    Stage stage{key, fitted.output, std::move(validation), watch.seconds()};
    if (selection)
        m_caches.stages.insert(key, std::make_shared<Stage>(stage), bytesOf(stage));
    return stage;
}

Matrix FoldScorer::predict(const Pipeline& root, const Stage& input, const StopToken& stop) const
{
    const FormPtr form =
        isVote(root) ? chain(m_fitter.fitSteps(root, stop)) : m_fitter.fitRoot(root, *input.training, stop);
    Matrix probabilities = form->apply(*input.validation, stop);
    requireFinite(*root.op, probabilities);
    return probabilities;
}

} // namespace cambium
