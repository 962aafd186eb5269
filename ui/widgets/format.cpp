// SPDX-License-Identifier: GPL-3.0-only
#include "ui/widgets/format.h"

#include "core/base/error.h"
#include "core/data/wording.h"

#include <QLocale>
#include <QTextDocument>

#include <cmath>

namespace cambium {

QString formatCount(qint64 count)
{
    return grouped(count);
}

QString formatCount(qint64 count, const QString& one, const QString& many)
{
    return counted(count, one, many);
}

QString formatScore(double score)
{
    return std::isnan(score) ? QStringLiteral("–") : QLocale().toString(score, 'f', 3);
}

QString formatPercent(double share, int decimals)
{
    return Tr::tr("%1%").arg(QLocale().toString(100 * share, 'f', decimals));
}

QString formatNumber(double number)
{
    const bool whole = std::abs(number) >= 1e3 && std::abs(number) < 1e15;
    return whole ? QLocale().toString(number, 'f', 0) : QLocale().toString(number, 'g', 4);
}

QString formatSeconds(double seconds)
{
    if (seconds < 0.9995)
        return Tr::tr("%1 ms").arg(std::max(std::llround(1000 * seconds), seconds > 0 ? 1LL : 0LL));
    if (seconds < 9.95)
        return Tr::tr("%1 s").arg(QLocale().toString(seconds, 'g', 2));
    const qint64 whole = std::llround(seconds);
    if (whole < 60)
        return Tr::tr("%1 s").arg(whole);
    const qint64 minutes = whole / 60;
    if (minutes < 60)
        return whole % 60 == 0 ? Tr::tr("%1 min").arg(minutes) : Tr::tr("%1 min %2 s").arg(minutes).arg(whole % 60);
    return minutes % 60 == 0 ? Tr::tr("%1 h").arg(minutes / 60)
                             : Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString joinFacts(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(QStringLiteral(" · "));
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace cambium
