// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The parts of the Results page. The examination must outlive their refreshes.

#include "ui/results/examination.h"

namespace cambium {

QWidget* makeVerdictView(Examination& examination);
ResultView* makeMistakesView(Examination& examination);
ResultView* makeCurvesView(Examination& examination);
ResultView* makeInfluenceView(Examination& examination);
/// Invalidate it when `chosen` would answer differently.
ResultView* makeTenFoldView(Examination& examination, std::function<std::vector<Candidate>()> chosen);
/// `onScored` gets each edit that was scored, and returns the name that it was listed under.
ResultView* makeEditView(Examination& examination, std::function<QString(Candidate)> onScored);

} // namespace cambium
