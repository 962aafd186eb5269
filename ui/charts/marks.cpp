// SPDX-License-Identifier: GPL-3.0-only
#include "ui/charts/marks.h"

#include <QPainter>
#include <QSet>

#include <cmath>

namespace cambium {
namespace {

constexpr double titleHeight = 22;
constexpr double legendRowHeight = 17;
constexpr double swatchWidth = 18;

QFont titleFont()
{
    return theme::font(14, QFont::DemiBold);
}

QFont legendFont()
{
    return theme::font(11);
}

Marker markerOf(const Series& series)
{
    return series.kind == Series::Kind::Points && series.marker == Marker::None ? Marker::Dot : series.marker;
}

void paintPoints(QPainter& painter, const Series& series, const Plot& plot)
{
    // A marker on top of another changes little, so a dense cloud costs no more than the plot has room for.
    constexpr double cellSize = 2;
    QSet<std::pair<int, int>> taken;
    for (const QPointF& point : series.points) {
        if (!plot.holds(point))
            continue;
        const QPointF centre = plot.place(point);
        const qsizetype before = taken.size();
        taken.insert({int(centre.x() / cellSize), int(centre.y() / cellSize)});
        if (taken.size() > before)
            paintMarker(painter, centre, markerOf(series), series.markerSize, series.colour, plot.scheme);
    }
}

void paintThreads(QPainter& painter, const Series& series, const Plot& plot)
{
    QList<QLineF> lines;
    for (qsizetype i = 1; i < series.points.size(); ++i) {
        if (series.keys[i] == series.keys[i - 1] && plot.holds(series.points[i]) && plot.holds(series.points[i - 1]))
            lines.emplace_back(plot.place(series.points[i - 1]), plot.place(series.points[i]));
    }
    painter.setPen(penOf(series));
    painter.drawLines(lines);
}

/// The part of a position's width that the `index`th of `count` neighbouring bars or boxes takes.
std::pair<double, double> laneOf(int index, int count, double spacing)
{
    const double width = 0.76 * spacing / count;
    const double start = -0.38 * spacing + index * width;
    return {start + 0.04 * width, start + 0.96 * width};
}

void paintBars(QPainter& painter, const Series& series, const Plot& plot, bool sideways, int index, int count)
{
    const auto turned = [&](QPointF point) { return sideways ? point.transposed() : point; };
    double spacing = series.points.size() > 1 ? HUGE_VAL : 1;
    for (qsizetype i = 1; i < series.points.size(); ++i)
        spacing = std::min(spacing, std::abs(turned(series.points[i] - series.points[i - 1]).x()));
    const auto [from, to] = laneOf(index, count, spacing);
    for (const QPointF& point : series.points) {
        const QPointF top = turned(point);
        const QRectF bar(plot.place(turned({top.x() + from, 0})), plot.place(turned({top.x() + to, top.y()})));
        if (std::isfinite(top.y()))
            painter.fillRect(bar.normalized() & plot.area, series.colour);
    }
}

void paintBoxes(QPainter& painter, const Series& series, const Plot& plot, int index, int count)
{
    const auto [from, to] = laneOf(index, count, 1);
    for (const Box& box : series.boxes) {
        const double left = plot.place({box.position + from, 0}).x();
        const double right = plot.place({box.position + to, 0}).x();
        const double middle = (left + right) / 2;
        const double half = std::min(28.0, (right - left) / 2 - 1);
        const auto at = [&](double offset, double value) {
            return QPointF(middle + offset, plot.place({0, value}).y());
        };
        painter.setPen(QPen(series.colour, 1.2));
        painter.setBrush(theme::translucent(series.colour, 0.16));
        painter.drawRect(QRectF(at(-half, box.upperQuartile), at(half, box.lowerQuartile)));
        painter.drawLines(QList<QLineF>{{at(0, box.highest), at(0, box.upperQuartile)},
                                        {at(0, box.lowerQuartile), at(0, box.lowest)},
                                        {at(-half / 2, box.highest), at(half / 2, box.highest)},
                                        {at(-half / 2, box.lowest), at(half / 2, box.lowest)}});
        painter.setPen(QPen(series.colour, 2.4, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(at(-half, box.median), at(half, box.median));
        paintMarker(painter, at(0, box.median), series.marker, series.markerSize + 1, series.colour, plot.scheme);
    }
}

void paintLabels(QPainter& painter, const Chart& chart, const Plot& plot)
{
    painter.setFont(theme::font(11, QFont::Medium));
    QList<QRectF> taken;
    for (const ChartLabel& label : chart.labels) {
        if (!plot.holds(label.point))
            continue;
        const QPointF anchor = plot.place(label.point);
        QRectF box(anchor + QPointF(7, -19), QSizeF(painter.fontMetrics().horizontalAdvance(label.text) + 6, 15));
        if (box.right() > plot.area.right())
            box.moveRight(anchor.x() - 4);
        box.moveTop(std::max(box.top(), plot.area.top() - 6));
        for (const QRectF& other : taken) {
            if (box.intersects(other))
                box.moveTop(other.bottom() + 1);
        }
        taken << box;
        painter.fillRect(box, theme::translucent(theme::shade(theme::surface, plot.scheme), 0.8));
        painter.setPen(label.colour);
        painter.drawText(box, Qt::AlignCenter, label.text);
    }
}

void paintSwatch(QPainter& painter, const Series& series, QPointF centre, theme::Scheme scheme)
{
    const QPointF half(swatchWidth / 2, 0);
    const QRectF patch(centre - QPointF(7, 4.5), QSizeF(14, 9));
    if (series.kind == Series::Kind::Line || series.kind == Series::Kind::Threads) {
        painter.setPen(penOf(series));
        painter.drawLine(centre - half, centre + half);
    } else if (series.kind != Series::Kind::Points) {
        painter.fillRect(patch, theme::translucent(series.colour, series.kind == Series::Kind::Bars ? 1 : 0.25));
    }
    paintMarker(painter, centre, markerOf(series), std::max(5.0, series.markerSize), series.colour, scheme);
}

} // namespace

QPointF Plot::place(QPointF value) const
{
    return {area.left() + area.width() * (value.x() - x.lowest) / (x.highest - x.lowest),
            area.bottom() - area.height() * (value.y() - y.lowest) / (y.highest - y.lowest)};
}

QPen penOf(const Series& series)
{
    return {series.colour, series.width, series.dashes, Qt::FlatCap, Qt::RoundJoin};
}

void paintMarker(QPainter& painter, QPointF centre, Marker marker, double size, const QColor& colour,
                 theme::Scheme scheme)
{
    const double radius = size / 2;
    const auto at = [&](double right, double down) { return centre + radius * QPointF(right, down); };
    const bool hollow = marker == Marker::Ring || marker == Marker::Cross;
    painter.setPen(hollow ? QPen(colour, size < 6 ? 1 : 1.4) : QPen(Qt::NoPen));
    painter.setBrush(hollow ? theme::shade(theme::surface, scheme) : colour);
    switch (marker) {
    case Marker::None:
        break;
    case Marker::Dot:
    case Marker::Ring:
        painter.drawEllipse(centre, radius, radius);
        break;
    case Marker::Square:
        painter.drawRect(QRectF(at(-0.9, -0.9), at(0.9, 0.9)));
        break;
    case Marker::Triangle:
        painter.drawPolygon(QPolygonF({at(0, -1.2), at(1.15, 0.9), at(-1.15, 0.9)}));
        break;
    case Marker::Diamond:
        painter.drawPolygon(QPolygonF({at(0, -1.25), at(1.25, 0), at(0, 1.25), at(-1.25, 0)}));
        break;
    case Marker::Cross:
        painter.drawLine(at(-1, -1), at(1, 1));
        painter.drawLine(at(-1, 1), at(1, -1));
        break;
    }
}

void paintMarks(QPainter& painter, const Chart& chart, const Plot& plot, Layer layer)
{
    for (auto series = chart.series.begin(); series != chart.series.end(); ++series) {
        const bool below = series->kind == Series::Kind::Threads || series->kind == Series::Kind::Bars;
        if (below != (layer == Layer::BelowLines))
            continue;
        const auto isAlike = [&](const Series& other) { return other.kind == series->kind; };
        const auto index = int(std::count_if(chart.series.begin(), series, isAlike));
        const auto count = int(std::ranges::count_if(chart.series, isAlike));
        if (series->kind == Series::Kind::Threads)
            paintThreads(painter, *series, plot);
        else if (series->kind == Series::Kind::Bars)
            paintBars(painter, *series, plot, !chart.y.categories.isEmpty(), index, count);
        else if (series->kind == Series::Kind::Boxes)
            paintBoxes(painter, *series, plot, index, count);
        if (markerOf(*series) != Marker::None)
            paintPoints(painter, *series, plot);
    }
    if (layer == Layer::AboveLines)
        paintLabels(painter, chart, plot);
}

ChartHeading::ChartHeading(const Chart& chart, double width, double reserved)
{
    constexpr double gap = 12;
    const QFontMetricsF titleMetrics(titleFont());
    const QFontMetricsF metrics(legendFont());
    m_title = titleMetrics.elidedText(chart.title, Qt::ElideRight, width - reserved);
    m_height = chart.title.isEmpty() ? 0 : titleHeight;

    QPointF next(0, m_height);
    for (std::size_t i = 0; i < chart.series.size() && !chart.isEmpty(); ++i) {
        if (!chart.series[i].inLegend || chart.series[i].name.isEmpty())
            continue;
        const QString text = metrics.elidedText(chart.series[i].name, Qt::ElideRight, std::min(width - 24, 260.0));
        const double entryWidth = swatchWidth + 4 + metrics.horizontalAdvance(text);
        if (next.x() > 0 && next.x() + entryWidth > width)
            next = {0, next.y() + legendRowHeight};
        m_entries.push_back({i, next, text});
        next.rx() += entryWidth + gap;
    }
    if (m_entries.empty())
        return;
    const double start = width - reserved - next.x() + gap;
    if (next.y() == m_height && start > titleMetrics.horizontalAdvance(m_title) + gap) {
        for (Entry& entry : m_entries)
            entry.corner = {start + entry.corner.x(), (titleHeight - legendRowHeight) / 2};
        m_height = titleHeight;
    } else {
        m_height = next.y() + legendRowHeight;
    }
}

void ChartHeading::paint(QPainter& painter, const Chart& chart, theme::Scheme scheme) const
{
    constexpr int flags = Qt::AlignVCenter | int(Qt::TextDontClip) | int(Qt::TextSingleLine);
    painter.setFont(titleFont());
    painter.setPen(theme::shade(theme::text, scheme));
    painter.drawText(QRectF(0, 0, 1, titleHeight), flags, m_title);
    painter.setFont(legendFont());
    for (const Entry& entry : m_entries) {
        paintSwatch(painter, chart.series[entry.series], entry.corner + QPointF(swatchWidth, legendRowHeight) / 2,
                    scheme);
        painter.setPen(theme::shade(theme::muted, scheme));
        painter.drawText(QRectF(entry.corner + QPointF(swatchWidth + 4, 0), QSizeF(1, legendRowHeight)), flags,
                         entry.text);
    }
}

} // namespace cambium
