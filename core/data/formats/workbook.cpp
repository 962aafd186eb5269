// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/formats/workbook.h"

#include "core/base/error.h"
#include "core/data/cells.h"
#include "core/data/limits.h"
#include "core/data/wording.h"

#include <QIODevice>

#include <archive.h>
#include <archive_entry.h>
#include <orcus/sax_parser.hpp>

#include <algorithm>
#include <charconv>

namespace cambium {
namespace {

/// Passes on what orcus finds. It reports a tag's attributes before the tag itself.
class SaxAdapter : public orcus::sax_handler
{
public:
    SaxAdapter(XmlVisitor& visitor, std::function<void(std::ptrdiff_t)> onOffset)
        : m_visitor(visitor), m_onOffset(std::move(onOffset))
    {}

    bool isComplete() const { return m_tags > 0 && m_depth == 0; }

    // NOLINTBEGIN(readability-identifier-naming): orcus fixes these names.
    void end_declaration(std::string_view /*name*/) { m_tag.clear(); }
    void attribute(const orcus::sax::parser_attribute& attribute) { m_tag.add(attribute.name, attribute.value); }
    void characters(std::string_view text, bool /*transient*/) { m_visitor.text(text); }

    void start_element(const orcus::sax::parser_element& element)
    {
        if (m_tags++ % 4096 == 0)
            m_onOffset(element.begin_pos);
        ++m_depth;
        m_tag.name = element.name;
        m_visitor.open(m_tag);
        m_tag.clear();
    }

    void end_element(const orcus::sax::parser_element& element)
    {
        --m_depth;
        m_visitor.close(element.name);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    XmlVisitor& m_visitor;
    std::function<void(std::ptrdiff_t)> m_onOffset;
    XmlTag m_tag;
    qint64 m_tags = 0;
    qint64 m_depth = 0;
};

[[noreturn]] void failAsTooLarge(const QString& name)
{
    throw Error(Tr::tr("%1 unpacks to more than %2 MB, the limit for a workbook. Save the sheet as CSV and open that.")
                    .arg(inQuotes(name), grouped(limits::workbookBytes >> 20)));
}

/// The parser aborts the program on a character reference beyond Unicode.
bool referencesAreUnicode(std::string_view xml)
{
    for (std::size_t at = 0; (at = xml.find("&#", at)) != std::string_view::npos;) {
        const bool isHexadecimal = xml.substr(at).starts_with("&#x");
        at += isHexadecimal ? 3 : 2;
        unsigned point = 0;
        const auto [end, error] =
            std::from_chars(xml.data() + at, xml.data() + xml.size(), point, isHexadecimal ? 16 : 10);
        if (error != std::errc() || point > QChar::LastValidCodePoint || !xml.substr(end - xml.data()).starts_with(';'))
            return false;
    }
    return true;
}

/// A cover or a page of notes is no table.
bool holdsTable(Workbook& workbook, qsizetype sheet)
{
    struct Enough : std::exception
    {};
    qint64 fullRows = 0;
    try {
        workbook.readRows(sheet, [&](qint64 /*line*/, SheetBuilder::Cells cells, qint64 times) {
            if (std::ranges::count_if(cells, [](std::string_view cell) { return !cell.empty(); }) > 1)
                fullRows += times;
            if (fullRows > 4)
                throw Enough();
        });
    } catch (const Enough&) {
        return true;
    }
    return false;
}

qsizetype chooseSheet(Workbook& workbook, const QString& wanted, const QString& fileName)
{
    const QStringList names = workbook.sheetNames();
    if (wanted.isEmpty()) {
        for (qsizetype sheet = 0; names.size() > 1 && sheet < std::min<qsizetype>(names.size(), 10); ++sheet) {
            if (holdsTable(workbook, sheet))
                return sheet;
        }
        return 0;
    }
    for (qsizetype sheet = 0; sheet < names.size(); ++sheet) {
        if (names[sheet].compare(wanted, Qt::CaseInsensitive) == 0)
            return sheet;
    }
    if (const int number = wanted.toInt(); number >= 1 && number <= names.size())
        return number - 1;
    throw Error(Tr::tr("%1 has no sheet %2. Choose from %3.")
                    .arg(inQuotes(fileName), inQuotes(wanted), listInQuotes(names, 20)));
}

} // namespace

std::string_view XmlTag::attribute(std::string_view key) const
{
    for (const auto& [known, value] : std::span(m_attributes).first(m_count)) {
        if (known == key)
            return value;
    }
    return {};
}

qint64 XmlTag::number(std::string_view key, qint64 otherwise) const
{
    const std::string_view text = attribute(key);
    int value = -1;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value >= 0 ? value : otherwise;
}

void XmlTag::add(std::string_view key, std::string_view value)
{
    if (m_count == m_attributes.size())
        m_attributes.emplace_back();
    m_attributes[m_count].first = key;
    m_attributes[m_count++].second = value;
}

Package::Package(QByteArray bytes, QString name, ReadControl control)
    : m_bytes(std::move(bytes)), m_name(std::move(name)), m_control(std::move(control))
{}

void Package::failAsDamaged() const
{
    throw Error(Tr::tr("%1 is damaged, or is not a workbook. Open it in a spreadsheet program and save it again.")
                    .arg(inQuotes(m_name)));
}

bool Package::unpack(const std::string& part)
{
    if (part == m_part)
        return true;
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_memory(zip.get(), m_bytes.constData(), std::size_t(m_bytes.size())) != ARCHIVE_OK)
        failAsDamaged();
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            failAsDamaged();
        if (QString::fromStdString(part).compare(archive_entry_pathname(entry), Qt::CaseInsensitive) != 0)
            continue;
        if (archive_entry_size(entry) > limits::workbookBytes)
            failAsTooLarge(m_name);
        m_part.clear();
        m_xml.clear();
        std::string piece(1 << 16, '\0');
        for (la_ssize_t count = 0; (count = archive_read_data(zip.get(), piece.data(), piece.size())) != 0;) {
            throwIfStopped(m_control.stop);
            // XML holds no zero, and a sheet relies on that to end its cells.
            if (count < 0 || std::string_view(piece.data(), count).find('\0') != std::string_view::npos)
                failAsDamaged();
            if (m_xml.append(piece, 0, count).size() > limits::workbookBytes)
                failAsTooLarge(m_name);
        }
        if (!referencesAreUnicode(m_xml))
            failAsDamaged();
        // In a part that is cut short the parser looks a few bytes past the end, and aborts if a value is still open.
        m_xml.append("\"'").append(16, '\0');
        m_part = part;
        return true;
    }
    return false;
}

