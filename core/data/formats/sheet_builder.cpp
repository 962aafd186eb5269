// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/formats/sheet_builder.h"

#include "core/base/error.h"
#include "core/data/cells.h"
#include "core/data/limits.h"
#include "core/data/wording.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace cambium {
namespace {

using Cells = SheetBuilder::Cells;

constexpr std::size_t rowsPerBlock = 1024;
constexpr std::size_t bytesPerBlock = 4 << 20;
constexpr qint64 bytesPerBatch = 1 << 19;

bool isBlankCell(std::string_view cell)
{
    return trimmed(cell).empty();
}

bool isRule(Cells cells)
{
    return cells[0].size() >= 3 && std::ranges::all_of(cells, [](std::string_view cell) {
               return cell.find_first_not_of("-=_+:` ") == std::string_view::npos;
           });
}

bool isTotal(std::string_view cell)
{
    return isOneOf(trimmed(cell), {"total", "total:", "totals", "grand total", "sum", "average"});
}

std::vector<std::string_view> viewsOf(const HeldRow& row)
{
    return {row.cells.begin(), row.cells.end()};
}

} // namespace

inline void SheetBuilder::ColumnText::add(std::string_view cell)
{
    if (size + cell.size() >= bytes.size())
        bytes.resize(2 * (size + cell.size() + 1));
    *std::ranges::copy(cell, bytes.data() + size).out = '\0';
    size += cell.size() + 1;
}

SheetBuilder::SheetBuilder(const Source& source, ReadOptions options, QStringList expected,
                           std::function<void(const Sheet&)> take)
    : m_sheet{.source = source}, m_options(std::move(options)), m_expected(std::move(expected)), m_take(std::move(take))
{}

void SheetBuilder::requireRoom(qint64 rows, qint64 columns, qint64 bytes) const
{
    const auto refuse = [&](const QString& message, qint64 limit) {
        throw Error(message.arg(inQuotes(m_sheet.source.name()), grouped(limit)));
    };
    if (columns > limits::columns)
        refuse(Tr::tr("%1 has more than %2 columns, which is the limit. Use fewer columns."), limits::columns);
    if (m_take)
        return;
    if (rows > limits::rows)
        refuse(Tr::tr("%1 has more than %2 rows, which is the limit. Use a sample of its rows."), limits::rows);
    if (rows * columns > limits::cells)
        refuse(Tr::tr("%1 has more than %2 cells, which is the limit. Use a sample of its rows."), limits::cells);
    if (bytes > limits::textBytes) {
        refuse(Tr::tr("%1 holds more than %2 GB of text, which is the limit. Use a sample of its rows."),
               limits::textBytes >> 30);
    }
}

void SheetBuilder::noteRepair(qint64 line, const QString& what)
{
    if (++m_sheet.repairCount <= 1000)
        m_sheet.repairs.push_back({line, what});
}

void SheetBuilder::declare(std::vector<Heading> headings, qint64 line)
{
    requireRoom(0, qint64(headings.size()));
    QSet<QString> given;
    for (Heading& heading : headings) {
        heading.name = toQString(trimmed(heading.typed.toStdString())).simplified();
        given << heading.name;
    }
    QHash<QString, int> uses;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        QString& name = headings[column].name;
        const bool isUnnamed = name.isEmpty();

        const QString base = isUnnamed ? unnamedPrefix + QString::number(column + 1) : name;
        int& count = uses[base];
        name = base;
        if (++count == 1 && !(isUnnamed && given.contains(base)))
            continue;
        for (; given.contains(name = base + " (" + QString::number(count) + ')'); ++count) {
        }
        given << name;
        noteRepair(line,
                   Tr::tr("The name %1 comes again, so that column is now %2.").arg(inQuotes(base), inQuotes(name)));
    }
    m_sheet.headings = std::move(headings);
    m_columns.resize(m_sheet.headings.size());
}

