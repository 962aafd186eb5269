// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"
#include "core/base/phrase.h"

#include <optional>
#include <string_view>
#include <vector>

namespace cambium {

class ClassTallies;

enum class Metric {
    F1Weighted,
    F1Macro,
    Accuracy,
    BalancedAccuracy,
    Kappa,
    Precision,
    Recall,
    RocAuc,
    AveragePrecision,
    LogLoss
};

struct MetricInfo
{
    Metric metric;
    /// As on the command line and in files.
    std::string_view name;
    Phrase title;
    Phrase explanation;
};

std::span<const MetricInfo> allMetrics();
const MetricInfo& infoOf(Metric metric);

/// Scores always travel on their natural scale. This turns one so that higher is better, for comparing.
inline double merit(Metric metric, double score)
{
    return metric == Metric::LogLoss ? -score : score;
}

std::vector<Label> likeliestClasses(MatrixView probabilities);

/// Scores a probability per row and class. With two classes, precision, recall and the ranking metrics refer to
/// `classOfInterest`; with more they are means over the classes, weighted by size. Labels are `predicted` if given, and
/// else the likeliest classes. NaN if the metric is undefined, as the ranking metrics are when one class is alone.
double score(Metric metric, std::span<const Label> truth, MatrixView probabilities, Label classOfInterest,
             std::span<const Label> predicted = {});

/// The same for a metric that needs only labels; NaN for the others. Pass no class of interest for a weighted mean.
double scoreOfTallies(Metric metric, const ClassTallies& tallies, std::optional<Label> classOfInterest);

} // namespace cambium
