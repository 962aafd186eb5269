// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// A study on the console, for `cambium-cli study` and for `cambium-mpi`.

#include "core/study/study.h"

namespace cambium {

/// Starts or resumes the study, shows its progress on standard error, and prints its main tables.
/// Throws Error on bad input, or if every job failed.
void runStudyOnConsole(const QString& planPath, const QString& folderPath,
                       const std::function<std::vector<StudyWorker>(const StudyPlan&)>& makeWorkers);

} // namespace cambium
