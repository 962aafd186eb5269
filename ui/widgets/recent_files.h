// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QFileInfo>

namespace cambium {

/// The files that were last opened or saved and that still exist, the newest first.
QFileInfoList recentFiles();
/// It passes over the bundled samples.
void noteRecentFile(const QString& path);
void forgetRecentFiles();

} // namespace cambium
