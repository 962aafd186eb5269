// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/read_options.h"
#include "core/run/run.h"

namespace CLI {
class App;
}

namespace cambium {

/// Adds an option for each of the named settings, or for all of them. Parsing fills `settings`, which must outlive it.
void addSettingOptions(CLI::App& command, RunSettings& settings, const QStringList& only = {});

/// The tables of a command that fits models.
struct TableOptions
{
    std::string data;
    std::string test;
    ReadOptions reading;
};

void addTableOptions(CLI::App& command, TableOptions& options);

/// Reads the tables, prints their warnings, and plans the run.
RunPlan planFromFiles(const TableOptions& options, const RunSettings& settings);

/// Throws Error now if a result could not be saved at `path` later, or would replace one of `inputs`.
void requireWritable(const std::string& path, const std::vector<std::string>& inputs);
/// Only the second of those checks.
void requireDistinct(const std::string& path, const std::vector<std::string>& inputs);

} // namespace cambium
