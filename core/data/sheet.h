// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"
#include "core/data/read_options.h"

#include <cstring>
#include <string_view>

namespace cambium {

enum class Role { Feature, Target, Ignored, Group, Time };

/// A file, or text that was pasted.
struct Source
{
    QString path;
    /// Stands in for the file if there is no path.
    QByteArray bytes;

    /// For display.
    QString name() const;
};

/// What a file says of one column.
struct Heading
{
    /// Tidied, never empty and unlike every other.
    QString name;
    /// As it was written; empty if the file gave none.
    QString typed;
    std::optional<ColumnType> type;
    std::optional<Role> role;
};

/// Something that was mended or left out on the way in.
struct Repair
{
    /// From 1; 0 if it concerns the whole file.
    qint64 line = 0;
    QString what;

    QString describe() const;
};

/// Consecutive rows. Cells lie column after column, each ended by a zero, so that they take no more room than the file.
struct CellBlock
{
    Index firstRow = 0;
    std::string text;
    std::vector<std::uint32_t> columnStarts;
    /// Where each row starts in the file.
    std::vector<qint64> lines;

    Index rows() const { return Index(lines.size()); }

    /// Calls `visit(row, cell)`, with the row's number in the sheet.
    template <class Visit>
    void forEachCell(Index column, Visit&& visit) const
    {
        const char* at = text.data() + columnStarts[column];
        for (Index row = firstRow, end = firstRow + rows(); row < end; ++row) {
            const std::string_view cell(at);
            visit(row, cell);
            at += cell.size() + 1;
        }
    }
};

/// A table as text: what every format is read into, before any type or role is decided.
struct Sheet
{
    Source source;
    std::vector<Heading> headings;
    std::vector<CellBlock> blocks;

    // How it turned out to be written.
    FileFormat format = FileFormat::Unknown;
    std::optional<char> separator;
    bool hasHeader = true;
    int skippedLines = 0;
    QStringList sheetNames;
    QString sheetName;
    /// The first thousand, and how many there were.
    std::vector<Repair> repairs;
    qint64 repairCount = 0;

    Index rows() const { return blocks.empty() ? 0 : blocks.back().firstRow + blocks.back().rows(); }
    Index columns() const { return Index(headings.size()); }
    QStringList names() const;
    /// For a few cells at a time: it searches a block.
    std::string_view cell(Index row, Index column) const;
    qint64 line(Index row) const;
    /// The column of this name or, failing that, the only one whose name differs just in case, spaces and underscores.
    std::optional<Index> find(const QString& name) const;

    template <class Visit>
    void forEachCell(Index column, const StopToken& stop, Visit&& visit) const
    {
        for (const CellBlock& block : blocks) {
            throwIfStopped(stop);
            block.forEachCell(column, visit);
        }
    }
};

/// What names that are the same to a reader have in common.
QString nameKey(const QString& name);

/// Reads any format. `expected` names columns that the table should have, which settles where its header is.
/// Throws Error and Stopped.
Sheet readSheet(const Source& source, const ReadOptions& options, const ReadControl& control = {},
                const QStringList& expected = {});

/// Hands the rows to `take` a batch at a time, and keeps none. Returns a sheet with the headings and repairs alone.
Sheet streamSheet(const Source& source, const ReadOptions& options, const ReadControl& control,
                  const QStringList& expected, const std::function<void(const Sheet&)>& take);

} // namespace cambium
