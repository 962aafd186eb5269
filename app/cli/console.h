// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>

#include <nlohmann/json_fwd.hpp>

namespace cambium {

/// A line of results, on standard output. Throws Error if it cannot be written.
void printResult(const QString& line);
void printJson(const nlohmann::ordered_json& json);
/// A line of progress, a warning or an error, on standard error.
void printNote(const QString& line);

} // namespace cambium
