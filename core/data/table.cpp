// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/table.h"

#include "core/base/parallel.h"
#include "core/data/roles.h"

#include <algorithm>

namespace cambium {
namespace {

/// Past this many values a column is text, unless the user calls it a category.
constexpr Index mostGuessedLevels = 20'000;
/// A column with no more values than this is a category as soon as several of its cells are words: 1, 2, 3, `more`.
constexpr Index fewLevels = 12;

class ColumnTyper
{
public:
    ColumnTyper(const Sheet& sheet, Index column, const ReadOptions& options, StopToken stop)
        : m_sheet(sheet), m_column(column), m_options(options), m_stop(std::move(stop))
    {}

    Column as(ColumnType type) const
    {
        if (type == ColumnType::Numeric || type == ColumnType::Date)
            return withSurvey(type, surveyColumn(m_sheet, m_column, type, m_options, false, m_stop).value_or(Survey()));
        return withLevels(type, levels(type == ColumnType::Text ? mostGuessedLevels : m_sheet.rows()));
    }

    Column guess() const
    {
        const std::optional<Survey> numbers = surveyIfFit(ColumnType::Numeric);
        // Whole numbers such as 20240131 may be dates.
        if (!numbers || (numbers->whole && numbers->readable > 0 && numbers->lowest >= 1e6 && numbers->highest < 1e8)) {
            const std::optional<Survey> dates = surveyIfFit(ColumnType::Date);
            if (dates && (!numbers || dates->unreadable.count * 50 <= dates->readable))
                return withSurvey(ColumnType::Date, *dates);
        }
        if (numbers && !(numbers->whole && numbers->padded)) {
            const bool mayBeWords = numbers->readable == 0 || numbers->unreadable.count > 1;
            const std::optional<Levels> few = mayBeWords ? levels(fewLevels) : std::nullopt;
            if (!few || few->names.isEmpty())
                return withSurvey(ColumnType::Numeric, *numbers);
        }
        std::optional<Levels> found = levels(mostGuessedLevels);
        const ColumnType type = found && !isText(*found) ? ColumnType::Categorical : ColumnType::Text;
        return withLevels(type, std::move(found));
    }

private:
    /// A few stray words do not change a column's type, nor does one word, such as `refused`, in up to half the rows.
    std::optional<Survey> surveyIfFit(ColumnType type) const
    {
        std::optional<Survey> survey = surveyColumn(m_sheet, m_column, type, m_options, true, m_stop);
        if (!survey)
            return std::nullopt;
        const qint64 strays = survey->unreadable.count;
        const bool isFit =
            strays * 9 <= survey->readable || (!survey->unreadableVary && strays * 2 <= survey->readable);
        return isFit ? survey : std::nullopt;
    }

    std::optional<Levels> levels(Index most) const
    {
        // A file that lists its categories means each of them.
        const bool keepCase = m_options.keepCase || m_sheet.headings[m_column].type == ColumnType::Categorical;
        return findLevels(m_sheet, m_column, {m_options.gaps, m_options.notGaps}, keepCase, most, m_stop);
    }

    bool isText(const Levels& found) const
    {
        const qsizetype filled = m_sheet.rows() - found.gaps;
        const qsizetype count = found.names.size();
        qsizetype spaces = 0;
        for (const QString& name : found.names)
            spaces += name.count(' ');
        const bool isNamed = isNamedLikeIdentifier(m_sheet.headings[m_column].name);
        return (count * 10 >= filled * 9 && count >= (isNamed ? 3 : 15)) ||
               (count * 2 >= filled && count >= 15 && spaces >= 4 * count);
    }

    Column withSurvey(ColumnType type, const Survey& survey) const
    {
        return {.feature = {m_sheet.headings[m_column].name, type},
                .gaps = Index(m_sheet.rows() - survey.readable),
                .survey = survey};
    }

    Column withLevels(ColumnType type, std::optional<Levels> found) const
    {
        Column column{.feature = {m_sheet.headings[m_column].name, type}, .levels = std::move(found)};
        if (type == ColumnType::Categorical)
            column.feature.levels = column.levels->names;
        if (column.levels) {
            column.gaps = column.levels->gaps;
            return column;
        }
        const GapSpellings gaps(m_options.gaps, m_options.notGaps);
        m_sheet.forEachCell(m_column, m_stop,
                            [&](Index, std::string_view cell) { column.gaps += gaps.isGap(trimmed(cell)) ? 1 : 0; });
        return column;
    }

    const Sheet& m_sheet;
    Index m_column;
    const ReadOptions& m_options;
    StopToken m_stop;
};

void typeColumns(Table& table, const StopToken& stop)
{
    const Sheet& sheet = *table.sheet;
    std::vector<std::optional<ColumnType>> stated;
    for (const Heading& heading : sheet.headings)
        stated.push_back(heading.type);
    for (auto entry = table.options.types.cbegin(); entry != table.options.types.cend(); ++entry)
        stated[columnCalled(sheet, entry.key())] = entry.value();

    table.columns.resize(stated.size());
    parallelFor(sheet.columns(), [&](Index column) {
        const ColumnTyper typer(sheet, column, table.options, stop);
        table.columns[column] = stated[column] ? typer.as(*stated[column]) : typer.guess();
    });
    // Text can be learnt from only as categories.
    for (const QString& name : table.options.used) {
        const Index column = columnCalled(sheet, name);
        if (table.columns[column].feature.type == ColumnType::Text && !table.options.types.contains(name))
            table.columns[column] = ColumnTyper(sheet, column, table.options, stop).as(ColumnType::Categorical);
    }
}

void settleColumns(Table& table)
{
    std::vector<Column*> surveyed;
    std::vector<SurveyedFeature> features;
    for (Column& column : table.columns) {
        if (column.feature.type == ColumnType::Numeric || column.feature.type == ColumnType::Date) {
            surveyed.push_back(&column);
            features.push_back({&column.feature, &column.survey});
        }
    }
    std::vector<std::optional<DataWarning>> questions = settleConventions(features, *table.sheet, table.options);
    for (std::size_t at = 0; at < surveyed.size(); ++at) {
        Column& column = *surveyed[at];
        column.question = std::move(questions[at]);
        if (column.feature.type != ColumnType::Date || column.question)
            continue;
        const Sighting& otherOrder =
            column.feature.dateOrder == DateOrder::MonthFirst ? column.survey.onlyFirst : column.survey.onlySecond;
        column.survey.unreadable += otherOrder;
        column.gaps += Index(otherOrder.count);
    }
}

} // namespace

std::optional<Index> Table::columnWith(Role role) const
{
    const auto found = std::ranges::find(columns, role, &Column::role);
    return found == columns.end() ? std::nullopt : std::optional(Index(found - columns.begin()));
}

Table interpret(std::shared_ptr<const Sheet> sheet, const ReadOptions& options, const StopToken& stop)
{
    Table table{std::move(sheet), options};
    typeColumns(table, stop);
    settleColumns(table);
    assignRoles(table, stop);
    return table;
}

QString nameOf(Role role)
{
    return QStringList{"feature", "target", "ignored", "group", "time"}.at(int(role));
}

} // namespace cambium
