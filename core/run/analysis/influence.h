// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// What a model does with each of the user's own columns, before any encoding.

#include "core/run/run.h"

namespace cambium {

struct Importance
{
    Index feature = 0;
    /// How much worse the score gets when this column is shuffled, as a mean over the shuffles.
    double loss = 0;
};

/// Permutation importance (Breiman, 2001) on up to 2,000 of `rows`, greatest first.
std::vector<Importance> importancesOf(const RunPlan& plan, const Model& model, std::span<const Index> rows,
                                      const StopToken& stop, const std::function<void(double)>& progress = {});

struct Dependence
{
    /// Cells of the feature: up to 20 quantiles, rising, or its commonest levels, commonest first.
    std::vector<float> values;
    /// A row for each value: the classes' mean probabilities if every row had that value.
    Matrix probabilities;
};

/// Partial dependence (Friedman, 2001) over up to 500 of the training rows.
Dependence dependenceOn(Index feature, const RunPlan& plan, const Model& model, const StopToken& stop);

} // namespace cambium
