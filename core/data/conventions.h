// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Whether 1.234 is about one or about a thousand, and whether 01/02/2024 is in January. One answer holds per column.

#include "core/base/error.h"
#include "core/data/cells.h"
#include "core/data/dataset.h"
#include "core/data/sheet.h"

namespace cambium {

/// The table can be read in two ways. The warning's remedies choose between them.
class AmbiguityError : public Error
{
public:
    explicit AmbiguityError(const DataWarning& warning)
        : Error(warning.withRemedy()), m_warning(std::make_shared<const DataWarning>(warning))
    {}

    const DataWarning& warning() const { return *m_warning; }

private:
    std::shared_ptr<const DataWarning> m_warning;
};

/// Cells of one sort, and the first of them.
struct Sighting
{
    qint64 count = 0;
    qint64 line = 0;
    QString cell;

    void add(const Sheet& sheet, Index row, std::string_view text);
    Sighting& operator+=(const Sighting& later);
};

/// How a column's cells fare when read as numbers, or as dates.
struct Survey
{
    qint64 readable = 0;
    qint64 gaps = 0;
    Sighting unreadable;
    /// The unreadable cells have more than a few spellings.
    bool unreadableVary = false;
    /// Cells that only one convention reads, and cells that the two read differently.
    Sighting onlyFirst;
    Sighting onlySecond;
    Sighting ambiguous;
    bool whole = true;
    /// Some cell starts as `007` does.
    bool padded = false;
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -std::numeric_limits<double>::infinity();
};

/// With `mayGiveUp`, it returns nothing as soon as the column is plainly of another type.
std::optional<Survey> surveyColumn(const Sheet& sheet, Index column, ColumnType type, const ReadOptions& options,
                                   bool mayGiveUp, const StopToken& stop);

struct SurveyedFeature
{
    /// Holds what a model remembers, if anything, and gets the answer.
    Feature* feature = nullptr;
    const Survey* survey = nullptr;
};

/// Settles each feature's decimal mark or date order by the options, its own cells, the other columns, and what is
/// remembered, in that order. Returns a question in the place of each that stays open.
std::vector<std::optional<DataWarning>> settleConventions(std::span<const SurveyedFeature> features, const Sheet& sheet,
                                                          const ReadOptions& options);

/// The question to ask about a column with ambiguous cells.
DataWarning askConvention(const Feature& feature, const Survey& survey);

/// The number or date in a trimmed cell; NaN for a gap or anything unreadable.
double readValue(std::string_view cell, const Feature& feature, const GapSpellings& gaps);

} // namespace cambium
