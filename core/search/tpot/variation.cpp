// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/tpot/variation.h"

#include "core/base/error.h"
#include "core/pipeline/notation.h"

#include <QStringList>

#include <algorithm>

namespace cambium {
namespace {

/// The positions of the nodes that are not leaves, from `first` on.
std::vector<int> stepPositions(const Pipeline& pipeline, int first)
{
    const std::vector<const Pipeline*> nodes = pipeline.nodes();
    std::vector<int> positions;
    for (int at = first; at < int(nodes.size()); ++at) {
        if (!nodes[at]->isLeaf())
            positions.push_back(at);
    }
    return positions;
}

int anyNodeBelowRoot(Random& random, const Pipeline& pipeline)
{
    return 1 + random.below(pipeline.nodes().size() - 1);
}

bool fillsSlot(const Operator& op, const QString& slot)
{
    const char* kind = op.kind == OperatorKind::Classifier ? "Classifier"
                       : op.kind == OperatorKind::Selector ? "Selector"
                                                           : "Transformer";
    return slot.compare(kind, Qt::CaseInsensitive) == 0 || slot.compare(op.name.c_str(), Qt::CaseInsensitive) == 0;
}

} // namespace

Template parseTemplate(std::string_view text, const SearchSpace& space)
{
    Template chain;
    const QStringList slots = QString::fromUtf8(text).split('-', Qt::SkipEmptyParts);
    for (auto slot = slots.rbegin(); slot != slots.rend(); ++slot) {
        std::vector<const OperatorRange*>& choices = chain.emplace_back();
        for (const OperatorRange& range : space.operators) {
            if (fillsSlot(*range.op, slot->trimmed()))
                choices.push_back(&range);
        }
        if (choices.empty())
            throw Error(Tr::tr("No operator of this search is a “%1”. A template’s steps are Selector, Transformer, "
                               "Classifier or the name of an operator that is switched on.")
                            .arg(*slot));
    }
    if (!chain.empty() && chain.front().front()->op->kind != OperatorKind::Classifier)
        throw Error(Tr::tr("A template must end in a classifier, as Selector-Transformer-Classifier does."));
    if (chain.size() >= mostPipelineNodes)
        throw Error(Tr::tr("A template must have fewer than %1 steps.").arg(mostPipelineNodes));
    return chain;
}

Breeder::Breeder(const SearchSpace& space, Template chain)
    : m_space(space), m_template(std::move(chain)), m_classifiers(space.ofKind(OperatorKind::Classifier))
{}

Proposal Breeder::draw(Random& random, int height) const
{
    if (m_template.empty()) {
        Pipeline input = grow(random, height - 1);
        return {random.pick(m_classifiers)->draw(random, std::move(input))};
    }
    Pipeline pipeline;
    for (auto slot = m_template.rbegin(); slot != m_template.rend(); ++slot)
        pipeline = random.pick(*slot)->draw(random, std::move(pipeline));
    return {std::move(pipeline)};
}

Pipeline Breeder::grow(Random& random, int height) const
{
    Pipeline pipeline;
    for (int step = 0; step < height; ++step)
        pipeline = stepAbove(random, std::move(pipeline));
    return pipeline;
}

Pipeline Breeder::stepAbove(Random& random, Pipeline input) const
{
    // Union is one more choice beside the operators.
    const std::size_t choice = random.below(m_space.operators.size() + 1);
    if (choice < m_space.operators.size())
        return m_space.operators[choice].draw(random, std::move(input));
    Pipeline combined(unionOperator(), {Pipeline(), Pipeline()});
    combined.inputs[random.below(2)] = std::move(input);
    return combined;
}

std::vector<Breeder::Locus> Breeder::parameterLoci(const Pipeline& pipeline) const
{
    const std::vector<const Pipeline*> nodes = pipeline.nodes();
    std::vector<Locus> loci;
    for (int node = 0; node < int(nodes.size()); ++node) {
        if (const OperatorRange* range = m_space.find(*nodes[node]->op)) {
            for (const Dimension& dimension : range->dimensions)
                loci.push_back({node, range, &dimension});
        }
    }
    return loci;
}

std::vector<Variation> Breeder::mutationsFor(const Pipeline& parent) const
{
    if (!m_template.empty())
        return {Variation::Replace};
    if (parent.inputs.front().isLeaf())
        return {Variation::Insert, Variation::Replace};
    return {Variation::Insert, Variation::Replace, Variation::Shrink};
}

int Breeder::replace(Random& random, Pipeline& pipeline) const
{
    std::vector<Locus> loci = parameterLoci(pipeline);
    for (const int node : stepPositions(pipeline, 0))
        loci.push_back({node});
    const Locus locus = random.pick(loci);
    Pipeline& node = *pipeline.nodes()[locus.node];
    if (locus.dimension) {
        locus.range->redraw(node, *locus.dimension, random);
        return locus.node;
    }
    Pipeline input = random.pick(node.inputs);
    if (!m_template.empty())
        node = random.pick(m_template[locus.node])->draw(random, std::move(input));
    else if (locus.node == 0)
        node = random.pick(m_classifiers)->draw(random, std::move(input));
    else
        node = stepAbove(random, std::move(input));
    return locus.node;
}

int Breeder::nudge(Random& random, Pipeline& pipeline) const
{
    const std::vector<Locus> loci = parameterLoci(pipeline);
    if (loci.empty())
        return 0;
    // Settings act together, so the others of that step may move too.
    const Locus chosen = random.pick(loci);
    for (const Dimension& dimension : chosen.range->dimensions) {
        if (&dimension == chosen.dimension || (dimension.grid.empty() && random.chance(0.4)))
            chosen.range->nudge(*pipeline.nodes()[chosen.node], dimension, random);
    }
    return chosen.node;
}

Proposal Breeder::mutate(Random& random, Pipeline pipeline, Variation kind) const
{
    int changed = 0;
    if (kind == Variation::Replace) {
        changed = replace(random, pipeline);
    } else if (kind == Variation::Nudge) {
        changed = nudge(random, pipeline);
    } else if (kind == Variation::Insert) {
        changed = anyNodeBelowRoot(random, pipeline);
        Pipeline& node = *pipeline.nodes()[changed];
        node = stepAbove(random, node);
    } else {
        changed = random.pick(stepPositions(pipeline, 1));
        Pipeline& node = *pipeline.nodes()[changed];
        node = Pipeline(random.pick(node.inputs));
    }
    return {.pipeline = std::move(pipeline), .variation = kind, .changedNode = changed};
}

Proposal Breeder::cross(Random& random, Pipeline pipeline, const Pipeline& donor) const
{
    const std::vector<Locus> ours = parameterLoci(pipeline);
    const std::vector<Locus> theirs = parameterLoci(donor);
    const auto ofType = [](std::vector<Locus> loci, const Dimension* type) {
        std::erase_if(loci, [&](const Locus& locus) { return locus.dimension != type; });
        return loci;
    };
    // Null stands for the type of whole subtrees, which every pair has.
    std::vector<const Dimension*> sharedTypes{nullptr};
    for (const Locus& locus : ours) {
        if (!ofType(theirs, locus.dimension).empty() && std::ranges::count(sharedTypes, locus.dimension) == 0)
            sharedTypes.push_back(locus.dimension);
    }

    int changed = 0;
    if (const Dimension* type = random.pick(sharedTypes)) {
        changed = random.pick(ofType(ours, type)).node;
        const int source = random.pick(ofType(theirs, type)).node;
        pipeline.nodes()[changed]->values[type->parameter] = donor.nodes()[source]->values[type->parameter];
    } else {
        changed = anyNodeBelowRoot(random, pipeline);
        // A template's chain keeps its shape only if the subtree comes from the same depth.
        const int source = m_template.empty() ? anyNodeBelowRoot(random, donor) : changed;
        *pipeline.nodes()[changed] = *donor.nodes()[source];
    }
    return {.pipeline = std::move(pipeline), .variation = Variation::Crossover, .changedNode = changed};
}

bool Breeder::shareAnOperator(const Pipeline& one, const Pipeline& other)
{
    if (one.isLeaf() || other.isLeaf())
        return false;
    const auto holdsOurRoot = [&](const Pipeline* node) { return node->op == one.op; };
    return std::ranges::any_of(other.nodes(), holdsOurRoot) ||
           std::ranges::any_of(one.inputs, [&](const Pipeline& input) { return shareAnOperator(input, other); });
}

bool Breeder::isViable(const Pipeline& pipeline)
{
    const std::vector<const Pipeline*> nodes = pipeline.nodes();
    const auto squares = [](const Pipeline* node) { return node->op->name == "PolynomialFeatures"; };
    // Under TPOT's count of complexity this doubling is free, and a long run would breed trees of nothing else.
    const auto doublesADoubling = [](const Pipeline* node) {
        return node->inputs.size() == 2 && node->complexity() == 0 && node->nodes().size() > 3;
    };
    return std::ranges::none_of(nodes, doublesADoubling) && nodes.size() <= mostPipelineNodes &&
           std::ranges::count_if(nodes, squares) < 2 &&
           std::ranges::none_of(nodes, [](const Pipeline* node) { return node->conflict().has_value(); });
}

} // namespace cambium
