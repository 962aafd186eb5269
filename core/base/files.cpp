// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"

#include "core/base/error.h"

#include <QFile>
#include <QLocale>
#include <QSaveFile>

namespace cambium {

QByteArray readFile(const QString& path, qint64 largestBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read “%1”: %2.").arg(path, file.errorString()));
    // Read in pieces, because a pipe has no size to check beforehand.
    constexpr qint64 piece = 1 << 20;
    QByteArray bytes;
    while (std::max(file.size(), bytes.size()) <= largestBytes) {
        const QByteArray more = file.read(piece);
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw Error(Tr::tr("“%1” is larger than %2, the limit for this kind of file.")
                    .arg(path, QLocale().formattedDataSize(largestBytes, 0)));
}

void saveFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // Qt 6.4's commit() ignores a failure to write its last buffer, and would swap the short file in.
        if (file.flush() && file.commit())
            return;
    }
    throw Error(Tr::tr("Cannot save “%1”: %2. Choose another folder or name.").arg(path, file.errorString()));
}

void saveFile(const QString& path, const QByteArray& bytes)
{
    saveFile(path, [&](QIODevice& file) { file.write(bytes); });
}

} // namespace cambium
