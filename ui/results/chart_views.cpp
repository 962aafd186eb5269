// SPDX-License-Identifier: GPL-3.0-only
// The tabs of the Results page that are made of charts.

#include "core/pipeline/notation.h"
#include "core/run/finals/calibration.h"
#include "core/scoring/confusion.h"
#include "ui/charts/chart_view.h"
#include "ui/results/result_charts.h"
#include "ui/results/result_views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QPushButton>
#include <QSlider>

namespace cambium {
namespace {

/// A row of controls and a job's progress, above charts two abreast.
class ChartsView : public ResultView
{
protected:
    ChartsView(Examination& examination, int chartCount) : ResultView(examination)
    {
        auto* grid = new QGridLayout;
        for (int at = 0; at < chartCount; ++at) {
            m_charts.push_back(new ChartView);
            grid->addWidget(makeCardOf(m_charts.back()), at / 2, at % 2);
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, theme::gap, 0, 0);
        layout->setSpacing(theme::gap);
        layout->addLayout(m_controls);
        layout->addWidget(makeJobBar(m_job));
        layout->addWidget(m_problem);
        layout->addLayout(grid, 1);
        connect(&m_job, &Job::failed, m_problem, &Banner::fail);
        connect(&m_job, &Job::started, m_problem, &Banner::clear);
    }

    void present(std::span<const Chart> charts)
    {
        for (std::size_t at = 0; at < m_charts.size(); ++at)
            m_charts[at]->setChart(at < charts.size() ? charts[at] : Chart());
    }

    /// False if the user picked another pipeline while this tab was hidden and its work went on.
    bool isCurrent() const { return m_form == currentForm(); }

    /// True once for each fitted pipeline, and for none. A new threshold does not count.
    bool hasNewModel()
    {
        if (isCurrent())
            return false;
        m_form = currentForm();
        m_job.cancel();
        m_problem->clear();
        return true;
    }

    std::vector<ChartView*> m_charts;
    QHBoxLayout* m_controls = new QHBoxLayout;
    Banner* m_problem = new Banner;
    Job m_job;

private:
    FormPtr currentForm() const
    {
        return m_examination.assessment() ? m_examination.assessment()->model.form : nullptr;
    }

    FormPtr m_form;
};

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

class ColumnsView : public ChartsView
{
    Q_DECLARE_TR_FUNCTIONS(cambium::ColumnsView)

public:
    explicit ColumnsView(Examination& examination) : ChartsView(examination, 2)
    {
        m_column->setAccessibleName(tr("Column"));
        m_column->setFixedWidth(220);
        m_controls->addWidget(m_note, 1);
        m_controls->addWidget(makeLabel(tr("Show the effect of"), TextRole::Muted));
        m_controls->addWidget(m_column);
        connect(m_column, &QComboBox::activated, this, &ColumnsView::showEffect);
        connect(m_charts[0], &ChartView::picked, this, &ColumnsView::showEffect);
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

class TenFoldView : public ChartsView
{
    Q_DECLARE_TR_FUNCTIONS(cambium::TenFoldView)

public:
    TenFoldView(Examination& examination, std::function<std::vector<Candidate>()> chosen)
        : ChartsView(examination, int(tenFoldMetrics.size())), m_chosen(std::move(chosen))
    {
        auto* note = new ElidedLabel;
        note->setText(
            tr("Scores on ten new folds of the training rows. Tick pipelines in the leaderboard to compare them."));
        m_controls->addWidget(note);
    }

private:
    /// Draws what is known, and measures the next pipeline that is not.
    void refresh() override
    {
        if (std::exchange(m_plan, m_examination.plan()) != m_examination.plan()) {
            m_job.cancel();
            m_known.clear();
        }
        QStringList names;
        std::vector<TenFoldScores> scores;
        for (const Candidate& candidate : m_plan ? m_chosen() : std::vector<Candidate>()) {
            if (m_known.contains(candidate.pipeline)) {
                names.append(candidate.name);
                scores.push_back(m_known[candidate.pipeline]);
            } else if (!m_job.isRunning()) {
                measure(candidate);
            }
        }
        present(tenFoldCharts(names, scores));
    }

    void measure(const Candidate& candidate)
    {
        const auto work = [text = candidate.pipeline](const RunPlan& plan, const JobContext& context) {
            return scoreOnTenFolds(plan, parsePipeline(text), context.stop);
        };
        startAnalysis(m_job, tr("Scoring %1 on ten folds…").arg(candidate.name), m_plan, work,
                      [this, text = candidate.pipeline](TenFoldScores scores) {
                          m_known[text] = std::move(scores);
                          invalidate();
                      });
    }

    std::function<std::vector<Candidate>()> m_chosen;
    std::shared_ptr<const RunPlan> m_plan;
    std::map<std::string, TenFoldScores> m_known;
};

} // namespace

ResultView* makeCurvesView(Examination& examination)
{
    return new CurvesView(examination);
}

ResultView* makeColumnsView(Examination& examination)
{
    return new ColumnsView(examination);
}

ResultView* makeTenFoldView(Examination& examination, std::function<std::vector<Candidate>()> chosen)
{
    return new TenFoldView(examination, std::move(chosen));
}

} // namespace cambium
