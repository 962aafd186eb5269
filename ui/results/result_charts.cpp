// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/result_charts.h"

#include "core/base/error.h"
#include "core/base/quantile.h"
#include "core/base/sequence.h"
#include "core/scoring/ranking.h"
#include "ui/results/result_tables.h"
#include "ui/widgets/format.h"

namespace cambium {
namespace {

Axis shareAxis(const QString& name)
{
    return {.name = name, .format = Axis::Format::Percent, .lowest = 0, .highest = 1};
}

Series guideLine(const QString& name, QPointF from, QPointF to)
{
    return {.name = name, .colour = theme::faint, .points = {from, to}, .dashes = Qt::DashLine, .width = 1};
}

/// A few hundred points, which is as many as a screen can tell apart.
template <class Place>
Series curveThrough(const std::vector<Cut>& cuts, const QString& name, QPointF start, const Place& place)
{
    Series curve{.name = name, .points = {start}};
    for (std::size_t at = 0; at + 1 < cuts.size(); at += 1 + cuts.size() / 400)
        curve.points.append(place(cuts[at]));
    curve.points.append(place(cuts.back()));
    return curve;
}

double calledAt(const Cut& cut)
{
    return cut.truePositives + cut.falsePositives;
}

void drawRoc(Chart& chart, const std::vector<Cut>& cuts)
{
    const Cut all = cuts.back();
    const auto place = [&](const Cut& cut) {
        return QPointF(double(cut.falsePositives) / all.falsePositives, double(cut.truePositives) / all.truePositives);
    };
    chart.series = {curveThrough(cuts, Tr::tr("area %1").arg(formatScore(areaUnderRoc(cuts))), {0, 0}, place),
                    guideLine(Tr::tr("guessing"), {0, 0}, {1, 1})};
}

void drawPrecisionRecall(Chart& chart, const std::vector<Cut>& cuts)
{
    const auto place = [&](const Cut& cut) {
        return QPointF(double(cut.truePositives) / cuts.back().truePositives, cut.truePositives / calledAt(cut));
    };
    const double share = place(cuts.back()).y();
    chart.series = {curveThrough(cuts, Tr::tr("average %1").arg(formatScore(averagePrecision(cuts))),
                                 {0, place(cuts.front()).y()}, place),
                    guideLine(Tr::tr("guessing"), {0, share}, {1, share})};
}

void drawCalibration(Chart& chart, const std::vector<CalibrationPoint>& points)
{
    Series observed{.name = Tr::tr("observed"), .marker = Marker::Dot};
    for (const CalibrationPoint& point : points)
        observed.points.append({point.predicted, point.observed});
    chart.series = {observed, guideLine(Tr::tr("perfect"), {0, 0}, {1, 1})};
}

void drawGains(Chart& chart, const std::vector<Cut>& cuts)
{
    const auto place = [&](const Cut& cut) {
        return QPointF(calledAt(cut), double(cut.truePositives) / cuts.back().truePositives);
    };
    const double rows = calledAt(cuts.back());
    // The first whole cut that reaches a fifth of the rows, so that the sentence is exact even among ties.
    const QPointF quoted =
        place(*std::ranges::find_if(cuts, [&](const Cut& cut) { return calledAt(cut) >= rows / 5; }));
    const QString sentence =
        formatCount(qint64(quoted.x()), Tr::tr("the top %1 row catches %2"), Tr::tr("the top %1 rows catch %2"))
            .arg(formatPercent(quoted.y()));
    Series curve = curveThrough(cuts, Tr::tr("ranked by the model"), {0, 0}, place);
    curve.inLegend = false;
    chart.x.highest = rows;
    chart.series = {curve,
                    {.kind = Series::Kind::Points,
                     .name = sentence,
                     .colour = theme::highlight,
                     .points = {quoted},
                     .markerSize = 8},
                    guideLine(Tr::tr("guessing"), {0, 0}, {rows, 1})};
}

/// Of two classes the one of interest; of more, those that the column moves most.
std::vector<Label> classesToDraw(const Dependence& dependence, const Schema& schema)
{
    constexpr std::size_t mostLines = 6;
    if (schema.classes.size() == 2)
        return {schema.classOfInterest};
    const Matrix byClass = transposed(dependence.probabilities);
    std::vector<Label> labels = sequenceOf(byClass.rows());
    std::ranges::stable_sort(labels, {}, [&](Label label) {
        return std::ranges::min(byClass.row(label)) - std::ranges::max(byClass.row(label));
    });
    labels.resize(std::min(labels.size(), mostLines));
    std::ranges::sort(labels);
    return labels;
}

} // namespace

std::array<Chart, 4> curveCharts(const Assessment& assessment, Label label)
{
    std::array<Chart, 4> charts{{
        {Tr::tr("ROC curve"), shareAxis(Tr::tr("False alarms")), shareAxis(Tr::tr("Found"))},
        {Tr::tr("Precision and recall"), shareAxis(Tr::tr("Found (recall)")), shareAxis(Tr::tr("Precision"))},
        {Tr::tr("Calibration"), shareAxis(Tr::tr("Probability given")), shareAxis(Tr::tr("Really so"))},
        {Tr::tr("Cumulative gains"),
         {Tr::tr("Rows taken, likeliest first"), Axis::Format::Whole, 0},
         shareAxis(Tr::tr("Found"))},
    }};
    const HeldOutRows& predictions = assessment.predictions;
    const std::vector<Cut> cuts = rankRows(predictions.truth, predictions.probabilities, label);
    if (std::isnan(areaUnderRoc(cuts))) {
        for (Chart& chart : charts)
            chart.placeholder =
                Tr::tr("This needs rows both in and out of “%1”.").arg(assessment.model.schema.classes[label]);
        return charts;
    }
    drawRoc(charts[0], cuts);
    drawPrecisionRecall(charts[1], cuts);
    drawCalibration(charts[2], calibrationOf(predictions, label));
    drawGains(charts[3], cuts);
    return charts;
}

std::array<Chart, tenFoldMetrics.size()> tenFoldCharts(const QStringList& names,
                                                       const std::vector<TenFoldScores>& scores)
{
    std::array<Chart, tenFoldMetrics.size()> charts;
    for (std::size_t at = 0; at < charts.size(); ++at) {
        const QString title = infoOf(tenFoldMetrics[at]).title.translated();
        Series boxes{.kind = Series::Kind::Boxes, .name = title, .inLegend = false};
        for (const TenFoldScores& pipeline : scores) {
            const auto quantile = [&](double share) { return quantileOfSorted<double>(pipeline[at], share); };
            boxes.boxes.push_back(
                {double(boxes.boxes.size()), quantile(0), quantile(0.25), quantile(0.5), quantile(0.75), quantile(1)});
        }
        charts[at] = {title,
                      {.name = Tr::tr("Pipeline"), .categories = names, .titled = false},
                      {.name = title, .titled = false},
                      {boxes}};
    }
    return charts;
}

Chart importanceChart(const std::vector<Importance>& importances, const RunPlan& plan)
{
    constexpr std::size_t mostBars = 15;
    const QString metric = infoOf(plan.settings.metric).title.translated();
    Chart chart{Tr::tr("Which columns matter"),
                {Tr::tr("%1 lost when the column is shuffled").arg(metric)},
                {.name = Tr::tr("Column"), .titled = false}};
    Series bars{.kind = Series::Kind::Bars, .name = metric, .inLegend = false};
    for (std::size_t rank = std::min(importances.size(), mostBars); rank-- > 0;) {
        bars.points.append({importances[rank].loss, double(chart.y.categories.size())});
        bars.keys.push_back(importances[rank].feature);
        chart.y.categories.append(plan.dataset->schema.features[importances[rank].feature].name);
    }
    chart.series = {bars};
    return chart;
}

Chart dependenceChart(const Dependence& dependence, Index feature, const Schema& schema)
{
    const Feature& column = schema.features[feature];
    Chart chart{
        Tr::tr("Effect of %1").arg(column.name), {column.name}, {Tr::tr("Mean probability"), Axis::Format::Percent}};
    if (dependence.values.empty())
        return chart;
    // Levels and dates are named down the side, where long names have room.
    const bool named = column.type != ColumnType::Numeric;
    if (named) {
        std::swap(chart.x, chart.y);
        chart.x.lowest = 0;
        chart.y.titled = false;
        for (auto value = dependence.values.rbegin(); value != dependence.values.rend(); ++value)
            chart.y.categories.append(cellText(column, *value));
    }
    const Index steps = dependence.probabilities.rows();
    const std::vector<Label> labels = classesToDraw(dependence, schema);
    const Series::Kind kind = !named               ? Series::Kind::Line
                              : labels.size() == 1 ? Series::Kind::Bars
                                                   : Series::Kind::Points;
    for (const Label label : labels) {
        const int look = int(chart.series.size());
        Series series{.kind = kind,
                      .name = schema.classes[label],
                      .colour = theme::seriesColour(look),
                      .dashes = seriesDashes(look),
                      .marker = kind == Series::Kind::Bars ? Marker::None : seriesMarker(look),
                      .markerSize = named ? 9.0 : 5.0};
        for (Index step = 0; step < steps; ++step) {
            const double probability = dependence.probabilities(step, label);
            series.points.append(named ? QPointF(probability, steps - 1 - step)
                                       : QPointF(dependence.values[step], probability));
        }
        chart.series.push_back(std::move(series));
    }
    return chart;
}

} // namespace cambium
