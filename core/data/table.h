// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The one path from a sheet of any format to a dataset: types, then roles, then cells, then checks.

#include "core/data/conventions.h"
#include "core/data/levels.h"

namespace cambium {

/// What was decided about one column of a sheet.
struct Column
{
    /// Its name, type, levels and conventions.
    Feature feature;
    Role role = Role::Feature;
    /// Why it has that role, if it was not asked for. A few words.
    QString reason;
    /// It was set aside because it names rows and does not describe them.
    bool isIdentifier = false;
    /// Empty and unreadable cells together.
    Index gaps = 0;
    /// For numbers and dates.
    Survey survey;
    /// For categories, and for text unless it has very many values.
    std::optional<Levels> levels;
    /// Must be answered before the column can be used.
    std::optional<DataWarning> question;
};

/// A sheet with a type and a role for each column.
struct Table
{
    std::shared_ptr<const Sheet> sheet;
    ReadOptions options;
    std::vector<Column> columns;
    /// The target is neither declared, nor named like one, nor last.
    bool targetIsUnsure = false;

    std::optional<Index> columnWith(Role role) const;
    GapSpellings gaps() const { return {options.gaps, options.notGaps}; }
};

/// Throws Error only if the options name a column that is not there: an unfit target is left for makeDataset to refuse,
/// so that the table can still be shown.
Table interpret(std::shared_ptr<const Sheet> sheet, const ReadOptions& options, const StopToken& stop = {});

/// Converts and checks the rows. Throws AmbiguityError, or Error if there is nothing to learn.
/// `sheetRows`, if given, gets each dataset row's number in the sheet.
Dataset makeDataset(const Table& table, const StopToken& stop = {}, std::vector<Index>* sheetRows = nullptr);

/// As `inspect` spells it.
QString nameOf(Role role);

} // namespace cambium
