// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/notation.h"
#include "core/run/finals/calibration.h"
#include "core/scoring/confusion.h"
#include "ui/results/charts_view.h"
#include "ui/results/result_charts.h"
#include "ui/results/result_views.h"
#include "ui/widgets/format.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QPushButton>
#include <QSlider>

namespace cambium {
namespace {

class CurvesView : public ChartsView
{
    Q_DECLARE_TR_FUNCTIONS(cambium::CurvesView)

public:
    explicit CurvesView(Examination& examination) : ChartsView(examination, 4)
    {
        m_class->setAccessibleName(tr("Class"));
        m_class->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_class->setMaximumWidth(200);
        m_slider->setAccessibleName(tr("Threshold"));
        m_slider->setToolTip(plainToolTip(tr("The class of interest is predicted from this probability upwards.")));
        m_slider->setRange(0, sliderSteps);
        m_slider->setSingleStep(sliderSteps / 100);
        m_slider->setPageStep(sliderSteps / 10);
        m_slider->setFixedWidth(150);
        auto* row = new QHBoxLayout(m_thresholdControls);
        row->setContentsMargins(12, 0, 0, 0);
        row->addWidget(makeLabel(tr("Threshold"), TextRole::Muted));
        row->addWidget(m_slider);
        row->addWidget(m_effect, 1);
        row->addWidget(makeButton(tr("Suggest"), ButtonRole::Link, [this] { suggest(); }));
        row->addWidget(makeButton(tr("Reset"), ButtonRole::Link, [this] { choose(std::nullopt); }));
        m_controls->addWidget(makeLabel(tr("Class"), TextRole::Muted));
        m_controls->addWidget(m_class);
        m_controls->addWidget(m_thresholdControls, 1);
        m_controls->addStretch();
        m_thresholdControls->hide();
        connect(m_class, &QComboBox::activated, this, &CurvesView::draw);
        connect(m_slider, &QSlider::valueChanged, this, [this](int step) { choose(double(step) / sliderSteps); });
    }

private:
    static constexpr int sliderSteps = 1000;

    void refresh() override
    {
        if (!hasNewModel())
            return;
        m_thresholdControls->hide();
        m_class->clear();
        const auto& assessment = m_examination.assessment();
        if (!assessment) {
            present({});
            return;
        }
        const Schema& schema = assessment->model.schema;
        m_class->addItems(schema.classes);
        m_class->setCurrentIndex(schema.classOfInterest);
        draw();
        if (schema.classes.size() != 2)
            return;
        // The test rows must not choose the threshold that they then judge.
        const auto work = [text = assessment->model.pipeline](const RunPlan& plan, const JobContext& context) {
            return pooled(predictFolds(plan, parsePipeline(text), plan.settings.folds, context.stop));
        };
        startAnalysis(m_job, tr("Cross-validating, for the threshold…"), m_examination.plan(), work,
                      [this](HeldOutRows validation) {
                          if (!isCurrent())
                              return;
                          m_validation = std::move(validation);
                          m_thresholdControls->show();
                          describe(m_examination.assessment()->model.threshold);
                      });
    }

    void draw() { present(curveCharts(*m_examination.assessment(), m_class->currentIndex())); }

    void suggest()
    {
        const RunPlan& plan = *m_examination.plan();
        choose(tunedThreshold(plan.settings.metric, m_validation.truth, m_validation.probabilities,
                              plan.dataset->schema.classOfInterest));
    }

    void choose(std::optional<double> threshold)
    {
        describe(threshold);
        m_examination.setThreshold(threshold);
    }

    void describe(std::optional<double> threshold)
    {
        const QSignalBlocker quiet(m_slider);
        m_slider->setValue(qRound(threshold.value_or(0.5) * sliderSteps));
        Model model = m_examination.assessment()->model;
        model.threshold = threshold;
        const Label wanted = model.schema.classOfInterest;
        const ClassTallies tallies(m_validation.truth, model.decideAll(m_validation.probabilities), 2);
        m_effect->setText(tr("%1 · cross-validated recall %2, precision %3")
                              .arg(formatScore(threshold.value_or(0.5)), formatPercent(tallies.recall(wanted)),
                                   formatPercent(tallies.precision(wanted))));
    }

    QComboBox* m_class = new QComboBox;
    QWidget* m_thresholdControls = new QWidget;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    ElidedLabel* m_effect = new ElidedLabel(TextRole::Body);
    HeldOutRows m_validation;
};

} // namespace

ResultView* makeCurvesView(Examination& examination)
{
    return new CurvesView(examination);
}

} // namespace cambium
