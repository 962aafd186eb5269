// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <string_view>

namespace cambium {

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// With the locale's digit groups.
QString grouped(qint64 count);
/// `one` if the count is 1, else `many`; either way with the count in place of %1.
QString counted(qint64 count, const QString& one, const QString& many);
/// A name or a cell in quotation marks, on one line and cut short if it is long.
QString inQuotes(const QString& text);
/// The first few, in quotation marks, and how many more there are.
QString listInQuotes(const QStringList& items, qsizetype most = 5);

/// As a POSIX shell must be given it to pass it on unchanged, whatever a file or a column is called.
QString asShellWord(QString word);

} // namespace cambium
