// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/read_options.h"

namespace CLI {
class App;
}

namespace cambium {

/// Adds the options that say how a file is written. Parsing fills `options`, which must outlive it.
void addDialectOptions(CLI::App& command, ReadOptions& options);

/// Adds those, and the options that say what the columns are for: `--target`, `--positive`, `--group` and the rest.
void addReadingOptions(CLI::App& command, ReadOptions& options);

} // namespace cambium
