// SPDX-License-Identifier: GPL-3.0-only
// Excel's format, Office Open XML.
#include "core/data/formats/workbook.h"

#include "core/data/cells.h"
#include "core/data/wording.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <deque>
#include <map>

namespace cambium {
namespace {

class TagVisitor final : public XmlVisitor
{
public:
    explicit TagVisitor(std::function<void(const XmlTag&)> onTag) : m_onTag(std::move(onTag)) {}
    void open(const XmlTag& tag) override { m_onTag(tag); }

private:
    std::function<void(const XmlTag&)> m_onTag;
};

/// Gathers the text of `t` and `v` tags, without the pronunciation that Japanese text may carry.
class TextVisitor : public XmlVisitor
{
public:
    void open(const XmlTag& tag) override { mark(tag.name, true); }
    void close(std::string_view name) override { mark(name, false); }

    void text(std::string_view text) final
    {
        if (m_inText && !m_inPronunciation)
            m_text += text;
    }

    std::string takeText() { return std::exchange(m_text, {}); }

private:
    void mark(std::string_view name, bool isOpen)
    {
        if (name == "t" || name == "v")
            m_inText = isOpen;
        else if (name == "rPh")
            m_inPronunciation = isOpen;
    }

    std::string m_text;
    bool m_inText = false;
    bool m_inPronunciation = false;
};

class SharedStrings final : public TextVisitor
{
public:
    std::vector<std::string> strings;

    void close(std::string_view name) override
    {
        TextVisitor::close(name);
        if (name == "si")
            strings.push_back(takeText());
    }
};

/// A date is a number of days with a style that shows it as one.
class DateStyles final : public XmlVisitor
{
public:
    bool showsDate(qint64 style) const { return style < std::ssize(m_isDate) && m_isDate[style]; }

    void open(const XmlTag& tag) override
    {
        const qint64 format = tag.number("numFmtId", 0);
        if (tag.name == "numFmt") {
            static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
            static const QRegularExpression dateParts("[dy]|mmm", QRegularExpression::CaseInsensitiveOption);
            m_custom[format] =
                toQString(tag.attribute("formatCode").substr(0, 255)).remove(literals).contains(dateParts);
        } else if (tag.name == "cellXfs") {
            m_inCellStyles = true;
        } else if (tag.name == "xf" && m_inCellStyles) {
            const bool isBuiltInDate = (format >= 14 && format <= 17) || format == 22 ||
                                       (format >= 27 && format <= 31) || format == 36 || (format >= 50 && format <= 58);
            m_isDate.push_back(m_custom.contains(format) ? m_custom[format] : isBuiltInDate);
        }
    }

    void close(std::string_view name) override { m_inCellStyles = m_inCellStyles && name != "cellXfs"; }

private:
    std::map<qint64, bool> m_custom;
    std::vector<bool> m_isDate;
    bool m_inCellStyles = false;
};

/// What every sheet of a workbook refers to.
struct XlsxCommons
{
    SharedStrings shared;
    DateStyles styles;
    /// The serial number of 1 January 1970.
    double epoch = 25569;
};

class XlsxRows final : public TextVisitor
{
public:
    XlsxRows(const XlsxCommons& commons, const Package& package, const Workbook::RowSink& sink)
        : m_commons(commons), m_package(package), m_sink(sink)
    {}

    void open(const XmlTag& tag) override
    {
        TextVisitor::open(tag);
        if (tag.name == "row") {
            m_line = tag.number("r", m_line + 1);
            m_column = 0;
        } else if (tag.name == "c") {
            std::size_t column = 0;
            for (const char letter : tag.attribute("r").substr(0, 3))
                column = letter >= 'A' && letter <= 'Z' ? column * 26 + std::size_t(letter - 'A' + 1) : column;
            m_column = column > 0 ? column : m_column + 1;
            m_type = tag.attribute("t");
            m_isDate = m_commons.styles.showsDate(tag.number("s", 0));
            takeText();
        }
    }

