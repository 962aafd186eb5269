// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The settings that last from one start of the program to the next. They are those in plain view, and the machine's:
// a folded one such as "no test rows" must not catch up with a user weeks later.

#include "core/run/settings.h"

namespace cambium {

void rememberHabits(const RunSettings& settings);
RunSettings withHabits(RunSettings settings);

} // namespace cambium
