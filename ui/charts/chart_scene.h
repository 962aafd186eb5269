// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/charts/marks.h"

#include <QGraphicsScene>

class QAreaSeries;
class QCategoryAxis;
class QChart;
class QLineSeries;

namespace cambium {

/// Draws a Chart, for the screen and for export alike. Qt Charts draws its axes, lines and bands.
class ChartScene : public QGraphicsScene
{
public:
    /// A point of one of the chart's series.
    struct Hit
    {
        const Series* series = nullptr;
        qsizetype point = 0;
    };

    explicit ChartScene(Chart chart = {}, QSizeF size = {720, 400});

    /// `reserved` is left free at the right end of the title's row.
    void present(Chart chart, QSizeF size, double reserved = 0, theme::Scheme scheme = theme::Scheme::Light);
    /// The nearest point within reach of the pointer.
    std::optional<Hit> hitAt(QPointF position, bool keyedOnly) const;

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void presentLinesAndBands(const Scale& y);
    Plot plot() const;

    /// With its colours as the scheme shows them.
    Chart m_chart;
    theme::Scheme m_scheme = theme::Scheme::Light;
    ChartHeading m_heading;
    Scale m_xScale;
    Scale m_yScale;
    QChart* m_frame;
    QCategoryAxis* m_xAxis;
    QCategoryAxis* m_yAxis;
    // Adding a series lays the whole chart out again, so those that are not needed are emptied and kept.
    std::vector<QLineSeries*> m_lines;
    std::vector<QAreaSeries*> m_bands;
};

} // namespace cambium
