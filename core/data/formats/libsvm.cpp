// SPDX-License-Identifier: GPL-3.0-only
// LIBSVM's format: on each line a label, then `number:value` for every feature that is not zero.
#include "core/data/formats/formats.h"

#include "core/base/error.h"
#include "core/data/cells.h"
#include "core/data/wording.h"

#include <algorithm>
#include <charconv>

namespace cambium {
namespace {

struct SparseRow
{
    std::string_view label;
    std::vector<std::pair<int, std::string_view>> entries;
};

/// Nothing if the line breaks the format. A line with only a comment gives an empty row.
std::optional<SparseRow> readSparseRow(std::string_view line)
{
    std::vector<std::string_view> words;
    splitAtSpaces(line.substr(0, line.find('#')), words);
    SparseRow row;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        const std::size_t colon = word.find(':');
        if (at == 0 && colon == std::string_view::npos) {
            row.label = word;
        } else if (!word.starts_with("qid:")) {
            int number = -1;
            const char* const end = std::from_chars(word.data(), word.data() + word.size(), number).ptr;
            if (number < 0 || std::size_t(end - word.data()) != colon)
                return std::nullopt;
            row.entries.emplace_back(number, word.substr(colon + 1));
        }
    }
    return row;
}

/// The features' numbers run from `first` to `last`.
struct FeatureRange
{
    int first = 1;
    int last = 0;

    void include(int number)
    {
        first = std::min(first, number);
        last = std::max(last, number);
    }

    qint64 columns() const { return qint64(last) - first + 2; }
};

constexpr QLatin1StringView featurePrefix("feature ");

void declareFeatures(FeatureRange range, SheetBuilder& builder)
{
    builder.requireRoom(0, range.columns());
    std::vector<Heading> headings = {{.typed = "label", .role = Role::Target}};
    for (int number = range.first; number <= range.last; ++number)
        headings.push_back({.typed = featurePrefix + QString::number(number), .type = ColumnType::Numeric});
    builder.declare(std::move(headings), 0);
}

void addSparseRow(const SparseRow& row, qint64 line, FeatureRange range, SheetBuilder& builder)
{
    if (row.label.empty() && row.entries.empty())
        return;
    std::vector<std::string_view> cells(range.columns(), "0");
    cells[0] = row.label;
    for (const auto& [number, value] : row.entries) {
        if (number >= range.first && number <= range.last)
            cells[number - range.first + 1] = value;
    }
    builder.addRow(line, cells);
}

} // namespace

bool looksLikeLibsvm(Lines start)
{
    bool hasEntries = false;
    for (const std::string_view line : start) {
        const std::optional<SparseRow> row = readSparseRow(line);
        if (!row || (!row->label.empty() && std::isnan(readNumber(row->label).first)))
            return false;
        for (const auto& entry : row->entries) {
            if (std::isnan(readNumber(entry.second).first) && !GapSpellings().isGapAmongNumbers(entry.second))
                return false;
            hasEntries = true;
        }
    }
    return hasEntries;
}

void readLibsvm(LineReader& lines, SheetBuilder& builder)
{
    // A model knows its features, so its rows can stream. Otherwise the width is known only after the last line.
    FeatureRange range;
    for (const QString& name : builder.expected()) {
        if (name.startsWith(featurePrefix))
            range.include(std::max(0, name.mid(featurePrefix.size()).toInt()));
    }
    const bool isKnown = range.last > 0;
    if (isKnown)
        declareFeatures(range, builder);

    std::string held;
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::optional<SparseRow> row = readSparseRow(*line);
        if (!row) {
            throw Error(Tr::tr("Line %1 of %2 is not valid LIBSVM: expected a label and then pairs such as 3:0.5.")
                            .arg(grouped(lines.line()), inQuotes(builder.sheet().source.name())));
        }
        if (isKnown) {
            addSparseRow(*row, lines.line(), range, builder);
            continue;
        }
        for (const auto& entry : row->entries)
            range.include(entry.first);
        held.append(*line).push_back('\n');
        builder.requireRoom(lines.line(), range.columns(), qint64(held.size()));
    }
    if (isKnown)
        return;
    declareFeatures(range, builder);
    std::vector<std::string_view> heldLines;
    splitAt(held, '\n', heldLines);
    for (std::size_t line = 0; line < heldLines.size(); ++line) {
        throwIfStopped(lines.stop());
        addSparseRow(readSparseRow(heldLines[line]).value_or(SparseRow()), qint64(line) + 1, range, builder);
    }
}

} // namespace cambium
