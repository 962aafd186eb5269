// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/filters/filters.h"

#include "core/base/quantile.h"
#include "core/model/forms/structure.h"
#include "core/operators/filters/column_scores.h"
#include "core/operators/numeric/distributions.h"
#include "core/operators/numeric/moments.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

Fitted keepWhere(const Training& training, const std::function<bool(Index)>& passes)
{
    std::vector<Index> kept;
    for (Index column = 0; column < training.x().columns(); ++column) {
        if (passes(column))
            kept.push_back(column);
    }
    return {std::make_shared<SelectColumns>(training.x().columns(), std::move(kept))};
}

Parameter scoreParameter()
{
    return Parameter::word("score_func", {"f_classif", "chi2", "mutual_info_classif"},
                           Phrase::tr("How a column is judged: by how far apart its class means are, as counts, or by "
                                      "any kind of link with the class."));
}

/// Finite, so that they can be ordered and interpolated. A column with no score comes last.
std::vector<double> rankingScores(const Arguments& arguments, const Training& training)
{
    const std::string_view name = arguments.word("score_func");
    std::vector<double> scores = name == "f_classif" ? varianceRatios(training)
                                 : name == "chi2"    ? chiSquaredScores(training)
                                                     : mutualInformation(training);
    for (double& score : scores)
        score = std::isnan(score) ? -1 : std::min(score, 1e300);
    return scores;
}

Fitted fitVarianceThreshold(const Arguments& arguments, const Training& training)
{
    const std::vector<double>& variances = columnMoments(training).variances;
    return keepWhere(training, [&](Index column) { return variances[column] > arguments.real("threshold"); });
}

Fitted fitFamilywise(const Arguments& arguments, const Training& training)
{
    const std::vector<double> ratios = varianceRatios(training);
    const Index classes = training.targets.classCount;
    const double limit = arguments.real("alpha") / training.x().columns();
    return keepWhere(training, [&](Index column) {
        return !std::isnan(ratios[column]) &&
               fisherTail(ratios[column], classes - 1, training.x().rows() - classes) < limit;
    });
}

Fitted fitPercentile(const Arguments& arguments, const Training& training)
{
    const int percentile = arguments.integer("percentile");
    const std::vector<double> scores = rankingScores(arguments, training);
    std::vector<double> sorted = scores;
    std::ranges::sort(sorted);
    const double threshold = quantileOfSorted<double>(sorted, (100 - percentile) / 100.0);
    // Columns at the threshold fill what room is left, earliest first.
    auto room = std::ssize(scores) * percentile / 100 - (sorted.end() - std::ranges::upper_bound(sorted, threshold));
    return keepWhere(training, [&](Index column) {
        return scores[column] > threshold || (scores[column] == threshold && room-- > 0);
    });
}

Fitted fitBest(const Arguments& arguments, const Training& training)
{
    const std::vector<double> scores = rankingScores(arguments, training);
    // Of equal scores the later column wins, as in scikit-learn.
    std::vector<std::pair<double, Index>> ranked(scores.size());
    for (Index column = 0; column < std::ssize(scores); ++column)
        ranked[column] = {scores[column], column};
    const auto weakest = ranked.end() - std::min<std::ptrdiff_t>(arguments.integer("k"), std::ssize(ranked));
    std::nth_element(ranked.begin(), weakest, ranked.end());
    return keepWhere(training, [&](Index column) { return std::pair(scores[column], column) >= *weakest; });
}

Estimate filterEstimate(const Shape& shape, double workPerValue, double keptColumns)
{
    return {.fitWork = shape.columns * (200 + workPerValue * shape.rows),
            .applyWorkPerRow = 2 + 0.6 * keptColumns,
            .bytes = 16 * shape.columns * (shape.classes + 3) + 64 * shape.rows,
            .outputColumns = keptColumns};
}

Estimate rankingEstimate(const Arguments& arguments, const Shape& shape, double keptColumns)
{
    const bool sorts = arguments.word("score_func") == "mutual_info_classif";
    return filterEstimate(shape, sorts ? 12 * std::log2(shape.rows) : 2, std::min(keptColumns, shape.columns));
}

} // namespace

Operator varianceThreshold()
{
    return {.name = "VarianceThreshold",
            .kind = OperatorKind::Selector,
            .explanation = Phrase::tr("Drops the columns that hardly vary."),
            .parameters = {Parameter::real("threshold", 0.0, 0, 1e9,
                                           Phrase::tr("A column stays if its variance is above this."))},
            .pythonClass = "sklearn.feature_selection.VarianceThreshold",
            .estimate = [](const Arguments&, const Shape& shape) { return filterEstimate(shape, 1, shape.columns); },
            .fit = fitVarianceThreshold};
}

Operator selectFwe()
{
    return {.name = "SelectFwe",
            .kind = OperatorKind::Selector,
            .explanation = Phrase::tr("Keeps the columns whose class means differ by more than chance explains."),
            .parameters = {Parameter::real("alpha", 0.05, 0, 1,
                                           Phrase::tr("The accepted risk of keeping any column by chance."))},
            .pythonClass = "sklearn.feature_selection.SelectFwe",
            .estimate = [](const Arguments&, const Shape& shape) { return filterEstimate(shape, 2, shape.columns); },
            .fit = fitFamilywise};
}

Operator selectPercentile()
{
    return {.name = "SelectPercentile",
            .kind = OperatorKind::Selector,
            .explanation = Phrase::tr("Keeps a share of the columns: those that say most about the class."),
            .parameters = {scoreParameter(),
                           Parameter::integer("percentile", 10, 1, 100, Phrase::tr("The percentage to keep."))},
            .pythonClass = "sklearn.feature_selection.SelectPercentile",
            .estimate =
                [](const Arguments& arguments, const Shape& shape) {
                    return rankingEstimate(arguments, shape,
                                           std::ceil(shape.columns * arguments.integer("percentile") / 100));
                },
            .fit = fitPercentile};
}

Operator selectKBest()
{
    return {.name = "SelectKBest",
            .kind = OperatorKind::Selector,
            .explanation = Phrase::tr("Keeps a number of columns: those that say most about the class."),
            .parameters = {scoreParameter(),
                           Parameter::integer("k", 10, 1, 1000000,
                                              Phrase::tr("How many to keep. If there are fewer, all stay."))},
            .pythonClass = "sklearn.feature_selection.SelectKBest",
            .estimate = [](const Arguments& arguments,
                           const Shape& shape) { return rankingEstimate(arguments, shape, arguments.integer("k")); },
            .fit = fitBest};
}

} // namespace cambium
