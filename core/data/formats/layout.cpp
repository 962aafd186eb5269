// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/formats/layout.h"

#include "core/data/cells.h"
#include "core/data/sheet.h"
#include "core/data/wording.h"

#include <QSet>

#include <algorithm>
#include <set>

namespace cambium {
namespace {

using HeldRows = std::span<const HeldRow>;

constexpr std::size_t mostTitleRows = 40;

std::string_view heldCell(const HeldRow& row, std::size_t column)
{
    return column < row.cells.size() ? trimmed(row.cells[column]) : std::string_view();
}

std::size_t filledCells(const HeldRow& row)
{
    return std::ranges::count_if(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); });
}

bool isNumberOrDate(std::string_view cell)
{
    return readNumber(cell).any() || readDate(cell).any();
}

/// How a row compares with the rows below it, in columns.
struct Likeness
{
    int wordsOverNumbers = 0;
    int numbersOverNumbers = 0;
    /// Over words: the row's word comes again below, or it does not although the others repeat.
    int recurringWords = 0;
    int strangeWords = 0;
    /// The numbers climb from left to right, as years and wavelengths do; or they count the columns from 0.
    bool climbs = true;
    bool counts = true;

    bool isHeader() const
    {
        // A name may happen to be one of its column's values, as `y` is above `y` and `n`.
        const int nameLike = wordsOverNumbers + strangeWords;
        if (wordsOverNumbers > 0 && numbersOverNumbers == 0)
            return nameLike >= recurringWords;
        if (wordsOverNumbers > 0)
            return nameLike > recurringWords && (nameLike * 4 >= numbersOverNumbers || climbs);
        if (recurringWords > 0)
            return numbersOverNumbers == 0 && strangeWords > recurringWords;
        return numbersOverNumbers == 0 || (numbersOverNumbers >= 3 && counts) ||
               (numbersOverNumbers >= 2 && strangeWords > 0 && (counts || (climbs && numbersOverNumbers >= 3)));
    }
};

Likeness compareWithBelow(HeldRows rows)
{
    const GapSpellings gaps;
    Likeness likeness;
    double previous = -std::numeric_limits<double>::infinity();
    // A few hundred columns tell enough; the last is often the only one of words.
    const std::size_t width = rows[0].cells.size();
    for (std::size_t column = 0; column < width;
         column = column == 300 ? std::max(column + 1, width - 1) : column + 1) {
        const std::string_view top = heldCell(rows[0], column);
        if (gaps.isGapAmongNumbers(top))
            continue;
        std::size_t numbers = 0;
        std::size_t words = 0;
        std::set<std::string_view> distinct;
        for (const HeldRow& row : rows.subspan(1)) {
            const std::string_view cell = heldCell(row, column);
            if (gaps.isGapAmongNumbers(cell))
                continue;
            ++(isNumberOrDate(cell) ? numbers : words);
            distinct.insert(cell);
        }
        if (isNumberOrDate(top) && numbers >= words) {
            const double value = readNumber(top).either();
            likeness.counts = likeness.counts && value == likeness.numbersOverNumbers;
            likeness.climbs = likeness.climbs && value > std::exchange(previous, value);
            ++likeness.numbersOverNumbers;
        } else if (numbers > 0 && numbers >= words) {
            ++likeness.wordsOverNumbers;
        } else if (distinct.contains(top)) {
            ++likeness.recurringWords;
        } else if (distinct.size() * 2 <= words) {
            ++likeness.strangeWords;
        }
    }
    return likeness;
}

/// Files that were joined end to end repeat their header, which must not make it look like data.
bool startsWithHeader(HeldRows rows)
{
    const auto repeat = std::ranges::find(rows.subspan(1), rows[0].cells, &HeldRow::cells);
    const auto before = std::size_t(repeat - rows.subspan(1).begin()) + 1;
    if (before < rows.size() && before > 1 && compareWithBelow(rows.first(before)).wordsOverNumbers > 0)
        return true;
    const Likeness likeness = compareWithBelow(rows);
    // With nothing below it, a row of words is a header and a row with numbers is data.
    return rows.size() == 1 ? likeness.numbersOverNumbers == 0 : likeness.isHeader();
}

