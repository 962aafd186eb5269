// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/study/job_outcome.h"

namespace cambium {

/// Where a study is kept: its plan, a file for each job that has ended, and the tables that follow from those.
/// Every method throws Error.
class StudyFolder
{
public:
    /// Reads a study, finished or not. It needs none of the tables.
    static StudyFolder open(const QString& path);
    /// Checks every table, and then makes the folder or takes up the same study in it. `onWarning` gets what the checks
    /// on the tables find.
    static StudyFolder start(const StudyPlan& plan, const QString& path, const StopToken& stop = {},
                             const std::function<void(const QString&)>& onWarning = {});

    const StudyResults& results() const { return m_results; }

    void record(const JobOutcome& outcome);
    /// Writes runs.csv and the other files for reading, from the jobs so far.
    void saveTables() const;

private:
    explicit StudyFolder(QString path) : m_path(std::move(path)) {}

    QString jobPath(int number) const;
    void readJob(int number);

    QString m_path;
    /// Of the plan's file. Each job's file starts with it, which ties the two together.
    QByteArray m_planDigest;
    StudyResults m_results;
};

} // namespace cambium
