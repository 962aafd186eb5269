// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/formats/formats.h"

#include "core/base/error.h"
#include "core/data/cells.h"
#include "core/data/limits.h"
#include "core/data/wording.h"

#include <csv.h>

#include <algorithm>

namespace cambium {
namespace {

/// Turns lines into rows. Most lines need only be cut; libcsv reads those with escapes or line breaks in quotes.
class RowSplitter
{
public:
    enum class Outcome { Row, InsideQuotes, BadQuotes };

    explicit RowSplitter(char separator) : m_separator(separator) { csv_init(&m_parser, 0); }
    ~RowSplitter() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(RowSplitter)

    const std::vector<std::string_view>& cells() const { return m_cells; }

    Outcome feed(std::string_view line)
    {
        if (m_openBytes > 0)
            return parse(line);
        if (m_separator == ' ') {
            splitAtSpaces(line, m_cells);
            return Outcome::Row;
        }
        if (line.find('"') != std::string_view::npos) {
            if (cutPlainlyQuoted(line))
                return Outcome::Row;
            restart(line, CSV_STRICT);
            if (const Outcome outcome = parse(line); outcome != Outcome::BadQuotes)
                return outcome;
            // A stray mark, as in 5" or "Big" Joe, is text. It must never swallow the lines that follow.
            restart(line, 0);
            if (parse(line) == Outcome::Row)
                return Outcome::Row;
            m_openBytes = 0;
        }
        splitAt(line, m_separator, m_cells);
        return Outcome::Row;
    }

private:
    /// False unless quotation marks only ever enclose a whole cell.
    bool cutPlainlyQuoted(std::string_view line)
    {
        m_cells.clear();
        const char* const end = line.data() + line.size();
        for (const char* at = line.data();; ++at) {
            const bool isQuoted = at != end && *at == '"';
            const char* const start = isQuoted ? ++at : at;
            while (at != end && *at != '"' && (isQuoted || *at != m_separator))
                ++at;
            m_cells.emplace_back(start, std::size_t(at - start));
            if (isQuoted && at++ == end)
                return false;
            if (at == end || *at != m_separator)
                return at == end;
        }
    }

    void restart(std::string_view line, unsigned char strictness)
    {
        csv_fini(&m_parser, nullptr, nullptr, nullptr);
        csv_set_opts(&m_parser, strictness);
        csv_set_delim(&m_parser, m_separator);
        csv_set_blk_size(&m_parser, 1 << 16);
        // libcsv trims cells. That is needed only to see a quotation mark past a space; else they stay as typed.
        if (line.find(" \"") != std::string_view::npos || line.find("\" ") != std::string_view::npos)
            csv_set_space_func(&m_parser, [](unsigned char byte) { return int(byte == ' '); });
        else
            csv_set_space_func(&m_parser, [](unsigned char) { return 0; });
        m_text.clear();
        m_ends.clear();
    }

    Outcome parse(std::string_view line)
    {
        const auto onCell = [](void* cell, std::size_t size, void* self) {
            auto& splitter = *static_cast<RowSplitter*>(self);
            splitter.m_ends.push_back(splitter.m_text.append(static_cast<const char*>(cell), size).size());
        };
        const auto onRow = [](int /*ending*/, void* self) { static_cast<RowSplitter*>(self)->m_openBytes = 0; };
        m_openBytes += line.size() + 1;
        if (m_openBytes > limits::lineBytes ||
            csv_parse(&m_parser, line.data(), line.size(), onCell, onRow, this) != line.size() ||
            csv_parse(&m_parser, "\n", 1, onCell, onRow, this) != 1) {
            m_openBytes = 0;
            return Outcome::BadQuotes;
        }
        if (m_openBytes > 0)
            return Outcome::InsideQuotes;
        m_cells.clear();
        std::size_t start = 0;
        for (const std::size_t end : m_ends) {
            m_cells.emplace_back(m_text.data() + start, end - start);
            start = end;
        }
        return Outcome::Row;
    }

