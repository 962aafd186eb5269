// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/model_saving.h"

#include "core/base/error.h"
#include "core/run/analysis/assessment.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/recent_files.h"

#include <QFileInfo>

namespace cambium {

void saveRunModel(QWidget* parent, Job& job, const RunPlan& plan, const Model& model, bool refit,
                  const std::function<void(const QString&)>& done)
{
    if (!mayInterrupt(parent, job.isRunning()))
        return;
    const QString path =
        askSavePath(parent, Tr::tr("Save model"), QFileInfo(plan.dataset->name).baseName() + ".cambium-model",
                    Tr::tr("Cambium models (*.cambium-model)"));
    if (path.isEmpty())
        return;
    const Index allRows = plan.dataset->targets.rows();
    refit = refit && std::ssize(plan.trainingRows) < allRows;
    const auto work = [=](const JobContext& context) {
        Model saved = model;
        if (refit)
            withThreadsOf(plan.settings, [&] { saved = refitOnAllRows(plan, model, context.stop); });
        throwIfStopped(context.stop);
        saveModel(saved, path);
        const QString name = QFileInfo(path).fileName();
        return refit ? Tr::tr("Saved %1, fitted again on all %2 rows. The test score was measured before that.")
                           .arg(name, formatCount(allRows))
                     : Tr::tr("Saved %1, fitted on %2 rows.").arg(name, formatCount(std::ssize(plan.trainingRows)));
    };
    job.start(refit ? Tr::tr("Fitting the model on all rows…") : Tr::tr("Saving the model…"), work,
              [path, done](const QString& sentence) {
                  noteRecentFile(path);
                  done(sentence);
              });
}

} // namespace cambium
