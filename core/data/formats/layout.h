// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/read_options.h"

#include <string>

namespace cambium {

/// With its number, the name of a column that has none. Not translated: a model must find it again in any language.
constexpr QLatin1StringView unnamedPrefix("column ");

/// A row that is not empty, kept until it is known what it is.
struct HeldRow
{
    qint64 line = 0;
    std::vector<std::string> cells;
};

/// Where the table starts among a file's first rows.
struct Layout
{
    /// The header or, without one, the first row of data. The rows above are titles.
    std::size_t start = 0;
    bool hasHeader = false;
    /// The row below the header holds units or remarks.
    bool hasUnits = false;
    /// The header leaves out a name for the first column, as R writes row names.
    bool lacksFirstName = false;
    std::size_t width = 0;
};

/// `rows` must not be empty. `expected` names columns that the header should have, if any are known.
Layout findLayout(std::span<const HeldRow> rows, const ReadOptions& options, const QStringList& expected);

/// The value that comes most often; the largest of equals.
std::size_t commonest(std::vector<std::size_t> values);

} // namespace cambium
