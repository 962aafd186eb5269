// SPDX-License-Identifier: GPL-3.0-only
#include "ui/study/study_charts.h"

#include "core/base/error.h"
#include "core/base/quantile.h"
#include "core/study/statistics.h"
#include "core/study/study_tables.h"

namespace cambium {
namespace {

/// A chart with the tables along its x axis, and an empty series for each arm.
Chart chartByTable(const StudySlice& slice, const QString& title, Series::Kind kind, const Axis& y)
{
    Chart chart{.title = titleAtBudget(title, slice),
                .x = {.name = Tr::tr("Table"), .titled = false},
                .y = y,
                .placeholder = Tr::tr("No search has given this yet.")};
    for (const StudyTable& table : slice.plan().tables)
        chart.x.categories << table.name;
    for (int arm = 0; arm < slice.plan().armCount(); ++arm) {
        chart.series.push_back({.kind = kind,
                                .name = slice.plan().arms[arm].name,
                                .colour = theme::seriesColour(arm),
                                .marker = kind == Series::Kind::Bars ? Marker::None : seriesMarker(arm)});
    }
    return chart;
}

Chart barsByTable(const StudySlice& slice, const QString& title, const Axis& y,
                  const std::function<double(int table, int arm)>& height)
{
    Chart chart = chartByTable(slice, title, Series::Kind::Bars, y);
    // Bars take their width from the gaps between points, so a missing one stays, with no height.
    for (int arm = 0; arm < slice.plan().armCount(); ++arm) {
        for (int table = 0; table < slice.plan().tableCount(); ++table)
            chart.series[arm].points.emplace_back(table, height(table, arm));
    }
    return chart;
}

Axis scoreAxis(const StudySlice& slice)
{
    return {.name = infoOf(slice.plan().metric()).title.translated()};
}

} // namespace

Chart scoreBoxChart(const StudySlice& slice)
{
    Chart chart = chartByTable(slice, Tr::tr("Test scores"), Series::Kind::Boxes, scoreAxis(slice));
    for (int arm = 0; arm < slice.plan().armCount(); ++arm) {
        for (int table = 0; table < slice.plan().tableCount(); ++table) {
            std::vector<double> scores = slice.values(StudyQuantity::TestScore, table, arm);
            const auto at = [&](double share) { return quantileOf<double>(scores, share); };
            if (!scores.empty())
                chart.series[arm].boxes.push_back({double(table), at(0), at(0.25), at(0.5), at(0.75), at(1)});
        }
    }
    return chart;
}

Chart relativeAgeChart(const StudySlice& slice)
{
    const Axis y{
        .name = Tr::tr("Age, as a share of the generations"), .format = Axis::Format::Percent, .titled = false};
    return barsByTable(slice, Tr::tr("Relative age"), y, [&](int table, int arm) {
        return meanOf(slice.values(StudyQuantity::RelativeAge, table, arm));
    });
}

Chart timeRatioChart(const StudySlice& slice)
{
    return barsByTable(slice, Tr::tr("Time, as a multiple of %1").arg(slice.plan().arms.front().name),
                       {.name = Tr::tr("Time ratio"), .titled = false},
                       [&](int table, int arm) { return slice.timeRatio(table, arm); });
}

Chart dominanceChart(const StudySlice& slice)
{
    const StudyPlan& plan = slice.plan();
    Chart chart = chartByTable(slice, Tr::tr("Dominance"), Series::Kind::Points, scoreAxis(slice));
    chart.x = {.name = Tr::tr("Mean steps in the model")};
    std::vector<Series> lines;
    for (int arm = 0; arm < plan.armCount(); ++arm) {
        Series& marks = chart.series[arm];
        marks.markerSize = 8;
        Series line{.kind = Series::Kind::Threads,
                    .name = Tr::tr("%1 to %2").arg(plan.arms.front().name, marks.name),
                    .colour = theme::translucent(marks.colour, 0.6),
                    .width = 1,
                    .inLegend = false};
        for (int table = 0; table < plan.tableCount(); ++table) {
            const std::vector<double> steps = slice.pairedMeans(StudyQuantity::Complexity, table, {0, arm});
            const std::vector<double> scores = slice.pairedMeans(StudyQuantity::TestScore, table, {0, arm});
            if (scores.empty())
                continue;
            marks.points.emplace_back(steps[1], scores[1]);
            marks.keys.push_back(table);
            line.points << QPointF(steps[0], scores[0]) << marks.points.last();
            line.keys.insert(line.keys.end(), 2, table);
            if (arm == 0)
                chart.labels.push_back({marks.points.last(), plan.tables[table].name, theme::muted});
        }
        if (arm > 0)
            lines.push_back(std::move(line));
    }
    chart.series.insert(chart.series.begin(), lines.begin(), lines.end());
    return chart;
}

} // namespace cambium