void SheetBuilder::addRow(qint64 line, Cells cells)
{
    if (std::ranges::all_of(cells, isBlankCell)) {
        // An empty line is mere spacing, but a row of empty cells looks like data.
        if (cells.size() > 1 && line > m_options.skipLines.value_or(0))
            noteRepair(line, Tr::tr("An empty row was left out."));
        return;
    }
    if (!m_columns.empty())
        return m_mayHaveDebris ? addBodyRow(line, cells) : store(line, cells);
    if (line <= m_options.skipLines.value_or(0))
        return;
    requireRoom(0, qint64(cells.size()));
    m_held.push_back({line, {cells.begin(), cells.end()}});
    for (const std::string_view cell : cells)
        m_heldBytes += sizeof(std::string) + cell.size();
    if (m_held.size() == 200 || m_heldBytes > 4 * bytesPerBlock)
        settleLayout();
}

void SheetBuilder::settleLayout()
{
    const std::vector<HeldRow> rows = std::exchange(m_held, {});
    const Layout layout = findLayout(rows, m_options, m_expected);
    for (std::size_t row = 0; row < layout.start; ++row)
        noteRepair(rows[row].line, Tr::tr("A line above the table was left out."));
    const HeldRow& first = rows[layout.start];
    m_sheet.hasHeader = layout.hasHeader;
    m_sheet.skippedLines = int(first.line - 1);

    std::vector<Heading> headings(layout.width);
    std::size_t next = layout.start;
    if (layout.hasHeader) {
        m_header = rows[next++].cells;
        for (std::size_t column = 0; column < m_header.size(); ++column)
            headings[column + (layout.lacksFirstName ? 1 : 0)].typed = toQString(m_header[column]);
    }
    declare(std::move(headings), first.line);
    if (layout.hasUnits)
        noteRepair(rows[next++].line, Tr::tr("A row of units or remarks below the names was left out."));
    m_mayHaveDebris = true;
    for (; next < rows.size(); ++next)
        addBodyRow(rows[next].line, viewsOf(rows[next]));
}

bool SheetBuilder::isFooter(Cells cells) const
{
    if (isTotal(cells[0]))
        return !m_totalIsValue && m_rowsStored > 1;
    return m_columns.size() > 2 && std::ranges::all_of(cells.subspan(1), isBlankCell) &&
           trimmed(cells[0]).find(' ') != std::string_view::npos && !readDate(trimmed(cells[0])).any();
}

void SheetBuilder::addBodyRow(qint64 line, Cells cells)
{
    if (std::ranges::equal(cells, m_header))
        return noteRepair(line, Tr::tr("A repeat of the header was left out."));
    if (isRule(cells))
        return noteRepair(line, Tr::tr("A dividing line was left out."));
    if (cells[0].starts_with('#') && cells.size() == 1 && m_columns.size() > 1)
        return noteRepair(line, Tr::tr("A comment was left out."));
    if (m_held.size() < 20 && isFooter(cells))
        return m_held.push_back({line, {cells.begin(), cells.end()}});
    for (const HeldRow& row : m_held)
        store(row.line, viewsOf(row));
    m_held.clear();
    store(line, cells);
}

