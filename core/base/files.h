// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace cambium {

/// The whole of a file. Throws Error if it cannot be read or is larger than `largestBytes`.
QByteArray readFile(const QString& path, qint64 largestBytes);

/// Saves atomically: if anything fails, Error is thrown and a file already at `path` is left as it was.
void saveFile(const QString& path, const std::function<void(QIODevice&)>& write);
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace cambium
