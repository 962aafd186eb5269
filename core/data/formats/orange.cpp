// SPDX-License-Identifier: GPL-3.0-only
// Orange's .tab: tab-separated, with a line each for the columns' names, types and roles.
#include "core/data/formats/formats.h"

#include "core/data/cells.h"
#include "core/data/wording.h"

#include <algorithm>

namespace cambium {
namespace {

std::optional<ColumnType> orangeType(std::string_view word)
{
    if (isOneOf(word, {"c", "continuous"}))
        return ColumnType::Numeric;
    if (isOneOf(word, {"t", "time"}))
        return ColumnType::Date;
    if (isOneOf(word, {"s", "string", "text"}))
        return ColumnType::Text;
    // A list of the values, parted by spaces, also declares a category.
    if (isOneOf(word, {"d", "discrete"}) || word.find(' ') != std::string_view::npos)
        return ColumnType::Categorical;
    return std::nullopt;
}

std::optional<Role> orangeRole(std::string_view flags)
{
    std::vector<std::string_view> words;
    splitAtSpaces(flags, words);
    for (const std::string_view word : words) {
        if (isOneOf(word, {"c", "class"}))
            return Role::Target;
        if (isOneOf(word, {"m", "meta", "i", "ignore", "w", "weight"}))
            return Role::Ignored;
    }
    return std::nullopt;
}

} // namespace

bool looksLikeOrange(Lines start)
{
    if (start.size() < 3)
        return false;
    std::vector<std::string_view> types;
    splitAt(start[1], '\t', types);
    std::vector<std::string_view> roles;
    splitAt(start[2], '\t', roles);
    const auto isKeyword = [](std::string_view word) {
        return isOneOf(trimmed(word), {"c", "d", "continuous", "discrete"});
    };
    const auto isType = [](std::string_view word) { return trimmed(word).empty() || orangeType(trimmed(word)); };
    const auto isRole = [](std::string_view word) {
        return trimmed(word).empty() || orangeRole(word) || word.find('=') != std::string_view::npos;
    };
    // A blank line of roles is not among the lines given; the first row of data then stands in its place.
    const auto isLong = [](std::string_view word) { return isOneOf(word, {"continuous", "discrete"}); };
    return types.size() > 1 && std::ranges::all_of(types, isType) && std::ranges::any_of(types, isKeyword) &&
           (std::ranges::all_of(roles, isRole) || std::ranges::any_of(types, isLong) ||
            std::ranges::any_of(roles, [](std::string_view word) { return readNumber(word).any(); }));
}

void readOrange(LineReader& lines, SheetBuilder& builder)
{
    std::vector<std::string_view> cells;
    const auto nextRow = [&] {
        const std::optional<std::string_view> line = lines.next();
        splitAt(line.value_or(""), '\t', cells);
        return line.has_value();
    };
    while (nextRow() && cells.size() == 1 && trimmed(cells[0]).empty()) {
    }
    builder.requireRoom(0, qint64(cells.size()));
    std::vector<Heading> headings;
    headings.reserve(cells.size());
    for (const std::string_view name : cells)
        headings.push_back({.typed = toQString(name)});
    nextRow();
    for (std::size_t column = 0; column < std::min(cells.size(), headings.size()); ++column)
        headings[column].type = orangeType(trimmed(cells[column]));
    nextRow();
    for (std::size_t column = 0; column < std::min(cells.size(), headings.size()); ++column)
        headings[column].role = orangeRole(cells[column]);
    builder.declare(std::move(headings), 1);
    while (nextRow()) {
        // Orange's other spelling of a gap.
        std::ranges::replace(cells, std::string_view("~"), std::string_view());
        builder.addRow(lines.line(), cells);
    }
}

} // namespace cambium
