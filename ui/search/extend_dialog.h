// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/runs/open_run.h"

namespace cambium {

/// Asks how far a run that has a result should go on. Nothing if the user cancels.
std::optional<NewTotal> askNewTotal(QWidget* parent, const OpenRun& run);

} // namespace cambium