bool Package::visit(const std::string& part, XmlVisitor& visitor, bool isProgress)
{
    if (part.empty() || !unpack(part))
        return false;
    SaxAdapter adapter(visitor, [&](std::ptrdiff_t offset) {
        throwIfStopped(m_control.stop);
        if (isProgress && m_control.onProgress)
            m_control.onProgress(double(offset) / double(m_xml.size()));
    });
    try {
        orcus::sax_parser<SaxAdapter>(m_xml.data(), m_xml.size(), adapter).parse();
    } catch (const orcus::general_error&) {
        failAsDamaged();
    }
    if (!adapter.isComplete())
        failAsDamaged();
    return true;
}

FileFormat workbookFormat(QByteArrayView start, const QString& name)
{
    if (start.startsWith("\xd0\xcf\x11\xe0")) {
        throw Error(
            Tr::tr("%1 is in Excel's old format, or has a password. Save it as .xlsx or CSV, without a password.")
                .arg(inQuotes(name)));
    }
    if (!start.startsWith("PK\x03\x04"))
        return FileFormat::Unknown;
    if (start.contains("opendocument.spreadsheet") || name.endsWith(".ods", Qt::CaseInsensitive))
        return FileFormat::Ods;
    const bool isXlsx = start.contains("[Content_Types].xml") || start.contains("docProps/") ||
                        start.contains("_rels/") || start.contains("xl/worksheets/") ||
                        name.endsWith(".xlsx", Qt::CaseInsensitive);
    return isXlsx ? FileFormat::Xlsx : FileFormat::Unknown;
}

void readWorkbook(QIODevice& device, const ReadOptions& options, const ReadControl& control, SheetBuilder& builder)
{
    Sheet& sheet = builder.sheet();
    if (device.size() > limits::workbookBytes)
        failAsTooLarge(sheet.source.name());
    Package package(device.readAll(), sheet.source.name(), control);
    const std::unique_ptr<Workbook> workbook = sheet.format == FileFormat::Ods ? openOds(package) : openXlsx(package);
    sheet.sheetNames = workbook->sheetNames();
    if (sheet.sheetNames.isEmpty())
        package.failAsDamaged();
    const qsizetype chosen = chooseSheet(*workbook, options.sheet, sheet.source.name());
    sheet.sheetName = sheet.sheetNames[chosen];
    if (options.sheet.isEmpty() && sheet.sheetNames.size() > 1) {
        builder.noteRepair(0, Tr::tr("The sheet %1 was read, the first of %2 that holds a table.")
                                  .arg(inQuotes(sheet.sheetName), grouped(sheet.sheetNames.size())));
    }
    workbook->readRows(chosen, [&](qint64 line, SheetBuilder::Cells cells, qint64 times) {
        qint64 bytes = 0;
        for (const std::string_view cell : cells) {
            // A character reference can spell a zero.
            if (cell.find('\0') != std::string_view::npos)
                package.failAsDamaged();
            bytes += std::ssize(cell);
        }
        builder.requireRoom(times, std::ssize(cells), std::min<qint64>(bytes, limits::lineBytes) * times);
        for (qint64 repeat = 0; repeat < times; ++repeat) {
            throwIfStopped(control.stop);
            builder.addRow(line + repeat, cells);
        }
    });
}

} // namespace cambium
