// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/scoring/splits.h"
#include "core/search/options.h"

namespace cambium {

/// All that the fitness modes differ in: which folds each generation is scored on.
struct FitnessPolicy
{
    FitnessMode mode = FitnessMode::Dynamic;
    int folds = 5;
    int repeats = 3;
    /// If false, the first split deals the rows in file order. Any further split has to shuffle, or it would repeat it.
    bool shuffle = true;
    Seed seed = 0;

    /// If so, each generation has a split of its own.
    bool changesFolds() const { return mode == FitnessMode::Dynamic || mode == FitnessMode::Fresh; }
    /// If so, the survivors are scored on that split too (Evans, Xue and Zhang).
    bool rescoresSurvivors() const { return mode == FitnessMode::Dynamic; }
    /// The seed of the generation's split and of the fits on it. Generation 0's is the same in every mode.
    Seed seedFor(int generation) const
    {
        return deriveSeed(deriveSeed(seed, "split"), changesFolds() ? generation : 0);
    }
    /// Folds of `rows`, as rows of the dataset that `targets` describes.
    std::vector<Fold> foldsFor(int generation, const Targets& targets, std::span<const Index> rows) const;
};

} // namespace cambium