void SheetBuilder::store(qint64 line, Cells cells)
{
    const std::size_t width = m_columns.size();
    // A workbook's cells cannot slip into the wrong column, so the length of its rows means nothing.
    const bool isGrid = m_sheet.format == FileFormat::Xlsx || m_sheet.format == FileFormat::Ods;
    if (cells.size() > width && !std::ranges::all_of(cells.subspan(width), isBlankCell)) {
        if (!isGrid) {
            throw Error(Tr::tr("Line %1 of %2 has %3 cells, but the table has only %4. Put quotation marks around any "
                               "cell that holds the separator, or choose another separator (--separator).")
                            .arg(grouped(line), inQuotes(m_sheet.source.name()), grouped(qint64(cells.size())),
                                 counted(qint64(width), Tr::tr("%1 column"), Tr::tr("%1 columns"))));
        }
        noteRepair(line, Tr::tr("Cells to the right of the table were left out."));
    }
    if (!isGrid && cells.size() < width && (!m_sheet.hasHeader || !m_sheet.headings[cells.size()].typed.isEmpty()))
        noteRepair(line, Tr::tr("The row is short, so its last cells count as gaps."));
    m_totalIsValue = m_totalIsValue || isTotal(cells[0]);

    for (std::size_t column = 0; column < width; ++column) {
        const std::string_view cell = column < cells.size() ? cells[column] : std::string_view();
        if (cell.size() > limits::cellBytes) {
            throw Error(
                Tr::tr("A cell on line %1 of %2 is longer than the limit of %3 MB. Shorten it or remove its column.")
                    .arg(grouped(line), inQuotes(m_sheet.source.name()), grouped(limits::cellBytes >> 20)));
        }
        m_columns[column].add(cell);
        m_blockBytes += cell.size() + 1;
    }
    m_lines.push_back(line);
    ++m_rowsStored;
    if (m_lines.size() == rowsPerBlock || m_blockBytes > bytesPerBlock)
        closeBlock();
}

void SheetBuilder::closeBlock()
{
    if (m_lines.empty())
        return;
    CellBlock block{.firstRow = m_sheet.rows(), .lines = m_lines};
    block.text.reserve(m_blockBytes);
    for (ColumnText& column : m_columns) {
        block.columnStarts.push_back(std::uint32_t(block.text.size()));
        block.text.append(column.bytes.data(), std::exchange(column.size, 0));
    }
    m_lines.clear();
    m_sheetBytes += qint64(std::exchange(m_blockBytes, 0));
    m_sheet.blocks.push_back(std::move(block));
    requireRoom(m_sheet.rows(), m_sheet.columns(), m_sheetBytes);
    if (m_take && m_sheetBytes > bytesPerBatch)
        handOver();
}

void SheetBuilder::handOver()
{
    if (!m_sheet.blocks.empty())
        m_take(m_sheet);
    m_sheet.blocks.clear();
    m_sheetBytes = 0;
}

/// Trailing separators and a spreadsheet's margins leave columns with neither a name nor a cell.
void SheetBuilder::dropUnusedColumns()
{
    std::vector<Index> kept;
    for (Index column = 0; column < m_sheet.columns(); ++column) {
        bool isUsed = !m_sheet.headings[column].typed.trimmed().isEmpty();
        for (auto block = m_sheet.blocks.begin(); !isUsed && block != m_sheet.blocks.end(); ++block)
            block->forEachCell(column, [&](Index, std::string_view cell) { isUsed = isUsed || !isBlankCell(cell); });
        if (isUsed || m_expected.contains(m_sheet.headings[column].name))
            kept.push_back(column);
        else
            noteRepair(0, Tr::tr("Column %1 has no name and no cells, and was left out.").arg(column + 1));
    }
    const auto keep = [&](auto& items) {
        for (std::size_t at = 0; at < kept.size(); ++at)
            items[at] = items[kept[at]];
        items.resize(kept.size());
    };
    keep(m_sheet.headings);
    for (CellBlock& block : m_sheet.blocks)
        keep(block.columnStarts);
}

Sheet SheetBuilder::finish()
{
    if (m_columns.empty() && !m_held.empty())
        settleLayout();
    if (m_columns.empty())
        throw Error(
            Tr::tr("%1 is empty. Choose a file with a row for each example.").arg(inQuotes(m_sheet.source.name())));
    for (const HeldRow& row : m_held)
        noteRepair(row.line, Tr::tr("A total or remark below the table was left out."));
    closeBlock();
    if (m_rowsStored == 0) {
        throw Error(Tr::tr("%1 has column names but no rows. Add a row for each example.")
                        .arg(inQuotes(m_sheet.source.name())));
    }
    if (m_take)
        handOver();
    else
        dropUnusedColumns();
    std::ranges::stable_sort(m_sheet.repairs, {}, &Repair::line);
    return std::move(m_sheet);
}

} // namespace cambium
