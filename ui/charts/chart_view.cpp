// SPDX-License-Identifier: GPL-3.0-only
#include "ui/charts/chart_view.h"

#include "ui/charts/chart_scene.h"
#include "ui/charts/picture.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QMenu>
#include <QPushButton>
#include <QToolTip>

namespace cambium {

ChartView::ChartView() : m_scene(new ChartScene)
{
    m_scene->setParent(this);
    setScene(m_scene);
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setMouseTracking(true);

    auto* menu = new QMenu(this);
    addExportActions(*menu, true, [this] {
        Exportable content{m_chart.title, std::make_shared<ChartScene>(m_chart)};
        content.csv = toCsv(m_whole ? m_whole() : m_chart, &content.escapedCells);
        return content;
    });
    m_export = makeMenuButton(tr("Export"), menu);
    m_export->setParent(this);
    m_export->hide();
}

void ChartView::setChart(Chart chart)
{
    m_chart = std::move(chart);
    setAccessibleName(m_chart.title);
    if (isVisible())
        present();
}

void ChartView::present()
{
    m_export->setVisible(!m_chart.isEmpty());
    m_export->adjustSize();
    m_export->move(width() - m_export->width(), 1);
    m_scene->present(m_chart, viewport()->size(), m_export->width() + 14, theme::currentScheme());
}

QString ChartView::toolTipAt(QPoint position) const
{
    const auto hit = m_scene->hitAt(mapToScene(position), false);
    if (!hit)
        return {};
    const Series& series = *hit->series;
    const QPointF point = series.points[hit->point];
    const auto line = [](const Axis& axis, double value) {
        return axis.name.isEmpty() ? describeValue(axis, value) : axis.name + ": " + describeValue(axis, value);
    };
    const QString name = m_describeKey && !series.keys.empty() ? m_describeKey(series.keys[hit->point]) : series.name;
    return QStringList{name, line(m_chart.x, point.x()), line(m_chart.y, point.y())}.join('\n').trimmed();
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && isVisible())
        present();
    QGraphicsView::changeEvent(event);
}

bool ChartView::viewportEvent(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
        return true;
    }
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress: {
        const auto hit = m_scene->hitAt(mapToScene(static_cast<QMouseEvent*>(event)->pos()), true);
        viewport()->setCursor(hit ? Qt::PointingHandCursor : Qt::ArrowCursor);
        if (hit && event->type() == QEvent::MouseButtonPress)
            Q_EMIT picked(hit->series->keys[hit->point]);
        return true;
    }
    case QEvent::Show:
    case QEvent::Resize:
        present();
        break;
    default:
        break;
    }
    return QGraphicsView::viewportEvent(event);
}

Card* makeCardOf(ChartView* view)
{
    auto* card = new Card({}, view);
    card->body()->setContentsMargins(13, 8, 13, 3);
    card->body()->setSpacing(0);
    return card;
}

} // namespace cambium