    void close(std::string_view name) override
    {
        TextVisitor::close(name);
        if (name == "c") {
            storeCell(takeText());
        } else if (name == "row") {
            m_sink(m_line, m_cells, 1);
            m_cells.clear();
            m_texts.clear();
        }
    }

private:
    void storeCell(std::string text)
    {
        if (text.empty())
            return;
        constexpr std::size_t mostColumns = 16384;
        if (m_column == 0 || m_column > mostColumns)
            m_package.failAsDamaged();
        m_cells.resize(std::max(m_cells.size(), m_column));
        double number = 0;
        const bool isNumber =
            std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc() && std::isfinite(number);
        if (m_type == "s") {
            if (!isNumber || number < 0 || number >= double(m_commons.shared.strings.size()))
                m_package.failAsDamaged();
            m_cells[m_column - 1] = m_commons.shared.strings[std::size_t(number)];
            return;
        }
        if (m_type == "b")
            text = number != 0 ? "TRUE" : "FALSE";
        else if (isNumber && (m_type.empty() || m_type == "n"))
            text = m_isDate ? dateText(number - m_commons.epoch) : numberText(number);
        m_cells[m_column - 1] = m_texts.emplace_back(std::move(text));
    }

    const XlsxCommons& m_commons;
    const Package& m_package;
    const Workbook::RowSink& m_sink;
    qint64 m_line = 0;
    /// From 1.
    std::size_t m_column = 0;
    std::string m_type;
    bool m_isDate = false;
    std::deque<std::string> m_texts;
    std::vector<std::string_view> m_cells;
};

class Xlsx final : public Workbook
{
public:
    explicit Xlsx(Package& package) : m_package(package)
    {
        std::map<std::string, std::string, std::less<>> parts;
        std::string strings;
        std::string styles;
        TagVisitor relations([&](const XmlTag& tag) {
            const std::string_view target = tag.attribute("Target");
            const std::string part =
                target.starts_with('/') ? std::string(target.substr(1)) : std::string("xl/").append(target);
            if (tag.attribute("Type").ends_with("/sharedStrings"))
                strings = part;
            else if (tag.attribute("Type").ends_with("/styles"))
                styles = part;
            else if (tag.attribute("Type").ends_with("/worksheet"))
                parts[std::string(tag.attribute("Id"))] = part;
        });
        package.visit("xl/_rels/workbook.xml.rels", relations);

        TagVisitor contents([&](const XmlTag& tag) {
            if (tag.name == "workbookPr" && readTruth(tag.attribute("date1904")).value_or(false))
                m_commons.epoch = 24107;
            if (const auto part = parts.find(tag.attribute("id")); tag.name == "sheet" && part != parts.end())
                m_sheets.push_back({toQString(tag.attribute("name")), part->second,
                                    isOneOf(tag.attribute("state"), {"hidden", "veryhidden"})});
        });
        package.visit("xl/workbook.xml", contents);
        std::ranges::stable_sort(m_sheets, {}, &Entry::isHidden);
        package.visit(strings, m_commons.shared);
        package.visit(styles, m_commons.styles);
    }

    QStringList sheetNames() const override
    {
        QStringList names;
        for (const Entry& sheet : m_sheets)
            names << sheet.name;
        return names;
    }

    void readRows(qsizetype sheet, const RowSink& sink) override
    {
        XlsxRows rows(m_commons, m_package, sink);
        if (!m_package.visit(m_sheets[sheet].part, rows, true))
            m_package.failAsDamaged();
    }

private:
    struct Entry
    {
        QString name;
        std::string part;
        bool isHidden = false;
    };

    Package& m_package;
    XlsxCommons m_commons;
    std::vector<Entry> m_sheets;
};

} // namespace

std::unique_ptr<Workbook> openXlsx(Package& package)
{
    return std::make_unique<Xlsx>(package);
}

} // namespace cambium