    char m_separator;
    csv_parser m_parser{};
    /// The length so far of a row that is not complete.
    std::size_t m_openBytes = 0;
    std::string m_text;
    std::vector<std::size_t> m_ends;
    std::vector<std::string_view> m_cells;
};

/// How a separator cuts some lines: into how many cells as a rule, and in what share of them.
struct Regularity
{
    std::size_t width = 0;
    double share = 0;
};

Regularity regularityOf(Lines lines, char separator)
{
    RowSplitter splitter(separator);
    std::vector<std::size_t> widths;
    std::size_t rows = 0;
    for (const std::string_view line : lines) {
        if (splitter.feed(line) != RowSplitter::Outcome::Row)
            continue;
        // A quotation mark that is left over shows that the cuts fell in the wrong places.
        const auto& cells = splitter.cells();
        const bool isTorn = std::ranges::any_of(cells, [](std::string_view cell) {
            return !cell.empty() && (cell.front() == '"') != (cell.back() == '"') && std::ranges::count(cell, '"') == 1;
        });
        rows += isTorn ? 2 : 1;
        if (cells.size() > 1)
            widths.push_back(cells.size());
    }
    const std::size_t width = commonest(widths);
    if (width == 0)
        return {};
    // Rows of another width count for half: short rows are common, and still show the separator.
    return {width, double(std::ranges::count(widths, width) + std::ssize(widths)) / double(2 * rows)};
}

bool commasLieInNumbers(Lines lines)
{
    const auto isDigitAt = [](std::string_view line, std::size_t at) {
        return at < line.size() && line[at] >= '0' && line[at] <= '9';
    };
    return std::ranges::all_of(lines.subspan(lines.size() / 2), [&](std::string_view line) {
        for (std::size_t at = line.find(','); at != std::string_view::npos; at = line.find(',', at + 1)) {
            if (!isDigitAt(line, at - 1) || !isDigitAt(line, at + 1))
                return false;
        }
        return true;
    });
}

/// The separator that cuts the lines most regularly. Spaces, and commas between digits, are often just text.
char guessSeparator(Lines lines)
{
    const Regularity comma = regularityOf(lines, ',');
    const Regularity space = regularityOf(lines, ' ');
    const bool decimalCommas = commasLieInNumbers(lines);
    const bool spacesPartNumbers = space.width >= comma.width && space.width > 2 && decimalCommas;
    const std::initializer_list<std::pair<char, double>> scores = {
        {'\t', regularityOf(lines, '\t').share},
        {';', regularityOf(lines, ';').share},
        {'|', regularityOf(lines, '|').share},
        {',', comma.share * (decimalCommas ? 0.8 : 1)},
        {' ', space.share * (spacesPartNumbers ? 0.85 : 0.5)}};
    const auto* best = std::ranges::max_element(scores, {}, &std::pair<char, double>::second);
    return best->second > 0 ? best->first : ',';
}

} // namespace

void splitAt(std::string_view line, char separator, std::vector<std::string_view>& cells)
{
    cells.clear();
    const char* start = line.data();
    const char* const end = start + line.size();
    for (const char* at = start; at != end; ++at) {
        if (*at == separator) {
            cells.emplace_back(start, std::size_t(at - start));
            start = at + 1;
        }
    }
    cells.emplace_back(start, std::size_t(end - start));
}

void splitAtSpaces(std::string_view line, std::vector<std::string_view>& cells)
{
    cells.clear();
    for (std::size_t start = 0; (start = line.find_first_not_of(" \t", start)) != std::string_view::npos;) {
        const std::size_t closing = line[start] == '"' ? line.find('"', start + 1) : std::string_view::npos;
        const std::size_t end =
            std::min(line.find_first_of(" \t", closing == std::string_view::npos ? start : closing), line.size());
        const std::size_t marks = closing == end - 1 ? 1 : 0;
        cells.push_back(line.substr(start + marks, end - start - 2 * marks));
        start = end;
    }
}

void readDelimited(LineReader& lines, const ReadOptions& options, SheetBuilder& builder)
{
    while (lines.line() < options.skipLines.value_or(0) && lines.next()) {
    }
    const std::vector<std::string_view> start = lines.peek();
    // Excel's way to name the separator.
    const std::string_view first = start.empty() ? "" : start.front();
    const bool isHint = first.size() == 5 && equalsInAnyCase(first.substr(0, 4), "sep=");
    const char separator = options.separator ? *options.separator : isHint ? first.back() : guessSeparator(start);
    builder.sheet().separator = separator;
    if (isHint)
        lines.next();

    RowSplitter splitter(separator);
    auto outcome = RowSplitter::Outcome::Row;
    qint64 rowLine = 0;
    while (outcome != RowSplitter::Outcome::BadQuotes) {
        const std::optional<std::string_view> line = lines.next();
        if (!line)
            break;
        if (outcome == RowSplitter::Outcome::Row)
            rowLine = lines.line();
        outcome = splitter.feed(*line);
        if (outcome == RowSplitter::Outcome::Row)
            builder.addRow(rowLine, splitter.cells());
    }
    if (outcome != RowSplitter::Outcome::Row) {
        throw Error(Tr::tr("A quotation mark on line %1 of %2 is never closed. Close it or remove it.")
                        .arg(grouped(rowLine), inQuotes(builder.sheet().source.name())));
    }
}

} // namespace cambium
