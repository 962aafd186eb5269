// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Hands a study's jobs to workers as they fall idle. A worker may be a thread here or a process elsewhere.

#include "core/study/study_folder.h"

namespace cambium {

/// Carries out the job with that number. Each worker is called from a thread of its own.
using StudyWorker = std::function<JobOutcome(int number, const StopToken& stop)>;

/// One that works in this process, as one of `searchesOnMachine`. Its copies share the table in hand.
StudyWorker localWorker(const StudyPlan& plan, int searchesOnMachine);
/// As many workers as fit into `threads` threads of this process, and at least one. 0 means all the threads.
std::vector<StudyWorker> localWorkers(const StudyPlan& plan, int threads = 0);

struct StudyProgress
{
    /// Jobs that have a result or have just failed, and all of them.
    int ended = 0;
    int total = 0;
    /// Unknown until a job has ended, unless every arm has a time limit.
    std::optional<double> secondsLeft;
};

/// Called once at the start with no outcome, and then after each job is saved, one call at a time.
using StudyObserver = std::function<void(const StudyProgress&, const JobOutcome*)>;

/// Runs the jobs that have no result, failed ones included. Throws Stopped and Error, and keeps what had finished.
void runStudy(StudyFolder& folder, const std::vector<StudyWorker>& workers, const StopToken& stop = {},
              const StudyObserver& observer = {});

} // namespace cambium
