// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/niaaml/components.h"

#include <algorithm>

namespace cambium {
namespace {

int genesOf(const OperatorRange* range)
{
    return range ? int(range->dimensions.size()) : 0;
}

} // namespace

Components::Components(SearchSpace space, bool selectorIsOptional)
    : m_space(std::move(space)), m_choices{m_space.ofKind(OperatorKind::Selector),
                                           m_space.ofKind(OperatorKind::Transformer),
                                           m_space.ofKind(OperatorKind::Classifier)}
{
    auto& [selectors, transformers, classifiers] = m_choices;
    if (selectorIsOptional || selectors.empty())
        selectors.insert(selectors.begin(), nullptr);
    transformers.insert(transformers.begin(), nullptr);
}

int Components::combinationCount() const
{
    return int(m_choices[0].size() * m_choices[1].size() * m_choices[2].size());
}

int Components::combinationAt(std::span<const double> genes) const
{
    std::size_t combination = 0;
    for (int stage = 0; stage < stages; ++stage)
        combination = combination * m_choices[stage].size() + choiceAt(genes[stage], m_choices[stage].size());
    return int(combination);
}

std::vector<double> Components::genesPicking(const Pipeline& chain) const
{
    std::vector<double> genes;
    for (const auto& choices : m_choices) {
        const auto chosen = std::ranges::find_if(choices, [&](const OperatorRange* range) {
            return range && std::ranges::count(chain.nodes(), range->op, &Pipeline::op) > 0;
        });
        genes.push_back((double(chosen == choices.end() ? 0 : chosen - choices.begin()) + 0.5) /
                        double(choices.size()));
    }
    return genes;
}

std::array<const OperatorRange*, Components::stages> Components::rangesOf(int combination) const
{
    std::array<const OperatorRange*, stages> ranges{};
    for (int stage = stages - 1; stage >= 0; --stage) {
        const int count = int(m_choices[stage].size());
        ranges[stage] = m_choices[stage][combination % count];
        combination /= count;
    }
    return ranges;
}

Combination Components::namesOf(int combination) const
{
    const auto name = [](const OperatorRange* range) { return range ? range->op->name : std::string(); };
    const auto [selector, transformer, classifier] = rangesOf(combination);
    return {name(selector), name(transformer), name(classifier)};
}

int Components::geneCount(int combination) const
{
    const auto [selector, transformer, classifier] = rangesOf(combination);
    return genesOf(selector) + genesOf(transformer) + genesOf(classifier);
}

int Components::largestGeneCount() const
{
    int count = 0;
    for (const auto& choices : m_choices)
        count += genesOf(std::ranges::max(choices, {}, genesOf));
    return count;
}

Pipeline Components::decode(int combination, std::span<const double> genes) const
{
    Pipeline pipeline;
    for (const OperatorRange* range : rangesOf(combination)) {
        if (range)
            pipeline = range->decode(genes, std::move(pipeline));
        genes = genes.subspan(genesOf(range));
    }
    return pipeline;
}

} // namespace cambium
