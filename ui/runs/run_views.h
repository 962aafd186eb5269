// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The views of a run, each a card that follows a cursor. The cursor must outlive their refreshes.

#include "ui/runs/run_cursor.h"

namespace cambium {

QWidget* makeFitnessView(RunCursor& cursor);
/// With a note where the lifetimes are flat or too short to matter.
QWidget* makeLifetimeView(RunCursor& cursor);
QWidget* makeSizeView(RunCursor& cursor);
QWidget* makeOperatorView(RunCursor& cursor);
QWidget* makePipelineView(RunCursor& cursor);
/// Empty unless canDrawRegions() holds for the run's table.
QWidget* makeRegionsView(RunCursor& cursor);
QWidget* makeFamilyView(RunCursor& cursor);
/// The population, and the failed and refused candidates behind a link.
QWidget* makePopulationView(RunCursor& cursor);
QWidget* makeSwarmView(RunCursor& cursor);
QWidget* makeCombinationView(RunCursor& cursor);

} // namespace cambium
