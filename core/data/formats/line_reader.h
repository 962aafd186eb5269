// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/sheet.h"

#include <QStringConverter>

class QIODevice;
struct archive;

namespace cambium {

/// Throws Error if it cannot be opened.
std::unique_ptr<QIODevice> openSource(const Source& source);

/// A file's lines as UTF-8, unpacked and decoded a piece at a time, whichever way they end.
class LineReader
{
public:
    /// Throws Error, as do the calls that read. `name` is the file's, for messages.
    LineReader(QIODevice& device, QString name, const ReadOptions& options, ReadControl control);
    ~LineReader();
    Q_DISABLE_COPY_MOVE(LineReader)

    /// Valid until the next call.
    std::optional<std::string_view> next();
    /// The number, from 1, of the line that `next` last gave.
    qint64 line() const { return m_line; }
    /// Some of the lines to come that are not blank, without passing them. Valid until the next call.
    std::vector<std::string_view> peek();
    /// The file that is being read from an archive; empty if it is not an archive.
    const QString& member() const { return m_member; }
    const StopToken& stop() const { return m_control.stop; }

private:
    struct FreeArchive
    {
        void operator()(archive* handle) const;
    };

    void openMember(const QString& wanted);
    bool readMore();
    void append(const QString& decoded);
    qint64 lineAtEnd() const;
    [[noreturn]] void failToUnpack() const;

    QIODevice& m_device;
    QString m_name;
    ReadControl m_control;
    QByteArray m_packed;
    std::unique_ptr<archive, FreeArchive> m_archive;
    QString m_member;
    QString m_encoding;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    std::string m_text;
    std::size_t m_position = 0;
    qint64 m_line = 0;
    bool m_afterReturn = false;
    bool m_ended = false;
};

} // namespace cambium
