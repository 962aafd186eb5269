// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// How the window spells numbers, in the user's locale.

#include <QString>

namespace cambium {

/// "8,100".
QString formatCount(qint64 count);
/// `one` or `many`, with the count in place of %1: `formatCount(3, tr("%1 row"), tr("%1 rows"))`.
QString formatCount(qint64 count, const QString& one, const QString& many);
/// "0.842", and a dash for NaN.
QString formatScore(double score);
/// "62%" for 0.62.
QString formatPercent(double share, int decimals = 0);
/// Up to four significant digits, and all of a whole part: "0.01", "3.142", "125,000".
QString formatNumber(double number);
/// "41 ms", "22 s", "3 min 5 s".
QString formatSeconds(double seconds);

/// Joins the parts of a status line with middle dots, leaving out the empty ones.
QString joinFacts(QStringList facts);

/// Tooltips parse HTML. This one shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);

} // namespace cambium
