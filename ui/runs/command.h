// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/settings.h"

namespace cambium {

/// The words as a POSIX shell must be given them to pass each on unchanged.
QString shellCommand(const QStringList& words);

/// The `cambium-cli search` command for these settings. The paths of a test table and of a search-space file may be
/// empty. A sample or a paste has no file, so it goes by its name.
QString searchCommand(const Dataset& dataset, const RunSettings& settings, const QString& testPath = {},
                      const QString& spacePath = {});

} // namespace cambium
