// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/run.h"
#include "core/study/study_plan.h"

namespace cambium {

/// What one job of a study came to.
struct JobOutcome
{
    /// See StudyPlan::jobAt().
    int number = 0;
    /// One for each budget, or none if the job failed.
    std::vector<RunSummary> summaries;
    /// The steps in each one's delivered pipeline.
    std::vector<int> complexities;
    QString error;
    int population = 0;
    int testRows = 0;
    /// What the checks on its table found.
    QStringList warnings;

    bool failed() const { return summaries.empty(); }
    bool operator==(const JobOutcome&) const = default;
};

/// How it is stored, and sent between machines.
QByteArray outcomeToBytes(const JobOutcome& outcome);
/// Nothing if the bytes are damaged.
std::optional<JobOutcome> outcomeFromBytes(QByteArrayView bytes);

/// A study as far as it has got.
struct StudyResults
{
    StudyPlan plan;
    /// By job number, and empty where a job has not ended.
    std::vector<std::optional<JobOutcome>> outcomes;

    /// The jobs that have no result: failed ones, and those that have not ended.
    std::vector<int> openJobs() const;
    int finishedCount() const { return plan.jobCount() - int(openJobs().size()); }
    int failedCount() const;
};

} // namespace cambium
