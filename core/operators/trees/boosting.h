// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"
#include "core/operators/trees/rules.h"

namespace cambium::trees {

/// Boosting on the log loss: a tree per class and round, or one for two classes. Leaves take a Newton step.
struct Booster
{
    enum class Method {
        /// Friedman (2001), as in scikit-learn: trees fit the residuals by least squares.
        Gradient,
        /// Chen and Guestrin (2016), as in XGBoost: cuts weigh rows by the loss's curvature.
        Newton
    };

    /// Gives probabilities.
    FormPtr fit(const Training& training) const;

    Method method = Method::Gradient;
    Rules rules;
    Index rounds = 0;
    double learningRate = 0;
    double subsample = 1;
    /// For Gradient, in rows.
    Limits limits;
    /// For Newton: the least curvature of a leaf, and the L2 penalty on its value.
    double leafCurvature = 0;
    double penalty = 0;
};

/// Stumps on reweighted rows: SAMME or SAMME.R of Zhu, Zou, Rosset and Hastie (2009).
struct AdaBooster
{
    /// Gives probabilities. Throws FitError if the first stump is no better than chance.
    FormPtr fit(const Training& training) const;

    Index rounds = 0;
    double learningRate = 1;
    /// SAMME.R: stumps vote with their class shares.
    bool usesShares = false;
};

} // namespace cambium::trees
