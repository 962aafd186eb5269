// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/cells.h"

#include <QDateTime>

#include <algorithm>
#include <array>
#include <chrono>

namespace cambium {
namespace {

constexpr double secondsPerDay = 86400;

/// A run of digits, or a month's name.
struct DatePart
{
    int value = 0;
    /// 0 for a name.
    std::size_t digits = 0;
};

class DateScanner
{
public:
    explicit DateScanner(std::string_view text) : m_text(text) {}

    bool atEnd() const { return m_text.empty(); }

    bool take(std::string_view lower)
    {
        const bool found = equalsInAnyCase(m_text.substr(0, lower.size()), lower);
        m_text.remove_prefix(found ? lower.size() : 0);
        return found;
    }

    std::string_view takeAnyOf(std::string_view bytes)
    {
        const std::string_view run = m_text.substr(0, m_text.find_first_not_of(bytes));
        m_text.remove_prefix(run.size());
        return run;
    }

    DatePart takeNumber(std::size_t mostDigits)
    {
        DatePart part;
        for (; part.digits < mostDigits && !atEnd() && m_text[0] >= '0' && m_text[0] <= '9'; ++part.digits) {
            part.value = part.value * 10 + (m_text[0] - '0');
            m_text.remove_prefix(1);
        }
        return part;
    }

    /// The position, from 1, of the name that comes next in full or as three letters; 0 if none does.
    int takeName(std::initializer_list<std::string_view> names)
    {
        int position = 1;
        for (const std::string_view name : names) {
            if (take(name) || take(name.substr(0, 3)))
                return position;
            ++position;
        }
        return 0;
    }

    std::optional<DatePart> takePart()
    {
        if (const DatePart number = takeNumber(8); number.digits > 0) {
            takeName({"st", "nd", "rd", "th"});
            return number;
        }
        const int month = takeName({"january", "february", "march", "april", "may", "june", "july", "august",
                                    "september", "october", "november", "december"});
        if (month == 9)
            take("t");
        return month > 0 ? std::optional(DatePart{month, 0}) : std::nullopt;
    }

    /// The rest as a fraction of a day, in UTC if it gives an offset; NaN if it is not a time.
    double takeTime()
    {
        if (atEnd())
            return 0;
        if (takeAnyOf("T ,").empty())
            return notReadable;
        const DatePart hour = takeNumber(2);
        const DatePart minute = take(":") ? takeNumber(2) : DatePart{};
        double second = take(":") ? takeNumber(2).value : 0;
        if (take(".")) {
            const DatePart fraction = takeNumber(9);
            second += fraction.value / std::pow(10.0, double(fraction.digits));
        }
        takeAnyOf(" ");
        const int half = takeName({"am", "pm"});
        int minutes = (half == 0 ? hour.value : hour.value % 12 + 12 * (half - 1)) * 60 + minute.value;
        takeName({"z", "utc", "gmt"});
        if (const int sign = takeName({"+", "-"}); sign > 0) {
            int offset = takeNumber(2).value * 60;
            take(":");
            offset += takeNumber(2).value;
            minutes += sign == 1 ? -offset : offset;
        }
        const bool valid = atEnd() && hour.digits > 0 && minute.digits == 2 && hour.value <= 24 && minute.value < 60;
        return valid && second < 61 ? (minutes * 60 + second) / secondsPerDay : notReadable;
    }

private:
    std::string_view m_text;
};

double dayNumber(DatePart year, DatePart month, DatePart day)
{
    using namespace std::chrono;
    if ((year.digits != 2 && year.digits != 4) || month.digits > 2 || day.digits == 0 || day.digits > 2)
        return notReadable;
    // Two digits stand for 1969 to 2068, as in POSIX.
    const int fullYear = year.digits == 4 ? year.value : year.value + (year.value < 69 ? 2000 : 1900);
    const year_month_day date = std::chrono::year(fullYear) / month.value / day.value;
    return date.ok() && fullYear >= 1000 ? double(sys_days(date).time_since_epoch().count()) : notReadable;
}

Readings inEitherOrder(double days)
{
    return {days, days};
}

Readings readThreeParts(DatePart a, DatePart b, DatePart c, bool dotted, bool yearFirst)
{
    if (a.digits == 4 || (yearFirst && a.digits == 2 && c.digits == 2))
        return inEitherOrder(dayNumber(a, b, c));
    if (a.digits == 0)
        return inEitherOrder(dayNumber(c, a, b));
    if (b.digits == 0)
        return inEitherOrder(dayNumber(c, b, a));
    // 1.2.10 is a version.
    if (dotted && c.digits == 2 && (a.digits < 2 || b.digits < 2))
        return {};
    return {dayNumber(c, b, a), dayNumber(c, a, b)};
}

} // namespace

Readings readDate(std::string_view cell, bool yearFirst)
{
    DateScanner scanner(cell);
    if (scanner.takeName({"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}) > 0)
        scanner.takeAnyOf(", ");
    const std::optional<DatePart> a = scanner.takePart();
    if (!a)
        return {};
    if (a->digits == 8) {
        const int year = a->value / 10000;
        const double days = dayNumber({year, 4}, {a->value / 100 % 100, 2}, {a->value % 100, 2});
        return year >= 1900 && year <= 2100 ? inEitherOrder(days + scanner.takeTime()) : Readings{};
    }
    const std::string_view mark = scanner.takeAnyOf("-/., ");
    const std::optional<DatePart> b = scanner.takePart();
    if (mark.empty() || !b)
        return {};
    if (scanner.atEnd()) {
        if (a->digits == 4 && b->digits == 2 && mark == "-")
            return inEitherOrder(dayNumber(*a, *b, {1, 1}));
        return a->digits == 0 && b->digits == 4 ? inEitherOrder(dayNumber(*b, *a, {1, 1})) : Readings{};
    }
    const std::string_view secondMark = scanner.takeAnyOf("-/., ");
    const std::optional<DatePart> c = scanner.takePart();
    const bool named = a->digits == 0 || b->digits == 0;
    if (!c || (!named && (mark != secondMark || mark[0] == ' ' || mark[0] == ',')))
        return {};
    const Readings days = readThreeParts(*a, *b, *c, mark[0] == '.', yearFirst);
    const double time = scanner.takeTime();
    return {days.first + time, days.second + time};
}

std::string dateText(double days)
{
    const auto seconds = qint64(std::round(std::clamp(days, -1e6, 3e6) * secondsPerDay));
    const bool hasTime = seconds % qint64(secondsPerDay) != 0;
    return QDateTime::fromSecsSinceEpoch(seconds, Qt::UTC)
        .toString(hasTime ? u"yyyy-MM-dd HH:mm:ss" : u"yyyy-MM-dd")
        .toStdString();
}

} // namespace cambium
