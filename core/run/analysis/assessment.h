// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/analysis/predictions.h"

#include <array>

namespace cambium {

/// What the Results page and the report say of one pipeline.
struct Assessment
{
    /// Fitted on the training rows.
    Model model;
    /// For the test rows or, if none were set aside, out of fold for the search's own rows.
    HeldOutRows predictions;
    bool isOnTestRows = false;
    /// Of those predictions, under the model's threshold. NaN if the metric is undefined for them.
    double score = 0;
    Interval interval;
};

/// `fitted`, if given, is the pipeline already fitted on the training rows. Throws Error and Stopped, as do all here.
Assessment assess(const RunPlan& plan, const Pipeline& pipeline, std::optional<Model> fitted, const StopToken& stop);
Assessment withThreshold(Assessment assessment, std::optional<double> threshold, const RunPlan& plan,
                         const StopToken& stop);

/// The four scores of the NiaAML paper's box plots.
constexpr std::array tenFoldMetrics{Metric::Accuracy, Metric::Precision, Metric::F1Weighted, Metric::Kappa};
/// For each of those metrics, a score for each fold, lowest first.
using TenFoldScores = std::array<std::vector<double>, tenFoldMetrics.size()>;

TenFoldScores scoreOnTenFolds(const RunPlan& plan, const Pipeline& pipeline, const StopToken& stop);

/// The test score of a random forest with its default values: what no search at all would give.
std::optional<double> defaultForestScore(const RunPlan& plan, const StopToken& stop);

/// The mean score on the folds that the search used in `generation`: for a pipeline that it scored, the same figure.
double scoreOnFoldsOf(int generation, const RunPlan& plan, const Pipeline& pipeline, const StopToken& stop);

/// The model's pipeline and threshold, fitted again on every row of the dataset, the test rows included.
Model refitOnAllRows(const RunPlan& plan, const Model& model, const StopToken& stop);

/// A plan like this one for another table, which is read with the same column settings and must have those columns.
RunPlan planForNewTable(const RunPlan& plan, const QString& path, const ReadControl& control);

} // namespace cambium
