// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Turning a pipeline's answers for rows that it did not learn from into honest probabilities and good decisions.

#include "core/scoring/metrics.h"

namespace cambium {

struct Calibrated
{
    /// The power of a Sharpen that gives the least log loss, to two digits.
    double power = 1;
    Matrix probabilities;
};

Calibrated calibrate(std::span<const Label> truth, MatrixView probabilities);

/// Whether the metric scores labels and weighs every kind of mistake, so that a decision rule can be tuned for it.
inline bool rewardsTunedDecisions(Metric metric)
{
    return metric <= Metric::Kappa;
}

// The rule that scores best on a few hundred rows is mostly luck. So these two judge rules against the calibrated
// probabilities more than against the labels.

/// For two classes, the threshold that serves the metric, or else the F1 of the class of interest.
/// Nothing if the likelier class does about as well.
std::optional<double> tunedThreshold(Metric metric, std::span<const Label> truth, MatrixView probabilities,
                                     Label classOfInterest);

/// The `balance` of a Vote that serves the metric.
double tunedBalance(Metric metric, std::span<const Label> truth, MatrixView probabilities,
                    std::span<const Index> classSizes);

/// The probabilities of a Vote with that balance, from those that it gives with none.
Matrix balanced(MatrixView probabilities, std::span<const Index> classSizes, double balance);

} // namespace cambium
