// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/schema_reader.h"

#include "core/base/parallel.h"
#include "core/data/checks.h"
#include "core/data/limits.h"
#include "core/data/wording.h"

#include <QSet>

namespace cambium {
namespace {

ReadOptions withGapsOf(const Schema& schema, ReadOptions options)
{
    options.gaps += schema.gaps;
    options.notGaps += schema.notGaps;
    return options;
}

std::vector<Index> matchColumns(const Schema& schema, const Sheet& sheet)
{
    const QStringList names = SchemaReader::featureNames(schema);
    const QSet<QString> taken(names.begin(), names.end());
    QHash<QString, Index> exact;
    QMultiHash<QString, Index> alike;
    for (Index column = 0; column < sheet.columns(); ++column) {
        // A column that is one feature's by name must not also stand in for another, as `x` might for `X`.
        const QString& name = sheet.headings[column].name;
        if (taken.contains(name))
            exact.insert(name, column);
        else
            alike.insert(nameKey(name), column);
    }
    std::vector<Index> columns;
    QStringList missing;
    for (const QString& name : names) {
        Index column = exact.value(name, -1);
        if (const QString key = nameKey(name); column < 0 && alike.count(key) == 1)
            column = alike.take(key);
        if (column < 0)
            missing << name;
        columns.push_back(column);
    }
    if (missing.isEmpty())
        return columns;
    const QString message =
        missing.size() == 1 ? Tr::tr("%1 lacks the column %2, which the model needs. Add it; its cells may be blank.")
                            : Tr::tr("%1 lacks the columns %2, which the model needs. Add them, or check the header.");
    throw Error(message.arg(inQuotes(sheet.source.name()), listInQuotes(missing, 10)));
}

QString percentText(double share)
{
    return Tr::tr("%1%").arg(grouped(qRound(100 * share)));
}

} // namespace

SchemaReader::SchemaReader(const Schema& schema, const Sheet& first, const ReadOptions& options)
    : m_options(withGapsOf(schema, options)),
      m_converter(schema.features, matchColumns(schema, first), {m_options.gaps, m_options.notGaps}),
      m_target(first.find(schema.target)), m_classes(schema.classes), m_tallies(schema.features.size())
{
    if (m_target && std::ranges::count(m_converter.columns(), *m_target) > 0)
        m_target.reset();
}

QStringList SchemaReader::featureNames(const Schema& schema)
{
    QStringList names;
    for (const Feature& feature : schema.features)
        names << feature.name;
    return names;
}

void SchemaReader::settle(const Sheet& batch, const StopToken& stop)
{
    std::vector<Feature>& features = m_converter.features();
    std::vector<SurveyedFeature> surveyed;
    std::vector<Index> columns;
    // How cells that could go either way have been read so far. Those rows may already be written.
    std::vector<std::optional<std::pair<DecimalMark, DateOrder>>> committed;
    for (std::size_t at = 0; at < features.size(); ++at) {
        if (features[at].type == ColumnType::Categorical)
            continue;
        surveyed.push_back({&features[at], &m_tallies[at].survey});
        columns.push_back(Index(at));
        committed.emplace_back();
        if (m_tallies[at].survey.ambiguous.count > 0)
            committed.back() = {features[at].decimal, features[at].dateOrder};
    }
    parallelFor(Index(columns.size()), [&](Index item) {
        const Index at = columns[item];
        const Survey more = surveyColumn(batch, m_converter.columns()[at], features[at].type, m_options, false, stop)
                                .value_or(Survey());
        Survey& survey = m_tallies[at].survey;
        survey.onlyFirst += more.onlyFirst;
        survey.onlySecond += more.onlySecond;
        survey.ambiguous += more.ambiguous;
    });
    const std::vector<std::optional<DataWarning>> questions = settleConventions(surveyed, batch, m_options);
    for (std::size_t item = 0; item < surveyed.size(); ++item) {
        const Feature& feature = *surveyed[item].feature;
        if (questions[item] || (committed[item] && committed[item] != std::pair(feature.decimal, feature.dateOrder)))
            throw AmbiguityError(askConvention(feature, *surveyed[item].survey));
    }
}

void SchemaReader::count(const Sheet& batch, const Matrix& cells, Index at, const StopToken& stop)
{
    const Feature& feature = m_converter.features()[at];
    const GapSpellings& gaps = m_converter.gaps();
    const bool isCategory = feature.type == ColumnType::Categorical;
    // Far means more than the training range's own width beyond it.
    const double width = double(feature.highest) - feature.lowest;
    Tally& tally = m_tallies[at];
    batch.forEachCell(m_converter.columns()[at], stop, [&](Index row, std::string_view typed) {
        const float value = cells(row, at);
        if (!std::isnan(value)) {
            if (!isCategory && (value < feature.lowest - width || value > feature.highest + width))
                tally.farOut.add(batch, row, typed);
        } else if (const auto cell = trimmed(typed); isCategory ? gaps.isGap(cell) : gaps.isGapAmongNumbers(cell)) {
            ++tally.survey.gaps;
        } else {
            (isCategory ? tally.newLevels : tally.survey.unreadable).add(batch, row, cell);
        }
    });
}

Matrix SchemaReader::read(const Sheet& batch, const StopToken& stop)
{
    settle(batch, stop);
    Matrix cells = m_converter.convert(batch, stop);
    parallelFor(cells.columns(), [&](Index at) { count(batch, cells, at, stop); });
    m_rows += batch.rows();
    return cells;
}

std::vector<Label> SchemaReader::labels(const Sheet& batch, const StopToken& stop)
{
    if (!m_target)
        return std::vector<Label>(batch.rows(), -1);
    const GapSpellings& gaps = m_converter.gaps();
    if (const std::optional<Levels> levels = findLevels(batch, *m_target, gaps, true, 2 * limits::classes, stop)) {
        LevelFinder known(m_classes);
        for (const QString& name : levels->names) {
            if (m_classes.size() < 2 * limits::classes && known.find(name.toStdString()) < 0)
                known = LevelFinder(m_classes << name);
        }
    }
    return positionsAmong(m_classes, batch, *m_target, gaps, stop);
}

std::vector<DataWarning> SchemaReader::cellWarnings() const
{
    std::vector<DataWarning> warnings;
    for (std::size_t at = 0; at < m_tallies.size(); ++at) {
        const QString& name = m_converter.features()[at].name;
        const Tally& tally = m_tallies[at];
        const auto report = [&](const Sighting& cells, const QString& one, const QString& many) {
            if (cells.count > 0)
                warnings.push_back(
                    {DataWarning::Kind::NewValues, describeCells(name, counted(cells.count, one, many), cells)});
        };
        report(tally.newLevels, Tr::tr("%1 cell with a category unseen in training"),
               Tr::tr("%1 cells with categories unseen in training"));
        report(tally.farOut, Tr::tr("%1 value far outside the training range"),
               Tr::tr("%1 values far outside the training range"));
        if (tally.survey.unreadable.count > 0)
            warnings.push_back({DataWarning::Kind::Unreadable, describeUnreadable(name, tally.survey.unreadable)});
    }
    return warnings;
}

std::vector<DataWarning> SchemaReader::warnings() const
{
    std::vector<DataWarning> warnings = cellWarnings();
    for (std::size_t at = 0; at < m_tallies.size(); ++at) {
        const Feature& feature = m_converter.features()[at];
        const Tally& tally = m_tallies[at];
        // Ten points more, and more than chance gives a small table.
        const double share = double(tally.survey.gaps) / double(m_rows);
        const double chance = 3 * std::sqrt(feature.gapShare * (1 - feature.gapShare) / double(m_rows));
        if (share - feature.gapShare >= std::max(0.1, chance)) {
            warnings.push_back(
                {DataWarning::Kind::NewValues,
                 Tr::tr("%1 has %2: %3 of the rows, against %4 in training.")
                     .arg(inQuotes(feature.name), counted(tally.survey.gaps, Tr::tr("%1 gap"), Tr::tr("%1 gaps")),
                          percentText(share), percentText(feature.gapShare))});
        }
    }
    return warnings;
}

} // namespace cambium
