// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/quantile.h"
#include "core/operators/columns/columns.h"

#include "core/model/forms/arithmetic.h"
#include "core/model/forms/quantile_map.h"
#include "core/model/forms/structure.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/moments.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace cambium {
namespace {

/// A column with no spread is only shifted.
Fitted scaledBy(std::span<const double> offsets, std::span<const double> spreads)
{
    std::vector<float> divisors = checkedFloats(spreads);
    std::ranges::replace(divisors, 0.0F, 1.0F);
    return {rescale(checkedFloats(offsets), std::move(divisors))};
}

/// scikit-learn takes a range below ten times a double's precision for none.
double rangeOrNone(double range)
{
    return range < 10 * std::numeric_limits<double>::epsilon() ? 0 : range;
}

std::pair<std::vector<float>, std::vector<float>> columnExtremes(MatrixView x)
{
    std::vector<float> lowest(x.row(0).begin(), x.row(0).end());
    std::vector<float> highest = lowest;
    for (Index row = 1; row < x.rows(); ++row) {
        for (Index column = 0; column < x.columns(); ++column) {
            lowest[column] = std::min(lowest[column], x(row, column));
            highest[column] = std::max(highest[column], x(row, column));
        }
    }
    return {std::move(lowest), std::move(highest)};
}

Fitted fitStandard(const Arguments& /*arguments*/, const Training& training)
{
    const Moments& moments = columnMoments(training);
    std::vector<double> deviations = moments.variances;
    for (double& deviation : deviations)
        deviation = std::sqrt(deviation);
    return scaledBy(moments.means, deviations);
}

Fitted fitMinMax(const Arguments& /*arguments*/, const Training& training)
{
    const auto [lowest, highest] = columnExtremes(training.x());
    std::vector<double> ranges(lowest.size());
    for (std::size_t column = 0; column < ranges.size(); ++column)
        ranges[column] = rangeOrNone(double(highest[column]) - lowest[column]);
    return scaledBy(std::vector<double>(lowest.begin(), lowest.end()), ranges);
}

Fitted fitMaxAbs(const Arguments& /*arguments*/, const Training& training)
{
    const auto [lowest, highest] = columnExtremes(training.x());
    std::vector<double> sizes(lowest.size());
    for (std::size_t column = 0; column < sizes.size(); ++column)
        sizes[column] = rangeOrNone(std::max(-lowest[column], highest[column]));
    return scaledBy(std::vector<double>(sizes.size()), sizes);
}

Fitted fitRobust(const Arguments& arguments, const Training& training)
{
    Matrix byColumn = transposed(training.x());
    std::vector<double> medians(byColumn.rows());
    std::vector<double> ranges(byColumn.rows());
    for (Index column = 0; column < byColumn.rows(); ++column) {
        throwIfStopped(training.stop);
        const std::span<float> values = byColumn.row(column);
        if (arguments.flag("with_centering"))
            medians[column] = quantileOf(values, 0.5);
        if (arguments.flag("with_scaling"))
            ranges[column] = rangeOrNone(quantileOf(values, 0.75) - quantileOf(values, 0.25));
    }
    return scaledBy(medians, ranges);
}

Fitted fitSoft(const Arguments& /*arguments*/, const Training& training)
{
    constexpr float bound = 4;
    const Moments& moments = columnMoments(training);
    const auto [lowest, highest] = columnExtremes(training.x());
    std::vector<double> spreads(lowest.size());
    for (std::size_t column = 0; column < spreads.size(); ++column) {
        // By its deviation alone, a rare category's column would tower over the others.
        const double range = double(highest[column]) - lowest[column];
        const double variance = moments.variances[column];
        const double ofTwoValues = (moments.means[column] - lowest[column]) * (highest[column] - moments.means[column]);
        spreads[column] = bound * (variance >= 0.999 * ofTwoValues ? range / 2 : std::sqrt(variance));
    }
    const Index columns = training.x().columns();
    return {chain({scaledBy(moments.means, spreads).form, elementwise(columns, Function::Tanh),
                   rescale(std::vector<float>(columns), std::vector<float>(columns, 1 / bound))})};
}

constexpr Index mostQuantiles = 1000;
constexpr Index mostQuantileRows = 10000;

/// Knots, each with its value.
using BrokenLine = std::vector<std::pair<float, float>>;

/// From a column's values to their ranks. One that several quantiles share gets their middle rank, or 0 or 1 at an end.
BrokenLine rankLine(std::span<const float> sorted)
{
    const Index last = std::min(Index(sorted.size()), mostQuantiles) - 1;
    std::vector<float> quantiles(sorted.begin(), sorted.begin() + last + 1);
    for (Index at = 0; at <= last && quantiles.size() < sorted.size(); ++at)
        quantiles[at] = float(quantileOfSorted(sorted, double(at) / last));
    BrokenLine line;
    for (Index first = 0, end = 0; first <= last; first = end + 1) {
        const float value = quantiles[first];
        for (end = first; end < last && quantiles[end + 1] == value;)
            ++end;
        line.emplace_back(value, double(first) / last);
        if (end > first && first > 0)
            line.emplace_back(value, end == last ? 1 : (first + end) / 2.0 / last);
        if (end > first && end < last)
            line.emplace_back(std::nextafter(value, INFINITY), double(end) / last);
    }
    return line;
}

/// From ranks to the standard normal values that have them, as far out as scikit-learn goes.
BrokenLine bellLine()
{
    constexpr double farthest = 5.1993376;
    constexpr int steps = 128;
    BrokenLine line;
    for (int step = -steps; step <= steps; ++step) {
        const double value = farthest * step / steps;
        line.emplace_back(std::erfc(-value / std::numbers::sqrt2) / 2, value);
    }
    return line;
}

FormPtr quantileMapOf(const std::vector<BrokenLine>& lines)
{
    Matrix knots(Index(lines.size()), Index(std::ranges::max_element(lines, {}, std::ranges::size)->size()));
    Matrix values(knots.rows(), knots.columns());
    for (Index column = 0; column < knots.rows(); ++column) {
        const BrokenLine& line = lines[column];
        for (Index at = 0; at < knots.columns(); ++at)
            std::tie(knots(column, at), values(column, at)) = line[std::min<std::size_t>(at, line.size() - 1)];
    }
    return std::make_shared<QuantileMap>(std::move(knots), std::move(values));
}

Fitted fitQuantiles(const Arguments& arguments, const Training& training)
{
    std::vector<Index> rows = Random(training.seed).permutation(training.x().rows());
    rows.resize(std::min(training.x().rows(), mostQuantileRows));
    Matrix byColumn = transposed(takeRows(training.x(), rows));
    std::vector<BrokenLine> lines(byColumn.rows());
    for (Index column = 0; column < byColumn.rows(); ++column) {
        throwIfStopped(training.stop);
        std::ranges::sort(byColumn.row(column));
        lines[column] = rankLine(byColumn.row(column));
    }
    if (arguments.word("output_distribution") == "uniform")
        return {quantileMapOf(lines)};
    return {chain({quantileMapOf(lines), quantileMapOf(std::vector(lines.size(), bellLine()))})};
}

Fitted fitNormalizer(const Arguments& arguments, const Training& training)
{
    using Norm = NormaliseRows::Norm;
    const std::string_view norm = arguments.word("norm");
    return {normaliseRows(training.x().columns(), norm == "l1" ? Norm::L1 : norm == "l2" ? Norm::L2 : Norm::Max)};
}

} // namespace

