// SPDX-License-Identifier: GPL-3.0-only
#include "core/scoring/metrics.h"

#include "core/scoring/confusion.h"
#include "core/scoring/ranking.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cambium {
namespace {

constexpr MetricInfo metricInfos[]{
    MetricInfo{Metric::F1Weighted, "f1_weighted", Phrase::tr("Weighted F1"),
               Phrase::tr("Balances misses against false alarms, with each class counting by its size.")},
    MetricInfo{Metric::F1Macro, "f1_macro", Phrase::tr("Macro F1"),
               Phrase::tr("Balances misses against false alarms, with rare classes counting as much as common ones.")},
    MetricInfo{Metric::Accuracy, "accuracy", Phrase::tr("Accuracy"),
               Phrase::tr("The share of rows that are predicted correctly.")},
    MetricInfo{Metric::BalancedAccuracy, "balanced_accuracy", Phrase::tr("Balanced accuracy"),
               Phrase::tr("The share of each class that is found, averaged over the classes.")},
    MetricInfo{Metric::Kappa, "kappa", Phrase::tr("Cohen’s kappa"),
               Phrase::tr("How far accuracy exceeds chance: 0 is guessing and 1 is perfect.")},
    MetricInfo{Metric::Precision, "precision", Phrase::tr("Precision"),
               Phrase::tr("Of the rows predicted to be in a class, the share that really are.")},
    MetricInfo{Metric::Recall, "recall", Phrase::tr("Recall"),
               Phrase::tr("Of the rows that really are in a class, the share that is found.")},
    MetricInfo{Metric::RocAuc, "roc_auc", Phrase::tr("ROC AUC"),
               Phrase::tr("How well rows are ranked: 0.5 is guessing and 1 is perfect.")},
    MetricInfo{Metric::AveragePrecision, "average_precision", Phrase::tr("Average precision"),
               Phrase::tr("How pure the top of a ranked list is. It suits a rare class.")},
    MetricInfo{Metric::LogLoss, "log_loss", Phrase::tr("Log loss"),
               Phrase::tr("How far the probabilities are from the truth. Lower is better.")},
};

/// The mean of `value` over the classes, skipping those of no weight.
template <class Weight, class PerClass>
double meanOverClasses(Index classCount, const Weight& weight, const PerClass& value)
{
    double sum = 0;
    double total = 0;
    for (Label label = 0; label < classCount; ++label) {
        if (const double share = weight(label); share > 0) {
            sum += share * value(label);
            total += share;
        }
    }
    return sum / total;
}

/// The value for the class of interest or, with none, the mean weighted by size.
template <class PerClass>
double ofInterest(const ClassTallies& tallies, std::optional<Label> wanted, const PerClass& value)
{
    return wanted ? value(*wanted)
                  : meanOverClasses(
                        tallies.classCount(), [&](Label label) { return tallies.actual(label); }, value);
}

double logLoss(std::span<const Label> truth, MatrixView probabilities)
{
    // scikit-learn's floor for float input, so that one confident mistake is not infinitely bad.
    constexpr float floor = std::numeric_limits<float>::epsilon();
    double sum = 0;
    for (Index row = 0; row < probabilities.rows(); ++row) {
        const float probability = truth[row] < probabilities.columns() ? probabilities(row, truth[row]) : 0;
        sum -= std::log(double(std::clamp(probability, floor, 1 - floor)));
    }
    return sum / probabilities.rows();
}

} // namespace

std::span<const MetricInfo> allMetrics()
{
    return metricInfos;
}

const MetricInfo& infoOf(Metric metric)
{
    return metricInfos[std::size_t(metric)];
}

std::vector<Label> likeliestClasses(MatrixView probabilities)
{
    std::vector<Label> labels(probabilities.rows());
    for (Index row = 0; row < probabilities.rows(); ++row)
        labels[row] = largestAt(probabilities.row(row));
    return labels;
}

double scoreOfTallies(Metric metric, const ClassTallies& tallies, std::optional<Label> classOfInterest)
{
    const Index classCount = tallies.classCount();
    const auto size = [&](Label label) { return tallies.actual(label); };
    const auto f1 = [&](Label label) { return tallies.f1(label); };
    const auto recall = [&](Label label) { return tallies.recall(label); };
    switch (metric) {
    case Metric::F1Weighted:
        return meanOverClasses(classCount, size, f1);
    case Metric::F1Macro:
        return meanOverClasses(
            classCount, [&](Label label) { return size(label) + tallies.predicted(label) > 0; }, f1);
    case Metric::Accuracy:
        return tallies.accuracy();
    case Metric::BalancedAccuracy:
        return meanOverClasses(
            classCount, [&](Label label) { return size(label) > 0; }, recall);
    case Metric::Kappa:
        return tallies.kappa();
    case Metric::Precision:
        return ofInterest(tallies, classOfInterest, [&](Label label) { return tallies.precision(label); });
    case Metric::Recall:
        return ofInterest(tallies, classOfInterest, recall);
    default:
        return NAN;
    }
}

double score(Metric metric, std::span<const Label> truth, MatrixView probabilities, Label classOfInterest,
             std::span<const Label> predicted)
{
    if (truth.empty())
        return NAN;
    if (metric == Metric::LogLoss)
        return logLoss(truth, probabilities);
    // Test rows may hold classes that training never saw, and so have no column.
    const Index classCount = std::max(probabilities.columns(), std::ranges::max(truth) + 1);
    const ClassTallies tallies(truth, predicted.empty() ? likeliestClasses(probabilities) : predicted, classCount);
    const std::optional<Label> wanted = probabilities.columns() == 2 ? std::optional(classOfInterest) : std::nullopt;
    if (metric != Metric::RocAuc && metric != Metric::AveragePrecision)
        return scoreOfTallies(metric, tallies, wanted);
    const auto area = metric == Metric::RocAuc ? areaUnderRoc : averagePrecision;
    return ofInterest(tallies, wanted, [&](Label label) { return area(rankRows(truth, probabilities, label)); });
}

} // namespace cambium
