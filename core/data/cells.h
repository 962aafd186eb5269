// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// What the text of one cell can mean. Nothing here depends on the locale.

#include "core/data/read_options.h"

#include <cmath>
#include <limits>
#include <string_view>

namespace cambium {

constexpr double notReadable = std::numeric_limits<double>::quiet_NaN();

/// What trimmed() does once it has seen that there may be something to remove.
std::string_view stripSpaces(std::string_view cell);

/// Without the spaces at either end, the no-break and zero-width ones included.
inline std::string_view trimmed(std::string_view cell)
{
    const auto isVisibleAscii = [](char byte) { return byte > ' ' && byte <= '~'; };
    return cell.empty() || (isVisibleAscii(cell.front()) && isVisibleAscii(cell.back())) ? cell : stripSpaces(cell);
}

/// Compares ASCII letters in either case with `lower`.
bool equalsInAnyCase(std::string_view text, std::string_view lower);
bool isOneOf(std::string_view text, std::initializer_list<std::string_view> lower);

/// Knows the spellings of a gap. Cells must be trimmed.
class GapSpellings
{
public:
    GapSpellings() = default;
    GapSpellings(const QStringList& gaps, const QStringList& notGaps);

    /// A gap in any column, such as `NA`.
    bool isGap(std::string_view cell) const;
    /// Those, and what is a gap among numbers or dates but may well be a category, such as `none`.
    bool isGapAmongNumbers(std::string_view cell) const;
    /// One of the user's own spellings, which may look like a number.
    bool isDeclaredGap(std::string_view cell) const { return !m_gaps.empty() && matchesDeclared(cell); }

private:
    bool matchesDeclared(std::string_view cell) const;

    std::vector<std::string> m_gaps;
    std::vector<std::string> m_notGaps;
};

/// A cell's value under each of two conventions; NaN under one that it breaks.
struct Readings
{
    /// With a decimal point, or with the day first.
    double first = notReadable;
    /// With a decimal comma, or with the month first.
    double second = notReadable;

    bool any() const { return !std::isnan(first) || !std::isnan(second); }
    double either() const { return std::isnan(first) ? second : first; }
};

/// Takes digit groups, currency signs, and brackets for a minus. A percentage is read as hundredths.
Readings readNumber(std::string_view cell);

/// Days since 1970, with the time of day as a fraction. `yearFirst` is for two-digit years; four digits show by
/// themselves where the year is.
Readings readDate(std::string_view cell, bool yearFirst = false);

/// For `true`, `Yes`, `N` and the like, and for 1 and 0.
std::optional<bool> readTruth(std::string_view cell);

/// The shortest text that reads back as the same value.
std::string numberText(double value);
/// As ISO 8601, with the time unless it is midnight.
std::string dateText(double days);

} // namespace cambium
