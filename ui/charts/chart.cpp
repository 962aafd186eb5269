// SPDX-License-Identifier: GPL-3.0-only
#include "ui/charts/chart.h"

#include "core/data/csv_writer.h"
#include "ui/widgets/format.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace cambium {
namespace {

struct Extent
{
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;

    void take(double value)
    {
        if (std::isfinite(value)) {
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
        }
    }
};

Extent extentOf(const Chart& chart, Qt::Orientation orientation)
{
    const bool alongX = orientation == Qt::Horizontal;
    const bool sideways = !chart.y.categories.isEmpty();
    Extent extent;
    for (const Series& series : chart.series) {
        for (const QPointF& point : series.points)
            extent.take(alongX ? point.x() : point.y());
        for (const Box& box : series.boxes) {
            extent.take(alongX ? box.position - 0.5 : box.lowest);
            extent.take(alongX ? box.position + 0.5 : box.highest);
        }
        for (const double value : series.lower)
            extent.take(alongX ? NAN : value);
        if (series.kind == Series::Kind::Bars && alongX == sideways)
            extent.take(0);
    }
    return extent.lowest <= extent.highest ? extent : Extent{0, 1};
}

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `rough`.
double roundStep(double rough)
{
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= rough * 0.999)
            return factor * power;
    }
    return 10 * power;
}

QString tickText(const Axis& axis, double value, double step)
{
    const bool percent = axis.format == Axis::Format::Percent;
    const int decimals = std::max(0, int(std::ceil(-std::log10(percent ? 100 * step : step) - 1e-9)));
    return percent ? formatPercent(value, decimals) : QLocale().toString(value, 'f', decimals);
}

std::optional<QString> categoryAt(const Axis& axis, double value)
{
    const qsizetype position = std::llround(value);
    return position >= 0 && position < axis.categories.size() ? std::optional(axis.categories[position]) : std::nullopt;
}

} // namespace

Marker seriesMarker(int index)
{
    static constexpr std::array markers = {Marker::Dot,     Marker::Square, Marker::Triangle,
                                           Marker::Diamond, Marker::Cross,  Marker::Ring};
    return markers[std::size_t(index) % markers.size()];
}

Qt::PenStyle seriesDashes(int index)
{
    static constexpr std::array dashes = {Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                          Qt::DashDotDotLine};
    return dashes[std::size_t(index) % dashes.size()];
}

bool Chart::isEmpty() const
{
    return std::ranges::all_of(series, [](const Series& one) { return one.points.isEmpty() && one.boxes.empty(); });
}

Scale scaleOf(const Chart& chart, Qt::Orientation orientation, int tickCount)
{
    const Axis& axis = orientation == Qt::Horizontal ? chart.x : chart.y;
    if (!axis.categories.isEmpty()) {
        Scale scale{-0.5, double(axis.categories.size()) - 0.5};
        for (const QString& category : axis.categories)
            scale.ticks.emplace_back(scale.ticks.size(), category);
        return scale;
    }

    const bool whole = axis.format == Axis::Format::Whole;
    const Extent data = extentOf(chart, orientation);
    Scale scale{axis.lowest.value_or(data.lowest), axis.highest.value_or(data.highest)};
    const double magnitude = std::max(std::abs(scale.lowest), std::abs(scale.highest));
    const bool flat = scale.highest - scale.lowest <= 1e-9 * magnitude;
    const double margin = flat ? (whole ? 1 : std::max(0.01, 0.01 * magnitude)) : 0.04 * (scale.highest - scale.lowest);
    if (!axis.lowest && (flat || (scale.lowest != 0 && orientation == Qt::Vertical) || scale.lowest < 0))
        scale.lowest -= margin;
    if (flat || (!axis.highest && (orientation == Qt::Vertical || !whole)))
        scale.highest = std::max(scale.highest, scale.lowest) + margin;

    const double step = std::max(roundStep((scale.highest - scale.lowest) / std::max(tickCount, 2)), whole ? 1.0 : 0.0);
    const auto first = qint64(std::ceil(scale.lowest / step - 1e-9));
    const auto last = qint64(std::floor(scale.highest / step + 1e-9));
    for (qint64 multiple = first; multiple <= last; ++multiple) {
        const double value = double(multiple) * step;
        scale.ticks.emplace_back(std::clamp(value, scale.lowest, scale.highest), tickText(axis, value, step));
    }
    return scale;
}

QString describeValue(const Axis& axis, double value)
{
    if (const auto category = categoryAt(axis, value))
        return *category;
    if (axis.format == Axis::Format::Percent)
        return formatPercent(value, 1);
    return formatNumber(axis.format == Axis::Format::Whole ? std::round(value) : value);
}

QByteArray toCsv(const Chart& chart, qint64* escapedCells)
{
    CsvWriter csv;
    const bool keyed = std::ranges::any_of(chart.series, [](const Series& series) { return !series.keys.empty(); });
    const auto endRow = [&](const QString& key) {
        if (keyed)
            csv.addText(key);
        csv.endRow();
    };
    const auto addCell = [&](const Axis& axis, double value) {
        if (const auto category = categoryAt(axis, value))
            csv.addText(*category);
        else
            csv.addNumber(value);
    };
    const auto addRow = [&](const QString& name, double x, double y, const QString& key = {}) {
        csv.addText(name);
        addCell(chart.x, x);
        addCell(chart.y, y);
        endRow(key);
    };
    for (const QString& heading : {QString("series"), chart.x.name, chart.y.name})
        csv.addText(heading);
    endRow("id");
    for (const Series& series : chart.series) {
        const bool band = series.kind == Series::Kind::Band;
        for (qsizetype i = 0; i < series.points.size(); ++i) {
            const QPointF point = series.points[i];
            if (band)
                addRow(series.name + " (lower)", point.x(), series.lower[i]);
            addRow(band ? series.name + " (upper)" : series.name, point.x(), point.y(),
                   series.keys.empty() ? QString() : QString::number(series.keys[i]));
        }
        for (const Box& box : series.boxes) {
            addRow(series.name + " (lowest)", box.position, box.lowest);
            addRow(series.name + " (lower quartile)", box.position, box.lowerQuartile);
            addRow(series.name + " (median)", box.position, box.median);
            addRow(series.name + " (upper quartile)", box.position, box.upperQuartile);
            addRow(series.name + " (highest)", box.position, box.highest);
        }
    }
    if (escapedCells)
        *escapedCells = csv.escapedCells();
    return csv.take();
}

} // namespace cambium
