// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The parts of a chart that Qt Charts draws too slowly or not at all: it makes a graphics item of every point.

#include "ui/charts/chart.h"

#include <QRectF>

class QPainter;

namespace cambium {

/// Where a chart's values lie in its scene.
struct Plot
{
    QRectF area;
    Scale x;
    Scale y;
    theme::Scheme scheme = theme::Scheme::Light;

    QPointF place(QPointF value) const;
    bool holds(QPointF value) const { return x.holds(value.x()) && y.holds(value.y()); }
};

QPen penOf(const Series& series);
void paintMarker(QPainter& painter, QPointF centre, Marker marker, double size, const QColor& colour,
                 theme::Scheme scheme);

/// Threads and bars lie beneath the lines, and the other marks on top of them.
enum class Layer { BelowLines, AboveLines };

/// Paints points, threads, bars, boxes and labels. Qt 6.4 writes no clipping to SVG, so what lies outside is skipped.
void paintMarks(QPainter& painter, const Chart& chart, const Plot& plot, Layer layer);

/// The title and the legend: beside each other if they fit, and else the legend wraps below.
class ChartHeading
{
public:
    ChartHeading() = default;
    /// `reserved` is left free at the right end of the title's row.
    ChartHeading(const Chart& chart, double width, double reserved);

    double height() const { return m_height; }
    void paint(QPainter& painter, const Chart& chart, theme::Scheme scheme) const;

private:
    struct Entry
    {
        std::size_t series = 0;
        QPointF corner;
        QString text;
    };

    QString m_title;
    std::vector<Entry> m_entries;
    double m_height = 0;
};

} // namespace cambium
