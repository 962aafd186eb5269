// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/events.h"
#include "core/search/space.h"

#include <array>

namespace cambium {

/// NiaAML's genotype: three genes pick a selector, a transformer and a classifier, and further genes set their values.
/// A combination of the three is known by one number.
class Components
{
public:
    static constexpr int stages = 3;

    /// The transformer may always be left out; the selector only if `selectorIsOptional` or the space has none.
    Components(SearchSpace space, bool selectorIsOptional);
    Components(const Components&) = delete;
    Components& operator=(const Components&) = delete;

    int combinationCount() const;
    /// From the first three genes.
    int combinationAt(std::span<const double> genes) const;
    /// Three genes that pick the steps of a chain. A stage that it has none of gets its first choice.
    std::vector<double> genesPicking(const Pipeline& chain) const;
    Combination namesOf(int combination) const;

    int geneCount(int combination) const;
    int largestGeneCount() const;
    /// The stages take their genes in turn, and spare ones are ignored.
    Pipeline decode(int combination, std::span<const double> genes) const;

private:
    /// Null for a stage that is left out.
    std::array<const OperatorRange*, stages> rangesOf(int combination) const;

    SearchSpace m_space;
    std::array<std::vector<const OperatorRange*>, stages> m_choices;
};

} // namespace cambium
