// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/study_console.h"

#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/study/study_tables.h"

#include <cmath>

namespace cambium {
namespace {

constexpr double secondsBetweenLines = 5;

QString describeProgress(const StudyProgress& progress)
{
    QString line = Tr::tr("Searches ended: %1 of %2").arg(progress.ended).arg(progress.total);
    if (!progress.secondsLeft || progress.ended == progress.total)
        return line;
    const auto seconds = qint64(std::ceil(*progress.secondsLeft));
    const QString clock = QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return Tr::tr("%1, about %2 left").arg(line, clock);
}

} // namespace

void runStudyOnConsole(const QString& planPath, const QString& folderPath,
                       const std::function<std::vector<StudyWorker>(const StudyPlan&)>& makeWorkers)
{
    StudyFolder folder = StudyFolder::start(readStudyPlan(planPath), folderPath, {}, printNote);
    const StudyResults& results = folder.results();
    const StudyPlan& plan = results.plan;
    Stopwatch sinceLine;
    runStudy(folder, makeWorkers(plan), {}, [&](const StudyProgress& progress, const JobOutcome* outcome) {
        if (outcome && outcome->failed())
            printNote(Tr::tr("Failed: %1. %2").arg(describeJob(plan, outcome->number), outcome->error));
        if (!outcome || progress.ended == progress.total || sinceLine.seconds() >= secondsBetweenLines) {
            printNote(describeProgress(progress));
            sinceLine = {};
        }
    });

    if (results.finishedCount() == 0)
        throw Error(Tr::tr("Every search failed. The reasons are above, and in runs.csv."));
    for (int budget = 0; budget < plan.budgetCount(); ++budget) {
        printResult(tableToPlainText(scoreTable({results, budget})));
        if (plan.armCount() > 1)
            printResult(tableToPlainText(testTable({results, budget})));
    }
    if (results.failedCount() > 0)
        printResult(Tr::tr("Failed searches: %1 of %2. The figures leave them out, and runs.csv has the reasons.")
                        .arg(results.failedCount())
                        .arg(plan.jobCount()));
}

} // namespace cambium
