// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Runs started in the window are kept without asking, in a folder of the user's own.

#include <QDir>

class QMenu;

namespace cambium {

class Workspace;

QDir runsFolder();

/// Where a run on this table that starts now is kept.
QString newRunPath(const QString& tableName);

/// The newest first.
QFileInfoList keptRuns();

/// The newest run whose program died while writing it; empty if there is none. A crash is reported only once.
QString takeCrashedRun();

/// The newest runs, and an entry for the dialog in which any can be opened or deleted.
QMenu* makeRecentRunsMenu(Workspace& workspace, QWidget* parent);

} // namespace cambium
