// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/formats/layout.h"
#include "core/data/sheet.h"

namespace cambium {

/// Takes the rows of any format, finds the table among them, clears away the debris and enforces the limits.
class SheetBuilder
{
public:
    using Cells = std::span<const std::string_view>;

    /// With `take`, rows are handed over in batches and not kept.
    SheetBuilder(const Source& source, ReadOptions options, QStringList expected,
                 std::function<void(const Sheet&)> take);

    /// For the format to record how the file is written.
    Sheet& sheet() { return m_sheet; }
    const QStringList& expected() const { return m_expected; }

    /// For formats that describe their own columns, whose rows are then all data. Each heading needs `typed` alone.
    void declare(std::vector<Heading> headings, qint64 line);
    void addRow(qint64 line, Cells cells);
    void noteRepair(qint64 line, const QString& what);
    /// Refuses a table of this size if it passes the limits, so that a sparse format can ask before it spells one out.
    void requireRoom(qint64 rows, qint64 columns, qint64 bytes = 0) const;
    Sheet finish();

private:
    /// One column's cells in the block being filled. Its memory is kept for the next block.
    struct ColumnText
    {
        std::vector<char> bytes;
        std::size_t size = 0;

        void add(std::string_view cell);
    };

    void settleLayout();
    void addBodyRow(qint64 line, Cells cells);
    bool isFooter(Cells cells) const;
    void store(qint64 line, Cells cells);
    void closeBlock();
    void handOver();
    void dropUnusedColumns();

    Sheet m_sheet;
    ReadOptions m_options;
    QStringList m_expected;
    std::function<void(const Sheet&)> m_take;
    /// The first rows, until the layout is known; later, rows that are footers if no data follows them.
    std::vector<HeldRow> m_held;
    std::size_t m_heldBytes = 0;
    std::vector<std::string> m_header;
    bool m_mayHaveDebris = false;
    bool m_totalIsValue = false;

    /// The block being filled.
    std::vector<ColumnText> m_columns;
    std::vector<qint64> m_lines;
    std::size_t m_blockBytes = 0;
    qint64 m_sheetBytes = 0;
    qint64 m_rowsStored = 0;
};

} // namespace cambium
