// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/run.h"

namespace cambium {

/// A pipeline's answers for rows that it did not learn from.
struct HeldOutRows
{
    /// Rows of the plan's dataset.
    std::vector<Index> rows;
    std::vector<Label> truth;
    Matrix probabilities;
};

HeldOutRows predictRows(const RunPlan& plan, const Model& model, std::span<const Index> rows, const StopToken& stop);

/// For each of `folds` folds of the search's rows, the answers of the pipeline fitted without it. Throws Error.
std::vector<HeldOutRows> predictFolds(const RunPlan& plan, const Pipeline& pipeline, int folds, const StopToken& stop);
HeldOutRows pooled(std::span<const HeldOutRows> parts);

/// With the model's threshold, if it has one. NaN if the metric is undefined for these rows.
double scoreOf(Metric metric, const HeldOutRows& predictions, const Model& model);

struct Interval
{
    double low = 0;
    double high = 0;
};

/// The middle 95% of the score over bootstrap resamples of the rows, or of the groups where the table has them.
Interval bootstrapInterval(const RunPlan& plan, const HeldOutRows& predictions, const Model& model,
                           const StopToken& stop);

/// The probability that a class was given beside how often it was right, for rows of similar probability.
struct CalibrationPoint
{
    double predicted = 0;
    double observed = 0;
    Index rows = 0;
};

/// A point for each tenth of the scale that holds a row.
std::vector<CalibrationPoint> calibrationOf(const HeldOutRows& predictions, Label label);

} // namespace cambium
