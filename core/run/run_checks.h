// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/run_file.h"

namespace cambium {

/// Throws unless the parts that were read from a file agree with each other, so that they are safe to show and resume.
void checkConsistent(const StoredRun& run);
/// The same for a run that does not hold its events: `readEvents` passes each in turn to the check that it is given.
void checkConsistent(const StoredRun& run, const std::function<void(const EventSink&)>& readEvents);

} // namespace cambium
