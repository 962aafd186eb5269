// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/study_folder.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/data/wording.h"
#include "core/study/job_runner.h"
#include "core/study/result_files.h"

#include <QCryptographicHash>
#include <QDir>

namespace cambium {
namespace {

constexpr auto planFileName = "cambium-study.json";
constexpr auto jobsFolderName = "jobs";
constexpr qint64 largestJobBytes = 256 << 20;

/// A study may go on where its tables have other paths, as their digests say that they are the same.
StudyPlan withoutPaths(StudyPlan plan)
{
    for (StudyTable& table : plan.tables)
        table.path.clear();
    return plan;
}

void requireSameStudy(const StudyPlan& asked, const StudyPlan& kept, const QString& folder)
{
    for (const StudyTable& table : asked.tables) {
        const auto before = std::ranges::find(kept.tables, table.name, &StudyTable::name);
        if (before != kept.tables.end() && before->sha256 != table.sha256)
            throw Error(Tr::tr("The table %1 has changed since the study in “%2” began. Restore it, or choose another "
                               "folder.")
                            .arg(inQuotes(table.name), folder));
    }
    if (withoutPaths(asked) != withoutPaths(kept))
        throw Error(Tr::tr("“%1” holds a study with a different plan. Choose another folder, or go on with the plan in "
                           "its “%2”.")
                        .arg(folder, planFileName));
}

void makeStudyFolder(const QDir& folder, const QByteArray& planText)
{
    QStringList names{jobsFolderName};
    for (const ResultFile& file : resultFiles())
        names << file.name;
    for (const QString& name : names) {
        if (folder.exists(name))
            throw Error(Tr::tr("“%1” holds no study, and starting one would replace its “%2”. Choose another folder.")
                            .arg(folder.path(), name));
    }
    if (!QDir().mkpath(folder.absolutePath()))
        throw Error(Tr::tr("Cannot make the folder “%1”. Choose a place that you may write to.").arg(folder.path()));
    saveFile(folder.filePath(planFileName), planText);
}

} // namespace

StudyFolder StudyFolder::open(const QString& path)
{
    const QString planPath = QDir(path).filePath(planFileName);
    if (!QFile::exists(planPath))
        throw Error(Tr::tr("“%1” holds no study. Choose a folder with a file named “%2”.").arg(path, planFileName));
    StudyFolder folder(path);
    StudyResults& results = folder.m_results;
    results.plan = readStudyPlan(planPath);
    folder.m_planDigest = QCryptographicHash::hash(readFile(planPath, largestPlanBytes), QCryptographicHash::Sha256);
    results.outcomes.resize(results.plan.jobCount());
    for (int number = 0; number < results.plan.jobCount(); ++number)
        folder.readJob(number);
    return folder;
}

StudyFolder StudyFolder::start(const StudyPlan& plan, const QString& path, const StopToken& stop,
                               const std::function<void(const QString&)>& onWarning)
{
    checkStudyPlan(plan);
    StudyPlan pinned = plan;
    for (StudyTable& table : pinned.tables) {
        const Dataset dataset = readStudyTable(table, stop);
        for (const DataWarning& warning : dataset.warnings) {
            if (onWarning)
                onWarning(Tr::tr("Note on %1: %2").arg(table.name, warning.withRemedy()));
        }
    }
    // What runs is the plan as its file gives it back, whether it is new or resumed.
    const QByteArray text = studyPlanToText(pinned);
    pinned = studyPlanFromText(text, path);
    if (!QDir(path).exists(planFileName))
        makeStudyFolder(path, text);
    StudyFolder folder = open(path);
    requireSameStudy(pinned, folder.m_results.plan, path);
    folder.m_results.plan = std::move(pinned);
    // This finds a folder that cannot be written now, and not after the first job.
    QDir(path).mkdir(jobsFolderName);
    folder.saveTables();
    return folder;
}

QString StudyFolder::jobPath(int number) const
{
    return QDir(m_path).filePath(QString("%1/%2.job").arg(jobsFolderName).arg(number));
}

void StudyFolder::readJob(int number)
{
    if (!QFile::exists(jobPath(number)))
        return;
    const QByteArray bytes = readFile(jobPath(number), largestJobBytes);
    std::optional<JobOutcome> outcome = outcomeFromBytes(bytes.mid(m_planDigest.size()));
    if (outcome && !bytes.startsWith(m_planDigest))
        throw Error(Tr::tr("“%1” is not the plan that “%2” was run with. Restore the plan, or start a new study in "
                           "another folder.")
                        .arg(QDir(m_path).filePath(planFileName), jobPath(number)));
    const bool isWhole = outcome && outcome->number == number &&
                         (outcome->failed() || std::ssize(outcome->summaries) == m_results.plan.budgetCount());
    if (!isWhole)
        outcome =
            JobOutcome{.number = number, .error = Tr::tr("Its file is damaged. Resume the study to run it again.")};
    m_results.outcomes[number] = std::move(outcome);
}

void StudyFolder::record(const JobOutcome& outcome)
{
    saveFile(jobPath(outcome.number), m_planDigest + outcomeToBytes(outcome));
    m_results.outcomes[outcome.number] = outcome;
}

void StudyFolder::saveTables() const
{
    for (const ResultFile& file : resultFiles())
        saveFile(QDir(m_path).filePath(file.name), file.write(m_results));
}

} // namespace cambium
