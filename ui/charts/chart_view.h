// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/charts/chart.h"

#include <QGraphicsView>

#include <functional>

class QPushButton;

namespace cambium {

class Card;
class ChartScene;

/// Shows a Chart with its title and legend, tooltips and an Export menu.
class ChartView : public QGraphicsView
{
    Q_OBJECT

public:
    ChartView();

    void setChart(Chart chart);
    const Chart& chart() const { return m_chart; }
    /// Gives the tooltip's first line for points that have keys.
    void setKeyDescriber(std::function<QString(int)> describer) { m_describeKey = std::move(describer); }
    /// For a chart that shows a sample of its numbers: gives the one with them all, which is exported as CSV.
    void setWholeChart(std::function<Chart()> whole) { m_whole = std::move(whole); }

    QSize sizeHint() const override { return {360, 200}; }
    QSize minimumSizeHint() const override { return {180, 100}; }

Q_SIGNALS:
    void picked(int key);

protected:
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void present();
    QString toolTipAt(QPoint position) const;

    Chart m_chart;
    ChartScene* m_scene;
    QPushButton* m_export;
    std::function<QString(int)> m_describeKey;
    std::function<Chart()> m_whole;
};

/// The view on a card, whose title is the chart's own.
Card* makeCardOf(ChartView* view);

} // namespace cambium
