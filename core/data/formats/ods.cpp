// SPDX-License-Identifier: GPL-3.0-only
// OpenDocument's spreadsheet format.
#include "core/data/formats/workbook.h"

#include "core/data/cells.h"
#include "core/data/limits.h"
#include "core/data/wording.h"

#include <algorithm>
#include <deque>

namespace cambium {
namespace {

/// Lists the sheets, and hands over the rows of one of them.
class OdsContent final : public XmlVisitor
{
public:
    OdsContent(qsizetype wanted, Workbook::RowSink sink) : m_wanted(wanted), m_sink(std::move(sink)) {}

    const QStringList& names() const { return m_names; }

    void open(const XmlTag& tag) override
    {
        if (tag.name == "table")
            m_names << toQString(tag.attribute("name"));
        if (!isWanted())
            return;
        if (tag.name == "table-row") {
            m_rowTimes = tag.number("number-rows-repeated", 1);
            m_column = 0;
        } else if (isCell(tag.name)) {
            openCell(tag);
        } else if (tag.name == "annotation") {
            m_inComment = true;
        } else if (tag.name == "p") {
            m_inParagraph = true;
            text(m_text.empty() ? "" : "\n");
        } else if (tag.name == "s" || tag.name == "tab" || tag.name == "line-break") {
            text(" ");
        }
    }

    void text(std::string_view text) override
    {
        if (m_inParagraph && !m_inComment && !m_hasValue)
            m_text += text;
    }

    void close(std::string_view name) override
    {
        if (!isWanted())
            return;
        if (name == "p") {
            m_inParagraph = false;
        } else if (name == "annotation") {
            m_inComment = false;
        } else if (isCell(name)) {
            closeCell();
        } else if (name == "table-row") {
            // Sheets end in a million empty rows.
            if (!m_cells.empty())
                m_sink(m_line, m_cells, m_rowTimes);
            m_line += m_rowTimes;
            m_cells.clear();
            m_texts.clear();
        }
    }

private:
    static bool isCell(std::string_view name) { return name == "table-cell" || name == "covered-table-cell"; }
    bool isWanted() const { return m_sink && m_names.size() - 1 == m_wanted; }

    /// A cell's paragraphs only show its value, rounded and in the author's locale.
    void openCell(const XmlTag& tag)
    {
        m_cellTimes = tag.number("number-columns-repeated", 1);
        const std::string_view type = tag.attribute("value-type");
        m_text.clear();
        if (type == "float" || type == "percentage" || type == "currency")
            m_text = tag.attribute("value");
        else if (type == "date")
            m_text = tag.attribute("date-value");
        else if (type == "boolean")
            m_text = readTruth(tag.attribute("boolean-value")).value_or(false) ? "TRUE" : "FALSE";
        m_hasValue = !m_text.empty();
    }

    void closeCell()
    {
        // One past the limit is enough to be refused.
        const auto end = std::size_t(std::min<qint64>(qint64(m_column) + m_cellTimes, limits::columns + 1));
        if (!m_text.empty()) {
            m_cells.resize(m_column);
            m_cells.resize(end, m_texts.emplace_back(std::exchange(m_text, {})));
        }
        m_column = end;
    }

    qsizetype m_wanted;
    Workbook::RowSink m_sink;
    QStringList m_names;
    qint64 m_line = 1;
    qint64 m_rowTimes = 1;
    qint64 m_cellTimes = 1;
    std::size_t m_column = 0;
    std::string m_text;
    bool m_hasValue = false;
    bool m_inParagraph = false;
    bool m_inComment = false;
    std::deque<std::string> m_texts;
    std::vector<std::string_view> m_cells;
};

class Ods final : public Workbook
{
public:
    explicit Ods(Package& package) : m_package(package)
    {
        OdsContent content(0, nullptr);
        package.visit("content.xml", content);
        m_names = content.names();
    }

    QStringList sheetNames() const override { return m_names; }

    void readRows(qsizetype sheet, const RowSink& sink) override
    {
        OdsContent content(sheet, sink);
        m_package.visit("content.xml", content, true);
    }

private:
    Package& m_package;
    QStringList m_names;
};

} // namespace

std::unique_ptr<Workbook> openOds(Package& package)
{
    return std::make_unique<Ods>(package);
}

} // namespace cambium
