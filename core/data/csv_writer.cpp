// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/csv_writer.h"

#include "core/data/cells.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace cambium {
namespace {

bool looksLikeFormula(std::string_view cell)
{
    const std::string_view text = trimmed(cell);
    // A sign alone, the usual mark of a gap, computes nothing.
    return text.size() > 1 && std::string_view("=+-@").find(text[0]) != std::string_view::npos &&
           !readNumber(text).any();
}

template <class Number>
void appendShortest(QByteArray& text, Number value)
{
    std::array<char, 32> digits{};
    if (!std::isnan(value))
        text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr - digits.data());
}

} // namespace

void CsvWriter::startCell()
{
    if (std::exchange(m_inRow, true))
        m_text += ',';
}

void CsvWriter::addText(std::string_view utf8)
{
    startCell();
    // A spreadsheet may be set to split at semicolons or tabs, which could lay bare a formula inside the cell.
    const bool needsQuotes = std::ranges::any_of(utf8, [](char byte) {
        return byte == ',' || byte == '"' || byte == ';' || byte == '\t' || byte == '\n' || byte == '\r';
    });
    if (needsQuotes)
        m_text += '"';
    if (looksLikeFormula(utf8)) {
        m_text += '\'';
        ++m_escapedCells;
    }
    const QByteArrayView cell(utf8.data(), qsizetype(utf8.size()));
    if (needsQuotes)
        m_text.append(cell.toByteArray().replace('"', "\"\"")).append('"');
    else
        m_text.append(cell);
}

void CsvWriter::addNumber(float value)
{
    startCell();
    appendShortest(m_text, value);
}

void CsvWriter::addNumber(double value)
{
    startCell();
    appendShortest(m_text, value);
}

void CsvWriter::endRow()
{
    m_text += '\n';
    m_inRow = false;
}

} // namespace cambium
