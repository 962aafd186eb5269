// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/phrase.h"
#include "core/base/stop.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <optional>
#include <span>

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
    /// Features, even if they look like identifiers.
    QStringList used;
    /// Columns that may give the target away, because they are known in advance.
    QStringList trusted;

    // Rows to leave out.
    bool dropRepeats = false;
    QStringList droppedClasses;

    bool operator==(const ReadOptions&) const = default;
};

/// One member of ReadOptions as text. The command line, run files and remedies all go through these.
struct ReadOption
{
    /// Such as `--target`.
    const char* name;
    /// What its value is called in the help; null for a flag.
    const char* valueName;
    Phrase help;
    /// A value for each time that the option would be given; none if it is unset.
    std::function<QStringList(const ReadOptions&)> get;
    /// Throws Error if the option does not take this value.
    std::function<void(ReadOptions&, const QString&)> set;
};

/// The options that say how a file is written, and all of them.
std::span<const ReadOption> dialectOptions();
std::span<const ReadOption> allReadOptions();

// These throw Error for an unknown option or a bad value.
QStringList valuesOf(const ReadOptions& options, const QString& name);
/// As if the option were given once more.
void setOption(ReadOptions& options, const QString& name, const QString& value);
/// As if the option were given with these values alone.
ReadOptions withOption(const ReadOptions& options, const QString& name, const QStringList& values);

/// As `--type` and `inspect` spell it.
QString nameOf(ColumnType type);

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
