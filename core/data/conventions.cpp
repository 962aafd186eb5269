// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/conventions.h"

#include "core/data/wording.h"

#include <algorithm>

namespace cambium {
namespace {

/// Which of a cell's Readings holds. The values match those of DecimalMark and DateOrder.
enum class Convention { Unknown, First, Second };

bool fitsFloat(double value)
{
    return std::abs(value) <= std::numeric_limits<float>::max();
}

Convention shownBy(qint64 onlyFirst, qint64 onlySecond)
{
    if ((onlyFirst > 0) == (onlySecond > 0))
        return Convention::Unknown;
    return onlyFirst > 0 ? Convention::First : Convention::Second;
}

Convention shownByAll(std::span<const SurveyedFeature> features, ColumnType type)
{
    qint64 onlyFirst = 0;
    qint64 onlySecond = 0;
    for (const SurveyedFeature& item : features) {
        if (item.feature->type == type) {
            onlyFirst += item.survey->onlyFirst.count;
            onlySecond += item.survey->onlySecond.count;
        }
    }
    return shownBy(onlyFirst, onlySecond);
}

/// For a column whose cells do not tell, in a file whose other columns do not either.
DecimalMark likelyDecimal(DecimalMark remembered, const Survey& survey, const Sheet& sheet)
{
    const bool hasPoint = survey.ambiguous.cell.contains('.');
    if (hasPoint && sheet.separator == ',')
        return DecimalMark::Point;
    // Semicolons go with decimal commas so often that a model's decimal point does not settle 1,234.
    if (sheet.separator == ';')
        return !hasPoint && remembered == DecimalMark::Point ? DecimalMark::Unknown : remembered;
    return hasPoint && remembered == DecimalMark::Unknown ? DecimalMark::Point : remembered;
}

/// False if it stays open.
bool settleDecimal(Feature& feature, const Survey& survey, Convention elsewhere, const Sheet& sheet, DecimalMark chosen)
{
    const bool isMixed = survey.onlyFirst.count > 0 && survey.onlySecond.count > 0;
    const Convention own = shownBy(survey.onlyFirst.count, survey.onlySecond.count);
    // The other formats store numbers with a point, unless this very column is text with decimal commas.
    if (sheet.format != FileFormat::Delimited && own != Convention::Second && survey.ambiguous.cell.contains('.'))
        feature.decimal = DecimalMark::Point;
    else if (chosen != DecimalMark::Unknown)
        feature.decimal = chosen;
    else if (own != Convention::Unknown || isMixed)
        feature.decimal = DecimalMark(own);
    else if (elsewhere != Convention::Unknown)
        feature.decimal = DecimalMark(elsewhere);
    else if (survey.ambiguous.count > 0)
        feature.decimal = likelyDecimal(feature.decimal, survey, sheet);
    return feature.decimal != DecimalMark::Unknown || survey.ambiguous.count == 0;
}

bool settleDateOrder(Feature& feature, const Survey& survey, Convention elsewhere, DateOrder chosen)
{
    const Convention own = shownBy(survey.onlyFirst.count, survey.onlySecond.count);
    if (chosen != DateOrder::Unknown)
        feature.dateOrder = chosen;
    else if (survey.onlyFirst.count > 0 && survey.onlySecond.count > 0)
        return false;
    else if (own != Convention::Unknown || elsewhere != Convention::Unknown)
        feature.dateOrder = DateOrder(own != Convention::Unknown ? own : elsewhere);
    return feature.dateOrder != DateOrder::Unknown || survey.ambiguous.count == 0;
}

/// Counts a cell that at least one convention reads.
void countReadings(Survey& survey, Readings readings, const Sheet& sheet, Index row, std::string_view cell)
{
    ++survey.readable;
    if (readings.first != readings.second) {
        Sighting& sort = std::isnan(readings.second)  ? survey.onlyFirst
                         : std::isnan(readings.first) ? survey.onlySecond
                                                      : survey.ambiguous;
        sort.add(sheet, row, cell);
    }
    const double value = readings.either();
    survey.whole = survey.whole && value == std::floor(value);
    survey.padded = survey.padded || (cell[0] == '0' && cell.size() > 1 && cell[1] >= '0' && cell[1] <= '9');
    survey.lowest = std::min(survey.lowest, value);
    survey.highest = std::max(survey.highest, value);
}

} // namespace

void Sighting::add(const Sheet& sheet, Index row, std::string_view text)
{
    if (count++ == 0) {
        line = sheet.line(row);
        cell = toQString(text);
    }
}

Sighting& Sighting::operator+=(const Sighting& later)
{
    if (count == 0)
        return *this = later;
    count += later.count;
    return *this;
}

std::optional<Survey> surveyColumn(const Sheet& sheet, Index column, ColumnType type, const ReadOptions& options,
                                   bool mayGiveUp, const StopToken& stop)
{
    const GapSpellings gaps(options.gaps, options.notGaps);
    const bool yearFirst = options.dateOrder == DateOrder::YearFirst;
    Survey survey;
    std::vector<std::string_view> strays;
    for (const CellBlock& block : sheet.blocks) {
        throwIfStopped(stop);
        block.forEachCell(column, [&](Index row, std::string_view typed) {
            const std::string_view cell = trimmed(typed);
            Readings readings;
            if (!cell.empty() && !gaps.isDeclaredGap(cell))
                readings = type == ColumnType::Date ? readDate(cell, yearFirst) : readNumber(cell);
            if (fitsFloat(readings.either())) {
                countReadings(survey, readings, sheet, row, cell);
            } else if (gaps.isGapAmongNumbers(cell)) {
                ++survey.gaps;
            } else if (const auto truth = readTruth(cell); truth && !mayGiveUp && type == ColumnType::Numeric) {
                countReadings(survey, {double(*truth), double(*truth)}, sheet, row, cell);
            } else {
                survey.unreadable.add(sheet, row, cell);
                if (strays.size() <= 3 && std::ranges::find(strays, cell) == strays.end())
                    strays.push_back(cell);
            }
        });
        if (mayGiveUp && survey.unreadable.count > 1000 && survey.readable * 10 < survey.unreadable.count)
            return std::nullopt;
    }
    survey.unreadableVary = strays.size() > 3;
    return survey;
}

std::vector<std::optional<DataWarning>> settleConventions(std::span<const SurveyedFeature> features, const Sheet& sheet,
                                                          const ReadOptions& options)
{
    const Convention inNumbers = shownByAll(features, ColumnType::Numeric);
    const Convention inDates = shownByAll(features, ColumnType::Date);
    std::vector<std::optional<DataWarning>> questions;
    for (const auto& [feature, survey] : features) {
        const bool isSettled = feature->type == ColumnType::Date
                                   ? settleDateOrder(*feature, *survey, inDates, options.dateOrder)
                                   : settleDecimal(*feature, *survey, inNumbers, sheet, options.decimal);
        questions.push_back(isSettled ? std::nullopt : std::optional(askConvention(*feature, *survey)));
    }
    return questions;
}

DataWarning askConvention(const Feature& feature, const Survey& survey)
{
    const auto place = [](const Sighting& sighting) {
        return Tr::tr("%1 on line %2").arg(inQuotes(sighting.cell), grouped(sighting.line));
    };
    const QString name = inQuotes(feature.name);
    if (feature.type == ColumnType::Numeric) {
        return {DataWarning::Kind::Ambiguity,
                Tr::tr("In column %1, the mark in %2 could set off decimals or thousands.")
                    .arg(name, place(survey.ambiguous)),
                {{Tr::tr("Decimals follow a point"), "--decimal", {"point"}},
                 {Tr::tr("Decimals follow a comma"), "--decimal", {"comma"}}}};
    }
    const QString message =
        survey.onlyFirst.count > 0 && survey.onlySecond.count > 0
            ? Tr::tr("In column %1, %2 has the day first but %3 has the month first. Dates in the other order will "
                     "count as gaps.")
                  .arg(name, place(survey.onlyFirst), place(survey.onlySecond))
            : Tr::tr("In column %1, the date %2 could have the day or the month first.")
                  .arg(name, place(survey.ambiguous));
    return {DataWarning::Kind::Ambiguity,
            message,
            {{Tr::tr("Day first"), "--date-order", {"dmy"}}, {Tr::tr("Month first"), "--date-order", {"mdy"}}}};
}

double readValue(std::string_view cell, const Feature& feature, const GapSpellings& gaps)
{
    if (cell.empty() || gaps.isDeclaredGap(cell))
        return notReadable;
    if (feature.type == ColumnType::Date) {
        const Readings days = readDate(cell, feature.dateOrder == DateOrder::YearFirst);
        return feature.dateOrder == DateOrder::MonthFirst ? days.second : days.first;
    }
    const Readings readings = readNumber(cell);
    const double value =
        feature.decimal == DecimalMark::Comma && !std::isnan(readings.second) ? readings.second : readings.either();
    if (fitsFloat(value))
        return value;
    const std::optional<bool> truth = readTruth(cell);
    return truth ? double(*truth) : notReadable;
}

} // namespace cambium