decltype(Operator::estimate) estimatePerValue(double fitWork, double applyWork)
{
    return [=](const Arguments&, const Shape& shape) {
        return Estimate{.fitWork = shape.columns * (10 + fitWork * shape.rows),
                        .applyWorkPerRow = 3 + applyWork * shape.columns,
                        .bytes = shape.columns * (32 + 4 * shape.rows),
                        .outputColumns = shape.columns};
    };
}

Operator standardScaler()
{
    return {.name = "StandardScaler",
            .explanation = Phrase::tr("Gives each column a mean of 0 and a standard deviation of 1."),
            .pythonClass = "sklearn.preprocessing.StandardScaler",
            .estimate = estimatePerValue(1, 0.5),
            .fit = fitStandard};
}

Operator minMaxScaler()
{
    return {.name = "MinMaxScaler",
            .explanation = Phrase::tr("Stretches each column to run from 0 to 1."),
            .pythonClass = "sklearn.preprocessing.MinMaxScaler",
            .estimate = estimatePerValue(0.5, 0.5),
            .fit = fitMinMax};
}

Operator maxAbsScaler()
{
    return {.name = "MaxAbsScaler",
            .explanation = Phrase::tr("Divides each column by its largest size, so that zeros stay zeros."),
            .pythonClass = "sklearn.preprocessing.MaxAbsScaler",
            .estimate = estimatePerValue(0.5, 0.5),
            .fit = fitMaxAbs};
}

Operator robustScaler()
{
    return {.name = "RobustScaler",
            .explanation = Phrase::tr("Scales each column by its middle half, which outliers do not move."),
            .parameters = {Parameter::flag("with_centering", true, Phrase::tr("Subtract the median.")),
                           Parameter::flag("with_scaling", true,
                                           Phrase::tr("Divide by the range of the middle half of the values."))},
            .pythonClass = "sklearn.preprocessing.RobustScaler",
            .estimate = estimatePerValue(15, 0.5),
            .fit = fitRobust};
}

Operator softScaler()
{
    return {
        .name = "SoftScaler",
        .explanation = Phrase::tr(
            "Standardises each column, but keeps outliers and rare categories from towering over the other values."),
        .estimate = estimatePerValue(1.5, 2),
        .fit = fitSoft};
}

Operator quantileTransformer()
{
    return {.name = "QuantileTransformer",
            .explanation = Phrase::tr("Replaces each value by its rank within its column."),
            .parameters = {Parameter::word("output_distribution", {"uniform", "normal"},
                                           Phrase::tr("Spread the ranks evenly from 0 to 1, or as a bell curve."))},
            .pythonClass = "sklearn.preprocessing.QuantileTransformer",
            .estimate =
                [](const Arguments&, const Shape& shape) {
                    const double sampled = std::min<double>(shape.rows, mostQuantileRows) * shape.columns;
                    return Estimate{.fitWork = 45 * sampled + 3 * shape.rows,
                                    .applyWorkPerRow = 15 * shape.columns,
                                    .bytes = 16 * sampled + 4 * shape.rows,
                                    .outputColumns = shape.columns};
                },
            .fit = fitQuantiles};
}

Operator normalizer()
{
    return {.name = "Normalizer",
            .explanation = Phrase::tr("Scales each row to size 1, keeping only the proportions of its values."),
            .parameters = {Parameter::word("norm", {"l2", "l1", "max"},
                                           Phrase::tr("A row's size: its length, the sum of its values' sizes, or the "
                                                      "largest of them."))},
            .pythonClass = "sklearn.preprocessing.Normalizer",
            .estimate = estimatePerValue(0, 1.5),
            .fit = fitNormalizer};
}

} // namespace cambium
