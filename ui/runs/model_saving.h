// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/runs/open_run.h"

namespace cambium {

/// Asks for a file, and saves `model`, one of the plan's pipelines, in the background. If `refit`, it is first fitted
/// again on all the rows, the test rows included; its threshold is kept. `done` gets a sentence on what was saved.
void saveRunModel(QWidget* parent, Job& job, const RunPlan& plan, const Model& model, bool refit,
                  const std::function<void(const QString&)>& done);

} // namespace cambium
