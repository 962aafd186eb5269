// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/study/job_outcome.h"

namespace cambium {

/// One of the files that a study's folder offers for reading. docs/studies.md describes them.
struct ResultFile
{
    const char* name;
    QByteArray (*write)(const StudyResults&);
};

std::span<const ResultFile> resultFiles();

} // namespace cambium
