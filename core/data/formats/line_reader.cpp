// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/formats/line_reader.h"

#include "core/base/error.h"
#include "core/data/cells.h"
#include "core/data/limits.h"
#include "core/data/wording.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

namespace cambium {
namespace {

constexpr qsizetype pieceBytes = 1 << 16;

/// Archives often hold a description and a file manager's leavings beside the table.
bool mayBeTable(const QString& member)
{
    const QFileInfo file(member);
    return !file.fileName().startsWith('.') && !file.fileName().startsWith("readme", Qt::CaseInsensitive) &&
           !QStringList{"names", "md", "pdf", "html"}.contains(file.suffix(), Qt::CaseInsensitive);
}

} // namespace

std::unique_ptr<QIODevice> openSource(const Source& source)
{
    std::unique_ptr<QIODevice> device;
    if (source.path.isEmpty()) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(source.bytes);
        device = std::move(buffer);
    } else {
        device = std::make_unique<QFile>(source.path);
    }
    if (!device->open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read “%1”: %2.").arg(source.path, device->errorString()));
    return device;
}

void LineReader::FreeArchive::operator()(archive* handle) const
{
    archive_read_free(handle);
}

LineReader::LineReader(QIODevice& device, QString name, const ReadOptions& options, ReadControl control)
    : m_device(device), m_name(std::move(name)), m_control(std::move(control)), m_packed(pieceBytes, Qt::Uninitialized),
      m_archive(archive_read_new()), m_encoding(options.encoding)
{
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_zip_streamable, archive_read_support_format_tar,
          archive_read_support_format_raw, archive_read_support_format_empty})
        support(m_archive.get());
    const auto readPiece = [](archive* /*handle*/, void* self, const void** piece) -> la_ssize_t {
        auto& reader = *static_cast<LineReader*>(self);
        *piece = reader.m_packed.data();
        return reader.m_device.read(reader.m_packed.data(), pieceBytes);
    };
    if (archive_read_open(m_archive.get(), this, nullptr, readPiece, nullptr) < ARCHIVE_WARN)
        failToUnpack();
    openMember(options.sheet);
}

LineReader::~LineReader() = default;

void LineReader::openMember(const QString& wanted)
{
    QStringList members;
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF;) {
        throwIfStopped(m_control.stop);
        if (status < ARCHIVE_WARN)
            failToUnpack();
        if (archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW)
            return;
        if (archive_entry_filetype(entry) != AE_IFREG)
            continue;
        m_member = QString::fromUtf8(archive_entry_pathname(entry));
        if (wanted.isEmpty() ? mayBeTable(m_member) : wanted == m_member || wanted == QFileInfo(m_member).fileName())
            return;
        members << m_member;
    }
    if (!members.isEmpty()) {
        throw Error(Tr::tr("%1 holds %2. Name the table among them with the sheet setting (--sheet).")
                        .arg(inQuotes(m_name), listInQuotes(members)));
    }
    m_ended = true;
}

void LineReader::failToUnpack() const
{
    const char* reason = archive_error_string(m_archive.get());
    throw Error(Tr::tr("Cannot read %1: %2. It may be damaged or incomplete.")
                    .arg(inQuotes(m_name), reason ? QString::fromUtf8(reason) : m_device.errorString()));
}

qint64 LineReader::lineAtEnd() const
{
    return m_line + 1 + std::count(m_text.begin() + std::ptrdiff_t(m_position), m_text.end(), '\n');
}

void LineReader::append(const QString& decoded)
{
    const QByteArray utf8 = m_encoder(decoded);
    std::string_view rest(utf8.data(), std::size_t(utf8.size()));
    while (!rest.empty()) {
        if (std::exchange(m_afterReturn, false) && rest.front() == '\n')
            rest.remove_prefix(1);
        const std::size_t end = rest.find('\r');
        m_text += rest.substr(0, end);
        if (end == std::string_view::npos)
            break;
        m_text += '\n';
        m_afterReturn = true;
        rest.remove_prefix(end + 1);
    }
}

bool LineReader::readMore()
{
    if (m_ended)
        return false;
    throwIfStopped(m_control.stop);
    m_text.erase(0, std::exchange(m_position, 0));
    QByteArray bytes(pieceBytes, Qt::Uninitialized);
    const la_ssize_t count = archive_read_data(m_archive.get(), bytes.data(), pieceBytes);
    if (count < 0)
        failToUnpack();
    bytes.truncate(count);
    m_ended = count == 0;

    if (!m_decoder.isValid()) {
        const auto marked = QStringConverter::encodingForData(bytes);
        m_decoder = marked || m_encoding.isEmpty() ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
                                                   : QStringDecoder(m_encoding.toUtf8().constData());
        if (!m_decoder.isValid()) {
            throw Error(
                Tr::tr("%1 is not a known encoding. Try UTF-8, windows-1252 or UTF-16.").arg(inQuotes(m_encoding)));
        }
    }
    // A last line end makes the decoder report a character that was cut short.
    const QString decoded = m_decoder(m_ended ? QByteArray("\n") : bytes);
    const qsizetype bad = m_decoder.hasError() ? std::max<qsizetype>(0, decoded.indexOf(QChar::ReplacementCharacter))
                                               : decoded.indexOf(QChar::Null);
    if (!m_ended)
        append(bad < 0 ? decoded : decoded.left(bad));
    if (bad >= 0) {
        throw Error(
            Tr::tr("Line %1 of %2 is not %3 text. If the file is a table, choose the encoding that it was saved "
                   "in (--encoding), such as windows-1252 or UTF-16.")
                .arg(grouped(lineAtEnd()), inQuotes(m_name), m_decoder.name()));
    }
    if (m_control.onProgress && m_device.size() > 0)
        m_control.onProgress(std::min(1.0, double(m_device.pos()) / double(m_device.size())));
    return !m_ended;
}

std::optional<std::string_view> LineReader::next()
{
    std::size_t end = m_text.find('\n', m_position);
    while (end == std::string::npos) {
        const std::size_t searched = m_text.size() - m_position;
        if (searched > limits::lineBytes) {
            throw Error(Tr::tr("Line %1 of %2 is longer than the limit of %3 MB. Check that the file is a table.")
                            .arg(grouped(m_line + 1), inQuotes(m_name), grouped(limits::lineBytes >> 20)));
        }
        if (!readMore()) {
            if (searched == 0)
                return std::nullopt;
            m_text += '\n';
        }
        end = m_text.find('\n', m_position + searched);
    }
    ++m_line;
    const std::size_t start = std::exchange(m_position, end + 1);
    return std::string_view(m_text).substr(start, end - start);
}

std::vector<std::string_view> LineReader::peek()
{
    constexpr std::size_t enoughBytes = 1 << 18;
    constexpr std::size_t enoughLines = 200;
    while (m_text.size() - m_position < enoughBytes && readMore()) {
    }
    std::vector<std::string_view> lines;
    for (std::string_view rest = std::string_view(m_text).substr(m_position); lines.size() < enoughLines;) {
        const std::size_t end = rest.find('\n');
        const bool isWhole = end != std::string_view::npos || m_ended;
        if ((isWhole || lines.empty()) && !trimmed(rest.substr(0, end)).empty())
            lines.push_back(rest.substr(0, end));
        if (end == std::string_view::npos)
            break;
        rest.remove_prefix(end + 1);
    }
    return lines;
}

} // namespace cambium
