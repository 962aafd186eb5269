// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"
#include "core/operators/trees/rules.h"

namespace cambium::trees {

/// Classification trees that are grown apart and averaged. A single decision tree is a forest of one.
struct Forest
{
    /// The mean of the trees' class shares.
    FormPtr fit(const Training& training) const;
    /// For each column of the matrix, the mean over the trees of its share of their gains. Only `usable` ones are
    /// tried.
    std::vector<double> importances(const Training& training, std::span<const Index> usable) const;

    Rules rules;
    Limits limits;
    Index trees = 1;
    /// Whether each tree draws its rows, and its columns, with replacement.
    bool bootstrap = false;
    bool bootstrapColumns = false;
};

} // namespace cambium::trees
