// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/charts_view.h"
#include "ui/results/result_charts.h"
#include "ui/results/result_views.h"

#include <QComboBox>
#include <QCoreApplication>

namespace cambium {
namespace {

class InfluenceView : public ChartsView
{
    Q_DECLARE_TR_FUNCTIONS(cambium::InfluenceView)

public:
    explicit InfluenceView(Examination& examination) : ChartsView(examination, 2)
    {
        m_column->setAccessibleName(tr("Column"));
        m_column->setFixedWidth(220);
        m_controls->addWidget(m_note, 1);
        m_controls->addWidget(makeLabel(tr("Show the effect of"), TextRole::Muted));
        m_controls->addWidget(m_column);
        connect(m_column, &QComboBox::activated, this, &InfluenceView::showEffect);
        connect(m_charts[0], &ChartView::picked, this, &InfluenceView::showEffect);
    }

private:
    void refresh() override
    {
        if (!hasNewModel())
            return;
        present({});
        m_column->clear();
        const auto& assessment = m_examination.assessment();
        if (!assessment)
            return;
        m_note->setText(assessment->isOnTestRows
                            ? tr("Measured on the test rows. It shows what the model relies on, not what causes what.")
                            : tr("Measured on training rows, so it also counts what the model has memorised."));
        const auto work = [assessment](const RunPlan& plan, const JobContext& context) {
            return importanceChart(
                importancesOf(plan, assessment->model, assessment->predictions.rows, context.stop, context.progress),
                plan);
        };
        startAnalysis(m_job, tr("Shuffling each column…"), m_examination.plan(), work,
                      [this, assessment](const Chart& chart) {
                          m_charts[0]->setChart(chart);
                          for (const Feature& feature : assessment->model.schema.features)
                              m_column->addItem(feature.name);
                          const std::vector<int>& features = chart.series.front().keys;
                          if (isCurrent())
                              showEffect(features.empty() ? 0 : features.back());
                      });
    }

    void showEffect(int feature)
    {
        m_column->setCurrentIndex(feature);
        const auto work = [feature, assessment = m_examination.assessment()](const RunPlan& plan,
                                                                             const JobContext& context) {
            return dependenceChart(dependenceOn(feature, plan, assessment->model, context.stop), feature,
                                   plan.dataset->schema);
        };
        startAnalysis(m_job, tr("Trying other values…"), m_examination.plan(), work,
                      [this](const Chart& chart) { m_charts[1]->setChart(chart); });
    }

    ElidedLabel* m_note = new ElidedLabel;
    QComboBox* m_column = new QComboBox;
};

} // namespace

ResultView* makeInfluenceView(Examination& examination)
{
    return new InfluenceView(examination);
}

} // namespace cambium
