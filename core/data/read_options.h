// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/stop.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <optional>

namespace cambium {

// Model and run files store these four as numbers, so new values go at the end.
enum class ColumnType { Numeric, Categorical, Date, Text };
enum class DecimalMark { Unknown, Point, Comma };
enum class DateOrder { Unknown, DayFirst, MonthFirst, YearFirst };
enum class FileFormat { Unknown, Delimited, Xlsx, Ods, Arff, Orange, Libsvm };

/// How to read a table. Whatever is left unset is worked out from the file.
struct ReadOptions
{
    // From bytes to cells.
    FileFormat format = FileFormat::Unknown;
    /// Empty means UTF-8, or what a byte-order mark says.
    QString encoding;
    /// A space stands for any run of spaces and tabs.
    std::optional<char> separator;
    std::optional<bool> header;
    /// Lines to pass over before the table starts.
    std::optional<int> skipLines;
    /// A workbook's sheet, by name or by number from 1.
    QString sheet;

    // From cells to values.
    DecimalMark decimal = DecimalMark::Unknown;
    DateOrder dateOrder = DateOrder::Unknown;
    /// More spellings of a gap, and usual spellings that are real values here.
    QStringList gaps;
    QStringList notGaps;
    /// Keeps apart the values that differ only in letter case.
    bool keepCase = false;
    QMap<QString, ColumnType> types;

    // What the columns are for. Each is given by name, or by number from 1.
    QString target;
    /// The class of interest.
    QString positive;
    QString group;
    QString time;
    QStringList ignored;
    /// Features, even if they look like identifiers or give the target away.
    QStringList used;

    // Rows to leave out.
    bool dropRepeats = false;
    QStringList droppedClasses;

    bool operator==(const ReadOptions&) const = default;
};

/// The command-line options that ask for `options`, a word each.
QStringList toArguments(const ReadOptions& options);

/// Lets a caller follow and cancel a read, which then throws Stopped.
struct ReadControl
{
    StopToken stop;
    /// Gets the share done, from 0 to 1, on the thread that reads.
    std::function<void(double)> onProgress;
};

} // namespace cambium
