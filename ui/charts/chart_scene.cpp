// SPDX-License-Identifier: GPL-3.0-only
#include "ui/charts/chart_scene.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>

#include <cmath>

namespace cambium {
namespace {

/// At most a few hundred finite points that keep a line's shape: each stretch's lowest and highest, and both ends.
QList<QPointF> thinned(QList<QPointF> points)
{
    constexpr qsizetype stretches = 150;
    points.removeIf([](QPointF point) { return !std::isfinite(point.x()) || !std::isfinite(point.y()); });
    if (points.size() <= 2 * stretches)
        return points;
    QList<QPointF> kept = {points.first()};
    for (qsizetype i = 0; i < stretches; ++i) {
        const auto [low, high] = std::minmax_element(points.cbegin() + i * points.size() / stretches,
                                                     points.cbegin() + (i + 1) * points.size() / stretches,
                                                     [](QPointF a, QPointF b) { return a.y() < b.y(); });
        kept << *std::min(low, high) << *std::max(low, high);
    }
    return kept << points.last();
}

/// Qt 6.4 writes no clipping to SVG, so a line is cut where it crosses the scale's ends. The edge of a band then runs
/// along that end.
QList<QPointF> cutTo(const Scale& scale, const QList<QPointF>& points, bool isEdge = false)
{
    const auto clamped = [&](double y) { return std::clamp(y, scale.lowest, scale.highest); };
    QList<QPointF> kept;
    for (qsizetype i = 0; i < points.size(); ++i) {
        const bool inside = scale.holds(points[i].y());
        if (i > 0 && inside != scale.holds(points[i - 1].y())) {
            const QPointF along = points[i] - points[i - 1];
            const double end = clamped(points[inside ? i - 1 : i].y());
            kept << QPointF(points[i].x() - along.x() * (points[i].y() - end) / along.y(), end);
        }
        if (inside || isEdge)
            kept << QPointF(points[i].x(), clamped(points[i].y()));
    }
    return kept;
}

QCategoryAxis* addAxis(QChart& frame, Qt::Alignment side)
{
    // Unlike a value axis, it lets us choose and spell the ticks.
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLineVisible(false);
    axis->setGridLineVisible(false);
    axis->setLabelsFont(theme::font(11));
    axis->setTitleFont(theme::font(11));
    frame.addAxis(axis, side);
    return axis;
}

void updateAxis(QCategoryAxis& target, Scale& shown, const Axis& axis, const Scale& scale, double labelWidth)
{
    target.setTitleText(axis.titled ? axis.name.toHtmlEscaped() : QString());
    QStringList labels;
    const QFontMetricsF metrics(target.labelsFont());
    for (const auto& [value, text] : scale.ticks) {
        QString label = (axis.categories.isEmpty() ? text : metrics.elidedText(text, Qt::ElideMiddle, labelWidth));
        label = label.toHtmlEscaped();
        // The axis drops a label that repeats another, and a zero-width space tells them apart.
        while (labels.contains(label))
            label += QChar(0x200b);
        labels << label;
    }
    if (scale.ticks != shown.ticks || labels != target.categoriesLabels()) {
        for (const QString& label : target.categoriesLabels())
            target.remove(label);
        target.setStartValue(2 * scale.lowest - scale.highest);
        for (qsizetype i = 0; i < labels.size(); ++i)
            target.append(labels[i], scale.ticks[i].first);
    }
    target.setRange(scale.lowest, scale.highest);
    shown = scale;
}

} // namespace

ChartScene::ChartScene(Chart chart, QSizeF size)
    : m_frame(new QChart), m_xAxis(addAxis(*m_frame, Qt::AlignBottom)), m_yAxis(addAxis(*m_frame, Qt::AlignLeft))
{
    setItemIndexMethod(NoIndex);
    m_frame->legend()->hide();
    m_frame->setBackgroundVisible(false);
    m_frame->layout()->setContentsMargins(0, 0, 0, 0);
    m_frame->setMinimumSize(1, 1);
    addItem(m_frame);
    present(std::move(chart), size);
}

void ChartScene::present(Chart chart, QSizeF size, double reserved, theme::Scheme scheme)
{
    m_chart = std::move(chart);
    m_scheme = scheme;
    for (Series& series : m_chart.series)
        series.colour = theme::shade(series.colour, scheme);
    for (ChartLabel& label : m_chart.labels)
        label.colour = theme::shade(label.colour, scheme);
    for (QCategoryAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setLabelsBrush(theme::shade(theme::muted, scheme));
        axis->setTitleBrush(theme::shade(theme::muted, scheme));
    }
    m_heading = ChartHeading(m_chart, size.width(), reserved);
    setSceneRect({{}, size});
    m_frame->setVisible(!m_chart.isEmpty());
    update();
    if (m_chart.isEmpty())
        return;

    const QRectF below(0, m_heading.height(), size.width(), size.height() - m_heading.height());
    const Scale x = scaleOf(m_chart, Qt::Horizontal, std::clamp(int(below.width() / 60), 3, 10));
    const Scale y = scaleOf(m_chart, Qt::Vertical, std::clamp(int(below.height() / 26), 4, 7));
    presentLinesAndBands(y);
    updateAxis(*m_xAxis, m_xScale, m_chart.x, x, (below.width() - 60) / double(x.ticks.size() + 0.01) - 6);
    updateAxis(*m_yAxis, m_yScale, m_chart.y, y, 0.3 * below.width());
    // Qt Charts leaves no room for a last label that stands at the very end of its axis.
    const int lastLabel =
        x.ticks.empty() ? 0 : QFontMetrics(m_xAxis->labelsFont()).horizontalAdvance(x.ticks.back().second);
    m_frame->setMargins({0, 7, m_chart.x.categories.isEmpty() ? lastLabel / 2 + 4 : 4, 0});
    m_frame->setGeometry(below);
    // Qt Charts would wait for the event loop, which an export does not reach.
    m_frame->layout()->invalidate();
    m_frame->layout()->activate();
}

void ChartScene::presentLinesAndBands(const Scale& y)
{
    const auto attached = [this](auto* series) {
        m_frame->addSeries(series);
        series->attachAxis(m_xAxis);
        series->attachAxis(m_yAxis);
        return series;
    };
    std::size_t lines = 0;
    std::size_t bands = 0;
    for (const Series& series : m_chart.series) {
        if (series.kind == Series::Kind::Line) {
            if (lines == m_lines.size())
                m_lines.push_back(attached(new QLineSeries));
            m_lines[lines]->setPen(penOf(series));
            m_lines[lines++]->replace(thinned(cutTo(y, series.points)));
        } else if (series.kind == Series::Kind::Band) {
            if (bands == m_bands.size())
                m_bands.push_back(attached(new QAreaSeries(new QLineSeries(m_frame), new QLineSeries(m_frame))));
            QList<QPointF> lower = series.points;
            for (qsizetype i = 0; i < lower.size(); ++i)
                lower[i].setY(series.lower[i]);
            QAreaSeries& band = *m_bands[bands++];
            band.setPen(Qt::NoPen);
            band.setBrush(theme::translucent(series.colour, 0.15));
            band.upperSeries()->replace(thinned(cutTo(y, series.points, true)));
            band.lowerSeries()->replace(thinned(cutTo(y, lower, true)));
            band.show();
        }
    }
    for (; lines < m_lines.size(); ++lines)
        m_lines[lines]->replace(QList<QPointF>());
    for (; bands < m_bands.size(); ++bands)
        m_bands[bands]->hide();
}

Plot ChartScene::plot() const
{
    return {m_frame->plotArea().translated(m_frame->pos()), m_xScale, m_yScale, m_scheme};
}

void ChartScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/)
{
    if (m_chart.isEmpty())
        return;
    const Plot frame = plot();
    painter->save();
    if (!m_chart.backdrop.isNull()) {
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(frame.area, m_chart.backdrop);
    } else {
        // A category axis would draw lines at its ends too.
        const bool sideways = !m_chart.y.categories.isEmpty();
        painter->setRenderHint(QPainter::Antialiasing, false);
        painter->setPen(theme::translucent(theme::shade(theme::border, m_scheme), 0.7));
        for (const auto& [value, text] : (sideways ? frame.x : frame.y).ticks) {
            const QPointF at = frame.place({value, value});
            painter->drawLine(sideways ? QLineF(at.x(), frame.area.top(), at.x(), frame.area.bottom())
                                       : QLineF(frame.area.left(), at.y(), frame.area.right(), at.y()));
        }
    }
    painter->setRenderHint(QPainter::Antialiasing);
    paintMarks(*painter, m_chart, frame, Layer::BelowLines);
    painter->restore();
}

void ChartScene::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    painter->save();
    m_heading.paint(*painter, m_chart, m_scheme);
    if (m_chart.isEmpty()) {
        painter->setFont(theme::font(12));
        painter->setPen(theme::shade(theme::muted, m_scheme));
        painter->drawText(sceneRect().adjusted(20, m_heading.height(), -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                          m_chart.placeholder);
    } else {
        paintMarks(*painter, m_chart, plot(), Layer::AboveLines);
    }
    painter->restore();
}

std::optional<ChartScene::Hit> ChartScene::hitAt(QPointF position, bool keyedOnly) const
{
    const Plot frame = plot();
    std::optional<Hit> nearest;
    double reach = 14;
    for (const Series& series : m_chart.series) {
        if (series.kind == Series::Kind::Band || (keyedOnly && series.keys.empty()))
            continue;
        for (qsizetype i = 0; i < series.points.size(); ++i) {
            // Later series lie on top, so they win a tie.
            const double distance = QLineF(position, frame.place(series.points[i])).length();
            if (distance <= reach && frame.holds(series.points[i])) {
                reach = distance;
                nearest = Hit{&series, i};
            }
        }
    }
    return nearest;
}

} // namespace cambium
