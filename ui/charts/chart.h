// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// A chart as a plain value. Pages describe their charts so; ChartView shows them and ChartScene draws them.
// All text is plain text.

#include "ui/widgets/theme.h"

#include <QImage>
#include <QPointF>
#include <QStringList>

#include <optional>
#include <vector>

namespace cambium {

enum class Marker { None, Dot, Ring, Square, Triangle, Diamond, Cross };

/// A marker and a dash pattern for each of several series, so that they differ in greyscale too.
Marker seriesMarker(int index);
Qt::PenStyle seriesDashes(int index);

/// The five numbers of a box plot, at a position on the x axis.
struct Box
{
    double position = 0;
    double lowest = 0;
    double lowerQuartile = 0;
    double median = 0;
    double upperQuartile = 0;
    double highest = 0;
};

struct Series
{
    enum class Kind {
        Line,
        /// The area between `points` and `lower`.
        Band,
        Points,
        /// Many thin lines: neighbouring points are joined where they have the same key.
        Threads,
        /// From zero to each point. They lie sideways if the y axis has categories.
        Bars,
        Boxes
    };

    Kind kind = Kind::Line;
    /// For the legend, the tooltip and the CSV file.
    QString name;
    QColor colour = theme::accent;
    /// Points that are not finite are left out.
    QList<QPointF> points;
    std::vector<double> lower;
    std::vector<Box> boxes;
    /// If not empty, what a click on each point picks.
    std::vector<int> keys;
    Qt::PenStyle dashes = Qt::SolidLine;
    double width = 2;
    /// Points get dots if this is left at None.
    Marker marker = Marker::None;
    double markerSize = 6;
    bool inLegend = true;
};

struct Axis
{
    enum class Format { Number, Whole, Percent };

    /// For the CSV file and tooltips, and beside the axis if `titled`.
    QString name;
    Format format = Format::Number;
    /// An end that is left open fits the data.
    std::optional<double> lowest;
    std::optional<double> highest;
    /// Names for the positions 0, 1, 2 and so on.
    QStringList categories;
    bool titled = true;
};

/// Text beside a point.
struct ChartLabel
{
    QPointF point;
    QString text;
    QColor colour = theme::text;
};

struct Chart
{
    QString title;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<ChartLabel> labels;
    /// Stretched over the whole plot, beneath the series.
    QImage backdrop;
    /// Shown in place of the plot while no series has a point.
    QString placeholder;

    bool isEmpty() const;
};

/// The stretch of an axis that is shown, and its labelled positions.
struct Scale
{
    double lowest = 0;
    double highest = 1;
    std::vector<std::pair<double, QString>> ticks;

    bool holds(double value) const { return value >= lowest && value <= highest; }
    bool operator==(const Scale&) const = default;
};

/// Round numbers, about `tickCount` of them.
Scale scaleOf(const Chart& chart, Qt::Orientation orientation, int tickCount);

/// A value as a tooltip gives it.
QString describeValue(const Axis& axis, double value);

/// Every point of every series, a row each. It is the same in every locale.
/// `escapedCells`, if given, is told how many names were kept from running as formulas.
QByteArray toCsv(const Chart& chart, qint64* escapedCells = nullptr);

} // namespace cambium
