// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/delivery.h"
#include "core/data/checks.h"

#include "core/base/files.h"
#include "core/export/export.h"
#include "core/pipeline/notation.h"
#include "ui/report/report.h"
#include "ui/runs/model_saving.h"
#include "ui/runs/open_run.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace cambium {

Delivery::Delivery(Examination& examination, std::function<std::vector<Candidate>()> compared)
    : m_examination(examination), m_compared(std::move(compared)),
      m_refit(new QCheckBox(tr("Fit again on all rows first")))
{
    m_refit->setChecked(true);
    m_refit->setToolTip(
        plainToolTip(tr("The saved model then learns from the test rows too. Its score was measured before that.")));
    auto* exports = new QMenu(this);
    exports->addAction(tr("Report (HTML)…"), this, &Delivery::exportReport);
    exports->addAction(tr("Fitted model (ONNX)…"), this, &Delivery::exportOnnx);
    exports->addAction(tr("Script that retrains it (Python)…"), this, &Delivery::exportPython);
    addAction(tr("Save model…"), this, &Delivery::saveModelFile);
    addActions(exports->actions());
    addAction(tr("Retrain on a new table…"), this, &Delivery::retrain);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_refit, 0, 0, 1, 2);
    layout->addWidget(makeButton(tr("Save model…"), ButtonRole::Primary, [this] { saveModelFile(); }), 1, 0);
    layout->addWidget(makeMenuButton(tr("Export"), exports), 1, 1, Qt::AlignRight);
    layout->addWidget(makeButton(tr("Retrain on a new table…"), ButtonRole::Link, [this] { retrain(); }), 2, 0, 1, 2,
                      Qt::AlignLeft);

    const auto follow = [this] {
        setEnabled(m_examination.isSettled());
        for (QAction* action : actions())
            action->setEnabled(m_examination.isSettled());
    };
    connect(&examination, &Examination::changed, this, follow);
    follow();
}

QString Delivery::askPath(const QString& title, const QString& suffix, const QString& filter)
{
    if (!mayInterrupt(this, isBusy()))
        return {};
    return askSavePath(this, title, QFileInfo(m_examination.plan()->dataset->name).baseName() + suffix, filter);
}

void Delivery::saveModelFile()
{
    const auto plan = m_examination.plan();
    const auto assessment = m_examination.assessment();
    saveRunModel(this, m_job, *plan, assessment->model, m_refit->isChecked(),
                 [this](const QString& sentence) { Q_EMIT delivered(sentence); });
}

void Delivery::exportOnnx()
{
    const auto plan = m_examination.plan();
    const Model model = m_examination.assessment()->model;
    const QString path = askPath(tr("Export the fitted model"), ".onnx", tr("ONNX models (*.onnx)"));
    if (path.isEmpty())
        return;
    const auto work = [model, path, refit = m_refit->isChecked() && !plan->testRows.empty()](
                          const RunPlan& plan, const JobContext& context) {
        saveFile(path, toOnnx(refit ? refitOnAllRows(plan, model, context.stop) : model));
        return (refit ? tr("Saved %1, fitted again on all the rows. The test score was measured before that.")
                      : tr("Saved %1."))
            .arg(QFileInfo(path).fileName());
    };
    startAnalysis(m_job, tr("Exporting the model…"), plan, work,
                  [this](const QString& sentence) { Q_EMIT delivered(sentence); });
}

void Delivery::exportPython()
{
    const Model model = m_examination.assessment()->model;
    const QString path = askPath(tr("Export a scikit-learn script"), "_pipeline.py", tr("Python scripts (*.py)"));
    if (path.isEmpty())
        return;
    m_job.start(
        tr("Writing the script…"), [model, path](const JobContext&) { saveFile(path, toPython(model).toUtf8()); },
        [this, path] {
            Q_EMIT delivered(tr("Saved %1. It trains the pipeline afresh, so its scores will differ a little.")
                                 .arg(QFileInfo(path).fileName()));
        });
}

void Delivery::exportReport()
{
    const std::shared_ptr<OpenRun> run = m_examination.run();
    const auto plan = m_examination.plan();
    const ReportRequest request{m_examination.candidate(), *m_examination.assessment(), m_compared(),
                                m_examination.pipelinesTested(), m_examination.forestScore()};
    const QString path = askPath(tr("Save a report"), "_report.html", tr("Web pages (*.html)"));
    if (path.isEmpty())
        return;
    const auto work = [request](const RunPlan& plan, const JobContext& context) {
        return gatherFindings(plan, request, context);
    };
    startAnalysis(m_job, tr("Preparing the report…"), plan, work, [this, run, path](const Findings& findings) {
        m_isDrawingReport = true;
        writeReport(this, reportParts(findings, *run), [this, path](const QByteArray& page) {
            m_isDrawingReport = false;
            m_job.start(
                tr("Saving the report…"), [path, page](const JobContext&) { saveFile(path, page); },
                [this, path] { Q_EMIT delivered(tr("Saved %1.").arg(QFileInfo(path).fileName())); });
        });
    });
}

void Delivery::retrain()
{
    if (!mayInterrupt(this, isBusy()))
        return;
    const auto plan = m_examination.plan();
    const Model model = m_examination.assessment()->model;
    const QString path = askOpenPath(this, tr("Retrain on a new table"), {});
    if (path.isEmpty())
        return;
    const auto work = [model, path](const RunPlan& old, const JobContext& context) {
        RunPlan fresh = planForNewTable(old, path, {context.stop, context.progress});
        Model retrained = fitModel(fresh, parsePipeline(model.pipeline), fresh.trainingRows, context.stop);
        if (retrained.schema.classes == model.schema.classes)
            retrained.threshold = model.threshold;
        const std::optional<double> score = scoreOn(fresh, retrained, fresh.testRows, context.stop);
        return std::tuple(std::move(fresh), std::move(retrained), score);
    };
    startAnalysis(
        m_job, tr("Retraining…"), plan, work, [this](const std::tuple<RunPlan, Model, std::optional<double>>& result) {
            const auto& [fresh, retrained, score] = result;
            QStringList facts{score ? tr("On %1 its test score is %2, beside a baseline of %3.")
                                          .arg(fresh.dataset->name, formatScore(*score),
                                               formatScore(baselineScore(fresh).value_or(NAN)))
                                    : tr("Retrained on %1, with no test.").arg(fresh.dataset->name)};
            facts << leakWarnings(*fresh.dataset);
            Q_EMIT delivered(facts.join(' '));
            saveRunModel(this, m_job, fresh, retrained, m_refit->isChecked(), [this, facts](const QString& sentence) {
                Q_EMIT delivered(facts.join(' ') + ' ' + sentence);
            });
        });
}

} // namespace cambium
