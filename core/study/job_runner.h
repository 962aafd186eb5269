// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/dataset.h"
#include "core/study/job_outcome.h"

#include <mutex>

namespace cambium {

/// Reads a table for a study, and fills in its digest. Throws Error if it has changed or cannot be halved.
Dataset readStudyTable(StudyTable& table, const StopToken& stop);

/// The run that a job makes, sized for the last budget. Every arm gets the same rows and, unless it has a seed of its
/// own, the same seed.
RunPlan planJob(const StudyPlan& plan, const StudyJob& job, const Dataset& table);

/// Carries out a plan's jobs, in any order and from any number of threads.
class JobRunner
{
public:
    /// The searches that run at once on this machine, in any process, share its memory.
    JobRunner(StudyPlan plan, int searchesOnMachine);

    /// A failure is an outcome. Throws only Stopped.
    JobOutcome run(int number, const StopToken& stop);

private:
    std::shared_ptr<const Dataset> tableAt(int position, const StopToken& stop);

    StudyPlan m_plan;
    std::mutex m_mutex;
    /// Jobs come table by table, so only the latest is kept.
    int m_latestPosition = -1;
    std::shared_ptr<const Dataset> m_latestTable;
};

} // namespace cambium
