// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/fitness_policy.h"

namespace cambium {

std::vector<Fold> FitnessPolicy::foldsFor(int generation, const Targets& targets, std::span<const Index> rows) const
{
    const Targets chosen = targets.take(rows);
    std::vector<Fold> all;
    for (int repeat = 0; repeat < (mode == FitnessMode::Repeated ? repeats : 1); ++repeat) {
        std::optional<Seed> order;
        if (shuffle || repeat > 0 || (changesFolds() && generation > 0))
            order = deriveSeed(deriveSeed(seedFor(generation), "rows"), repeat);
        for (Fold& fold : makeFolds(chosen, folds, order))
            all.push_back(withinRows(std::move(fold), rows));
    }
    return all;
}

} // namespace cambium
