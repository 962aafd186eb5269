// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstdint>

/// The largest tables that are read. docs/data.md states the same figures.
namespace cambium::limits {

/// Rows times columns, of a table that is held in memory. Prediction streams, and has no such limit.
constexpr std::int64_t cells = 500'000'000;
constexpr int rows = 50'000'000;
constexpr int columns = 100'000;
constexpr int classes = 1000;
constexpr std::int64_t cellBytes = 1 << 20;
constexpr std::int64_t lineBytes = 16 << 20;
/// The text of a table that is held in memory, after unpacking.
constexpr std::int64_t textBytes = std::int64_t(4) << 30;
/// A workbook after unpacking. Its reader holds a whole sheet's XML at once.
constexpr std::int64_t workbookBytes = 1 << 30;

} // namespace cambium::limits