/// Past the last row if none has most of the names.
std::size_t rowWithNames(HeldRows rows, const QStringList& expected)
{
    QSet<QString> keys;
    for (const QString& name : expected)
        keys << nameKey(name);
    for (std::size_t row = 0; row < std::min(rows.size(), mostTitleRows) && !keys.isEmpty(); ++row) {
        QSet<QString> found;
        for (const std::string& cell : rows[row].cells)
            found << nameKey(toQString(cell));
        if (found.intersect(keys).size() * 2 > keys.size())
            return row;
    }
    return rows.size();
}

/// Titles, remarks and the upper row of a two-row header are all emptier than the header.
std::size_t findStart(HeldRows rows)
{
    std::vector<std::size_t> filled;
    for (const HeldRow& row : rows)
        filled.push_back(filledCells(row));
    const std::size_t usual = commonest({filled.begin() + std::ptrdiff_t(filled.size() / 2), filled.end()});
    const std::size_t end = std::min(rows.size() - 1, mostTitleRows);
    const auto isRemark = [&](std::size_t row) {
        return heldCell(rows[row], 0).starts_with('#') &&
               (filled[row] != usual || (startsWithHeader(rows.subspan(row + 1)) &&
                                         compareWithBelow(rows.subspan(row + 1)).wordsOverNumbers > 0));
    };
    std::size_t first = 0;
    while (first < end && isRemark(first))
        ++first;

    std::size_t start = first;
    for (std::size_t row = first + 1; row < end && filled[start] < usual; ++row) {
        if (filled[row] > filled[start])
            start = row;
    }
    if (start > first && startsWithHeader(rows.subspan(start)) &&
        compareWithBelow(rows.subspan(start)).numbersOverNumbers < int(usual))
        return start;
    // No header lies below, so the table starts at the first row that is not plainly a title.
    const auto isTitle = [&](std::size_t row) {
        const bool isAlone = filled[row] == 1 && !heldCell(rows[row], 0).empty();
        return filled[row] < usual && (isAlone || filled[row] * 2 < usual) && !isNumberOrDate(heldCell(rows[row], 0)) &&
               (isAlone || compareWithBelow(rows.subspan(row)).numbersOverNumbers == 0);
    };
    while (first < start && isTitle(first))
        ++first;
    return first;
}

bool namesRows(HeldRows body, std::size_t headerWidth)
{
    std::set<std::string_view> names;
    bool lastIsUsed = false;
    for (const HeldRow& row : body) {
        if (row.cells.size() != headerWidth + 1 || !names.insert(row.cells[0]).second)
            return false;
        lastIsUsed = lastIsUsed || !heldCell(row, headerWidth).empty();
    }
    return lastIsUsed && body.size() > 2;
}

} // namespace

std::size_t commonest(std::vector<std::size_t> values)
{
    std::ranges::sort(values);
    std::size_t best = 0;
    std::ptrdiff_t bestCount = 0;
    for (auto at = values.begin(); at != values.end();) {
        const auto end = std::upper_bound(at, values.end(), *at);
        if (end - at >= bestCount) {
            best = *at;
            bestCount = end - at;
        }
        at = end;
    }
    return best;
}

Layout findLayout(HeldRows rows, const ReadOptions& options, const QStringList& expected)
{
    Layout layout;
    const std::size_t named = options.header.value_or(true) ? rowWithNames(rows, expected) : rows.size();
    if (!options.skipLines)
        layout.start = named < rows.size() ? named : findStart(rows);
    rows = rows.subspan(layout.start);
    // A few rows of categories tell little, so a model whose table had no header expects none.
    const bool expectsNone = !expected.isEmpty() && std::ranges::all_of(expected, [](const QString& name) {
        return name.startsWith(unnamedPrefix);
    });
    const bool looksSo = expectsNone ? compareWithBelow(rows).wordsOverNumbers > 1 : startsWithHeader(rows);
    layout.hasHeader = options.header.value_or(named == layout.start || looksSo);

    std::vector<std::size_t> widths;
    for (const HeldRow& row : rows)
        widths.push_back(row.cells.size());
    layout.width = std::max(widths.front(), commonest(widths));
    if (layout.hasHeader && rows.size() > 3) {
        const Likeness second = compareWithBelow(rows.subspan(1));
        layout.hasUnits = second.wordsOverNumbers >= 2 && second.numbersOverNumbers + second.recurringWords == 0;
        layout.lacksFirstName = namesRows(rows.subspan(1), widths.front());
    }
    return layout;
}

} // namespace cambium
