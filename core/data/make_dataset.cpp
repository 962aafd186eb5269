// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/checks.h"
#include "core/data/conversion.h"
#include "core/data/roles.h"
#include "core/data/table.h"
#include "core/data/wording.h"

#include <algorithm>

namespace cambium {
namespace {

Index usableTarget(const Table& table)
{
    const std::optional<Index> target = table.columnWith(Role::Target);
    const QString reason = target ? whyNotTarget(table.columns[*target], table.sheet->rows()) : QString();
    if (target && reason.isEmpty())
        return *target;
    const QString sentences = Tr::tr("%1 has no class to predict. %2 Choose a target with a few values that repeat, "
                                     "such as yes and no (--target).");
    throw Error(sentences.arg(inQuotes(table.sheet->source.name()), reason).simplified());
}

Label classCalled(const QStringList& classes, const QString& name)
{
    const Label label = LevelFinder(classes).find(trimmed(name.toStdString()));
    if (label < 0)
        throw Error(Tr::tr("There is no class %1. Choose from %2.").arg(inQuotes(name), listInQuotes(classes, 20)));
    return label;
}

QStringList keptClasses(const Column& target, const ReadOptions& options)
{
    QStringList classes = target.feature.levels;
    for (const QString& name : options.droppedClasses)
        classes.removeAll(target.feature.levels[classCalled(target.feature.levels, name)]);
    if (classes.size() < 2)
        throw Error(Tr::tr("Fewer than two classes are left. Leave out fewer of them."));
    return classes;
}

/// Numbers the groups in order of appearance. A row with no group is a group of its own.
std::vector<Index> groupsOf(const Table& table, Index column, std::span<const Index> rows, const StopToken& stop)
{
    const Sheet& sheet = *table.sheet;
    const QStringList names =
        findLevels(sheet, column, table.gaps(), table.options.keepCase, sheet.rows(), stop).value_or(Levels()).names;
    const std::vector<Index> positions = positionsAmong(names, sheet, column, table.gaps(), stop);
    std::vector<Index> numbers(names.size(), -1);
    std::vector<Index> groups;
    Index count = 0;
    for (const Index row : rows) {
        if (positions[row] >= 0 && numbers[positions[row]] < 0)
            numbers[positions[row]] = count++;
        groups.push_back(positions[row] < 0 ? count++ : numbers[positions[row]]);
    }
    if (count < 2) {
        throw Error(Tr::tr("All rows are in one group of %1, so they cannot be split. Choose another group column.")
                        .arg(inQuotes(table.columns[column].feature.name)));
    }
    return groups;
}

/// From the text and not from a dataset's floats, which cannot tell one minute from the next.
std::vector<Index> timesOf(const Table& table, Index column, std::span<const Index> rows, const StopToken& stop)
{
    const Feature& feature = table.columns[column].feature;
    if (feature.type != ColumnType::Numeric && feature.type != ColumnType::Date) {
        throw Error(
            Tr::tr("%1 holds neither dates nor numbers, so it cannot put the rows in order. Choose another time "
                   "column, or set its type.")
                .arg(inQuotes(feature.name)));
    }
    const GapSpellings gaps = table.gaps();
    std::vector<double> values(table.sheet->rows());
    table.sheet->forEachCell(column, stop, [&](Index row, std::string_view cell) {
        const double value = readValue(trimmed(cell), feature, gaps);
        values[row] = std::isnan(value) ? -std::numeric_limits<double>::infinity() : value;
    });
    std::vector<double> distinct;
    for (const Index row : rows)
        distinct.push_back(values[row]);
    std::ranges::sort(distinct);
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    if (distinct.size() < 2)
        throw Error(
            Tr::tr("All rows have the same time in %1. Choose another time column.").arg(inQuotes(feature.name)));
    std::vector<Index> ranks;
    for (const Index row : rows)
        ranks.push_back(Index(std::ranges::lower_bound(distinct, values[row]) - distinct.begin()));
    return ranks;
}

Converter featureConverter(const Table& table)
{
    std::vector<Feature> features;
    std::vector<Index> columns;
    for (Index at = 0; at < Index(table.columns.size()); ++at) {
        const Column& column = table.columns[at];
        if (column.question && (column.role == Role::Feature || column.role == Role::Time))
            throw AmbiguityError(*column.question);
        if (column.role == Role::Feature) {
            features.push_back(column.feature);
            columns.push_back(at);
        }
    }
    if (features.empty()) {
        throw Error(Tr::tr("%1 has no column to learn from besides the target. Check the separator (--separator), or "
                           "use a column that was set aside (--use).")
                        .arg(inQuotes(table.sheet->source.name())));
    }
    return {std::move(features), std::move(columns), table.gaps()};
}

void recordRanges(std::vector<Feature>& features, const Matrix& cells)
{
    std::vector<float> lowest(features.size(), std::numeric_limits<float>::max());
    std::vector<float> highest(features.size(), std::numeric_limits<float>::lowest());
    std::vector<Index> gaps(features.size());
    for (Index row = 0; row < cells.rows(); ++row) {
        const float* const values = cells.row(row).data();
        for (std::size_t at = 0; at < features.size(); ++at) {
            lowest[at] = values[at] < lowest[at] ? values[at] : lowest[at];
            highest[at] = values[at] > highest[at] ? values[at] : highest[at];
            gaps[at] += std::isnan(values[at]) ? 1 : 0;
        }
    }
    for (std::size_t at = 0; at < features.size(); ++at) {
        const bool isBlank = gaps[at] == cells.rows();
        features[at].lowest = isBlank ? 0 : lowest[at];
        features[at].highest = isBlank ? 0 : highest[at];
        features[at].gapShare = float(gaps[at]) / float(cells.rows());
    }
}

Label classOfInterest(const Dataset& dataset)
{
    if (!dataset.options.positive.isEmpty())
        return classCalled(dataset.schema.classes, dataset.options.positive);
    // Of equals the later, so that `yes` and 1 come before `no` and 0.
    const std::vector<Index> sizes = dataset.targets.classSizes();
    return Label(sizes.rend() - std::min_element(sizes.rbegin(), sizes.rend()) - 1);
}

} // namespace

Dataset makeDataset(const Table& table, const StopToken& stop, std::vector<Index>* sheetRows)
{
    const Sheet& sheet = *table.sheet;
    const ReadOptions& options = table.options;
    const Index targetColumn = usableTarget(table);
    const Column& target = table.columns[targetColumn];
    const Converter converter = featureConverter(table);
    Dataset dataset{.name = sheet.source.name(),
                    .schema = {.features = converter.features(),
                               .target = target.feature.name,
                               .classes = keptClasses(target, options),
                               .gaps = options.gaps,
                               .notGaps = options.notGaps},
                    .path = sheet.source.path,
                    .options = options};

    std::vector<Label> labelOfLevel;
    for (const QString& level : target.feature.levels)
        labelOfLevel.push_back(Label(dataset.schema.classes.indexOf(level)));
    const std::vector<Index> levels = positionsAmong(target.feature.levels, sheet, targetColumn, table.gaps(), stop);
    std::vector<Index> rows;
    Targets& targets = dataset.targets;
    targets.classCount = Index(dataset.schema.classes.size());
    for (Index row = 0; row < sheet.rows(); ++row) {
        if (levels[row] >= 0 && labelOfLevel[levels[row]] >= 0) {
            rows.push_back(row);
            targets.labels.push_back(labelOfLevel[levels[row]]);
        }
    }
    dataset.cells = converter.convert(sheet, rows, stop);
    if (options.dropRepeats) {
        const std::vector<Index> firsts = firstOfEachRow(dataset, stop);
        dataset.cells = takeRows(dataset.cells, firsts);
        targets = targets.take(firsts);
        for (std::size_t at = 0; at < firsts.size(); ++at)
            rows[at] = rows[firsts[at]];
        rows.resize(firsts.size());
    }
    if (const std::optional<Index> column = table.columnWith(Role::Group))
        targets.groups = groupsOf(table, *column, rows, stop);
    if (const std::optional<Index> column = table.columnWith(Role::Time))
        targets.times = timesOf(table, *column, rows, stop);

    recordRanges(dataset.schema.features, dataset.cells);
    dataset.schema.classOfInterest = classOfInterest(dataset);
    dataset.warnings = checkDataset(table, dataset, stop);
    if (sheetRows)
        *sheetRows = std::move(rows);
    return dataset;
}

} // namespace cambium
