// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/wording.h"

#include "core/base/error.h"

#include <QLocale>
#include <QRegularExpression>

namespace cambium {

QString grouped(qint64 count)
{
    return QLocale().toString(count);
}

QString counted(qint64 count, const QString& one, const QString& many)
{
    return QString(count == 1 ? one : many).replace("%1", grouped(count));
}

QString inQuotes(const QString& text)
{
    constexpr qsizetype longest = 60;
    const QString line = text.left(4 * longest).simplified();
    return Tr::tr("“%1”").arg(line.size() > longest ? line.left(longest) + u'…' : line);
}

QString listInQuotes(const QStringList& items, qsizetype most)
{
    QStringList shown;
    for (const QString& item : items.mid(0, most))
        shown << inQuotes(item);
    const QString list = shown.join(Tr::tr(", "));
    return items.size() > most ? Tr::tr("%1 and %2 more").arg(list, grouped(items.size() - most)) : list;
}

QString asShellWord(QString word)
{
    static const QRegularExpression harmless(R"(\A[\w./:,+@%-][\w./:,+@%=-]*\z)");
    return harmless.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace cambium
