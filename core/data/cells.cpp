// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/cells.h"

#include "core/data/wording.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace cambium {
namespace {

using Words = std::initializer_list<std::string_view>;

bool isDigitByte(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool takePrefix(std::string_view& text, Words prefixes)
{
    for (const std::string_view prefix : prefixes) {
        if (text.starts_with(prefix)) {
            text.remove_prefix(prefix.size());
            return true;
        }
    }
    return false;
}

bool takeSuffix(std::string_view& text, Words suffixes)
{
    for (const std::string_view suffix : suffixes) {
        if (text.ends_with(suffix)) {
            text.remove_suffix(suffix.size());
            return true;
        }
    }
    return false;
}

/// Nearly every number is a few digits with at most a point. Up to 15 digits, one division rounds correctly.
bool readPlainNumber(std::string_view cell, Readings& readings)
{
    static constexpr std::array<double, 16> powers = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                      1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const bool negative = cell.starts_with('-');
    const char* const begin = cell.data() + (negative ? 1 : 0);
    const char* const end = cell.data() + cell.size();
    const char* at = begin;
    std::uint64_t digits = 0;
    const auto takeDigits = [&] {
        const char* const from = at;
        for (; at != end && isDigitByte(*at); ++at)
            digits = digits * 10 + std::uint64_t(*at - '0');
        return std::size_t(at - from);
    };
    const std::size_t whole = takeDigits();
    const bool hasPoint = at != end && *at == '.';
    at += hasPoint ? 1 : 0;
    const std::size_t decimals = takeDigits();
    if (whole + decimals == 0)
        return false;
    if (at != end || whole + decimals >= powers.size()) {
        double value = 0;
        const auto result = std::from_chars(cell.data(), end, value);
        if (result.ptr != end || result.ec != std::errc())
            return false;
        readings = {value, hasPoint ? notReadable : value};
        return true;
    }
    const double unscaled = negative ? -double(digits) : double(digits);
    const bool mayBeGrouped = decimals == 3 && whole >= 1 && whole <= 3 && *begin != '0';
    readings = {unscaled / powers[decimals], !hasPoint || mayBeGrouped ? unscaled : notReadable};
    return true;
}

/// Groups have three digits. All but the last may have two, as in India.
double readGroupedNumber(std::string_view text, char decimalMark, std::string_view groupMark)
{
    std::string plain;
    std::size_t groups = 0;
    std::size_t length = 0;
    while (true) {
        for (length = 0; length < text.size() && isDigitByte(text[length]);)
            plain += text[length++];
        text.remove_prefix(length);
        if (!takePrefix(text, {groupMark, " ", "\u00a0", "\u202f", "\u2009", "'", "’"}))
            break;
        if (length > 3 || length < (groups == 0 ? 1 : 2) || plain.front() == '0')
            return notReadable;
        ++groups;
    }
    if (groups > 0 && length != 3)
        return notReadable;
    if (text.starts_with(decimalMark)) {
        plain += '.';
        text.remove_prefix(1);
    } else if (plain.empty() || text.starts_with('.')) {
        return notReadable;
    }
    plain += text;
    double value = 0;
    const auto result = std::from_chars(plain.data(), plain.data() + plain.size(), value);
    if (result.ptr != plain.data() + plain.size())
        return notReadable;
    if (result.ec == std::errc::result_out_of_range)
        return plain.find('-') == std::string::npos ? std::numeric_limits<double>::infinity() : 0;
    return result.ec == std::errc() ? value : notReadable;
}

Readings readDecoratedNumber(std::string_view text)
{
    if (text.size() > 400 || std::ranges::none_of(text, isDigitByte))
        return {};
    const Words currencies = {"$", "€", "£", "¥", "₹", "₽", "₩", "₺", "R$", "US$", "zł", "Kč"};
    const Words codes = {"USD ", "EUR ", "GBP ", "CHF ", "JPY "};
    const Words minuses = {"-", "−", "–"};
    // A code in front needs its space, or `EUR12` would stop being a category.
    const auto dropCurrency = [&] {
        if (takePrefix(text, currencies) || takePrefix(text, codes) || takeSuffix(text, currencies) ||
            takeSuffix(text, {"USD", "EUR", "GBP", "CHF", "JPY", "kr"}))
            text = trimmed(text);
    };
    dropCurrency();
    bool negative = true;
    if (text.starts_with('(') && text.ends_with(')'))
        text = text.substr(1, text.size() - 2);
    else if (!takePrefix(text, minuses) && !takeSuffix(text, minuses))
        negative = false;
    if (!negative)
        takePrefix(text, {"+"});
    dropCurrency();
    const double divisor = (takeSuffix(text, {"%"}) ? 100 : 1) * (negative ? -1 : 1);
    text = trimmed(text);
    return {readGroupedNumber(text, '.', ",") / divisor, readGroupedNumber(text, ',', ".") / divisor};
}

/// Out of line, so that the plain case needs no stack frame.
[[gnu::noinline]] Readings readUnusualNumber(std::string_view cell)
{
    // East Asian keyboards type digits and signs at full width.
    if (cell.find("\xef\xbc") != std::string_view::npos)
        return readDecoratedNumber(toQString(cell).normalized(QString::NormalizationForm_KC).toStdString());
    return readDecoratedNumber(cell);
}

} // namespace

std::string_view stripSpaces(std::string_view cell)
{
    const Words spaces = {" ", "\t", "\n", "\u00a0", "\u202f", "\u200b", "\u3000", "\ufeff"};
    while (takePrefix(cell, spaces) || takeSuffix(cell, spaces)) {
    }
    return cell;
}

bool equalsInAnyCase(std::string_view text, std::string_view lower)
{
    return std::ranges::equal(text, lower, {},
                              [](char byte) { return byte >= 'A' && byte <= 'Z' ? char(byte + 'a' - 'A') : byte; });
}

bool isOneOf(std::string_view text, Words lower)
{
    return std::ranges::any_of(lower, [&](std::string_view word) { return equalsInAnyCase(text, word); });
}

GapSpellings::GapSpellings(const QStringList& gaps, const QStringList& notGaps)
{
    for (const QString& gap : gaps)
        m_gaps.push_back(gap.trimmed().toStdString());
    for (const QString& value : notGaps)
        m_notGaps.push_back(value.trimmed().toStdString());
}

bool GapSpellings::isGap(std::string_view cell) const
{
    if (cell.empty() || isDeclaredGap(cell))
        return true;
    // `Na` is sodium.
    const bool usual = cell != "Na" && isOneOf(cell, {"?", "na", "n/a", "nan", "null", "<na>", "\\n", "#n/a", "#div/0!",
                                                      "#value!", "#ref!", "#name?", "#num!", "#null!"});
    return usual && std::ranges::find(m_notGaps, cell) == m_notGaps.end();
}

bool GapSpellings::isGapAmongNumbers(std::string_view cell) const
{
    return isGap(cell) || (isOneOf(cell, {"-", "--", "–", "—", ".", "..", "na", "n.a.", "nat", "none", "nil", "missing",
                                          "unknown", "inf", "+inf", "-inf", "infinity", "-infinity"}) &&
                           std::ranges::find(m_notGaps, cell) == m_notGaps.end());
}

bool GapSpellings::matchesDeclared(std::string_view cell) const
{
    return std::ranges::any_of(m_gaps, [&](const std::string& gap) {
        return gap == cell || readNumber(gap).either() == readNumber(cell).either();
    });
}

Readings readNumber(std::string_view cell)
{
    Readings readings;
    if (readPlainNumber(cell, readings))
        return readings;
    return readUnusualNumber(cell);
}

std::optional<bool> readTruth(std::string_view cell)
{
    if (isOneOf(cell, {"true", "yes", "t", "y", "1", "1.0"}))
        return true;
    if (isOneOf(cell, {"false", "no", "f", "n", "0", "0.0"}))
        return false;
    return std::nullopt;
}

std::string numberText(double value)
{
    std::array<char, 32> text{};
    const bool isWhole = value == std::floor(value) && std::abs(value) < 1e18;
    char* const end = isWhole ? std::to_chars(text.begin(), text.end(), std::int64_t(value)).ptr
                              : std::to_chars(text.begin(), text.end(), value).ptr;
    return {text.data(), end};
}

} // namespace cambium
