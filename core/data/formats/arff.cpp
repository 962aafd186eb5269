// SPDX-License-Identifier: GPL-3.0-only
// Weka's format: attributes with their types, then dense or sparse rows.
#include "core/data/formats/formats.h"

#include "core/base/error.h"
#include "core/data/cells.h"
#include "core/data/wording.h"

#include <QDateTime>

#include <algorithm>
#include <charconv>

namespace cambium {
namespace {

bool isArffComment(std::string_view line)
{
    return trimmed(line).empty() || trimmed(line).starts_with('%');
}

bool takeKeyword(std::string_view& line, std::string_view lower)
{
    const bool found = equalsInAnyCase(line.substr(0, lower.size()), lower);
    if (found)
        line = trimmed(line.substr(lower.size()));
    return found;
}

/// A value in either kind of quotation marks, with backslash escapes, or else the text up to one of `ends`.
std::string takeArffValue(std::string_view& text, std::string_view ends)
{
    text = trimmed(text);
    std::string value;
    std::size_t at = 0;
    if (text.starts_with('\'') || text.starts_with('"')) {
        for (at = 1; at < text.size() && text[at] != text[0]; ++at) {
            const bool isEscaped = text[at] == '\\' && at + 1 < text.size();
            at += isEscaped ? 1 : 0;
            value += isEscaped && text[at] == 'n' ? '\n' : isEscaped && text[at] == 't' ? '\t' : text[at];
        }
        ++at;
    } else {
        at = text.find_first_of(ends);
        value = trimmed(text.substr(0, at));
    }
    text = trimmed(text.substr(std::min(at, text.size())));
    return value;
}

class ArffReader
{
public:
    ArffReader(LineReader& lines, SheetBuilder& builder) : m_lines(lines), m_builder(builder) {}

    void read()
    {
        bool inData = false;
        while (const std::optional<std::string_view> next = m_lines.next()) {
            std::string_view line = trimmed(*next);
            if (isArffComment(line))
                continue;
            if (inData) {
                readRow(line);
            } else if (takeKeyword(line, "@attribute")) {
                readAttribute(line);
            } else if (takeKeyword(line, "@data") && !m_headings.empty()) {
                declare();
                inData = true;
            } else if (!takeKeyword(line, "@relation")) {
                fail(Tr::tr("expected @attribute lines and then @data"));
            }
        }
    }

private:
    [[noreturn]] void fail(const QString& reason) const
    {
        throw Error(Tr::tr("Line %1 of %2 is not valid ARFF: %3.")
                        .arg(grouped(m_lines.line()), inQuotes(m_builder.sheet().source.name()), reason));
    }

    void readAttribute(std::string_view line)
    {
        Heading heading{.typed = QString::fromStdString(takeArffValue(line, " \t{"))};
        std::string omitted = "0";
        if (takeKeyword(line, "{")) {
            heading.type = ColumnType::Categorical;
            omitted = takeArffValue(line, ",}");
        } else if (takeKeyword(line, "date")) {
            heading.type = ColumnType::Date;
            omitted.clear();
            const QString pattern = QString::fromStdString(takeArffValue(line, ""));
            // Java's date patterns and Qt's agree on the usual letters. Dates that start with the year need none.
            if (!pattern.isEmpty() && !pattern.startsWith("yyyy-"))
                m_datePatterns.emplace_back(m_headings.size(), pattern);
        } else if (takeKeyword(line, "numeric") || takeKeyword(line, "real") || takeKeyword(line, "integer")) {
            heading.type = ColumnType::Numeric;
        } else if (takeKeyword(line, "string")) {
            omitted.clear();
        } else {
            fail(Tr::tr("an attribute must be numeric, string, date or a list of values in braces"));
        }
        m_headings.push_back(std::move(heading));
        m_omitted.push_back(std::move(omitted));
        m_builder.requireRoom(0, qint64(m_headings.size()));
    }

    void declare()
    {
        const auto named = std::ranges::find_if(m_headings, [](const Heading& heading) {
            return heading.type == ColumnType::Categorical && nameKey(heading.typed) == "class";
        });
        if (named != m_headings.end())
            named->role = Role::Target;
        m_builder.declare(m_headings, m_lines.line());
    }

    void readSparseValues(std::string_view line)
    {
        m_values = m_omitted;
        while (!takeKeyword(line, "}")) {
            std::size_t column = 0;
            const auto result = std::from_chars(line.data(), line.data() + line.size(), column);
            if (result.ec != std::errc() || column >= m_values.size())
                fail(Tr::tr("expected an attribute's number, or a closing brace"));
            line.remove_prefix(std::size_t(result.ptr - line.data()));
            m_values[column] = takeArffValue(line, ",}");
            takeKeyword(line, ",");
        }
    }

    void readDenseValues(std::string_view line)
    {
        const std::string_view separators = line.find(',') == std::string_view::npos ? " \t" : ",";
        m_values.clear();
        // A weight in braces may follow the values.
        while (!line.empty() && !line.starts_with('%') && !line.starts_with('{') &&
               m_values.size() <= m_headings.size()) {
            const bool mayEndInComment = m_values.size() + 1 == m_headings.size();
            m_values.push_back(takeArffValue(line, mayEndInComment ? ",%{" : separators));
            takeKeyword(line, ",");
        }
    }

    void readRow(std::string_view line)
    {
        if (takeKeyword(line, "{"))
            readSparseValues(line);
        else
            readDenseValues(line);
        for (const auto& [column, pattern] : m_datePatterns) {
            if (column >= m_values.size())
                break;
            const QDateTime time = QDateTime::fromString(QString::fromStdString(m_values[column]), pattern);
            if (time.isValid())
                m_values[column] = time.toString(Qt::ISODate).toStdString();
        }
        m_builder.addRow(m_lines.line(), std::vector<std::string_view>(m_values.begin(), m_values.end()));
    }

    LineReader& m_lines;
    SheetBuilder& m_builder;
    std::vector<Heading> m_headings;
    /// What a sparse row means by leaving a column out: zero, or the first declared value.
    std::vector<std::string> m_omitted;
    std::vector<std::pair<std::size_t, QString>> m_datePatterns;
    std::vector<std::string> m_values;
};

} // namespace

bool looksLikeArff(Lines start)
{
    const auto first = std::ranges::find_if_not(start, isArffComment);
    if (first == start.end())
        return start.size() > 1;
    std::string_view line = trimmed(*first);
    return takeKeyword(line, "@relation") || takeKeyword(line, "@attribute");
}

void readArff(LineReader& lines, SheetBuilder& builder)
{
    ArffReader(lines, builder).read();
}

} // namespace cambium
