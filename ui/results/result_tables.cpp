// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/result_tables.h"

#include "core/base/error.h"
#include "core/scoring/confusion.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QDate>
#include <QLocale>

#include <cmath>

namespace cambium {
namespace {

using ConfusionCounts = std::map<Confusion, Index>;

ResultTable commonestConfusions(const ConfusionCounts& counts, const QStringList& classes)
{
    constexpr std::size_t longest = 40;
    std::vector<std::pair<Confusion, Index>> mistakes;
    std::ranges::copy_if(counts, std::back_inserter(mistakes),
                         [](const auto& entry) { return entry.first.actual != entry.first.predicted; });
    std::ranges::stable_sort(mistakes, {}, [](const auto& entry) { return -entry.second; });
    mistakes.resize(std::min(mistakes.size(), longest));
    ResultTable table{Tr::tr("Commonest confusions"), {Tr::tr("Really"), Tr::tr("Predicted"), Tr::tr("Rows")}};
    for (const auto& [confusion, count] : mistakes)
        table.rows.push_back({{classes[confusion.actual], {}, confusion},
                              {classes[confusion.predicted], {}, confusion},
                              {formatCount(count), {}, confusion}});
    return table;
}

} // namespace

ResultTable confusionTable(const Assessment& assessment)
{
    constexpr int mostClassesInAMatrix = 20;
    const QStringList& classes = assessment.model.schema.classes;
    const std::vector<Label>& truth = assessment.predictions.truth;
    const std::vector<Label> predicted = assessment.model.decideAll(assessment.predictions.probabilities);
    ConfusionCounts counts;
    for (std::size_t at = 0; at < truth.size(); ++at)
        ++counts[{truth[at], predicted[at]}];
    if (classes.size() > mostClassesInAMatrix)
        return commonestConfusions(counts, classes);

    const ClassTallies tallies(truth, predicted, Index(classes.size()));
    ResultTable table{Tr::tr("Confusion matrix"), QStringList(Tr::tr("Really ↓  Predicted →")) + classes};
    for (Label actual = 0; actual < classes.size(); ++actual) {
        std::vector<ResultTable::Cell>& row = table.rows.emplace_back(1, ResultTable::Cell{classes[actual]});
        for (Label answer = 0; answer < classes.size(); ++answer) {
            const Index count = counts[{actual, answer}];
            ResultTable::Cell& cell = row.emplace_back(ResultTable::Cell{formatCount(count)});
            if (count > 0) {
                cell.tint = theme::translucent(actual == answer ? theme::accent : theme::highlight,
                                               0.08 + 0.37 * count / tallies.actual(actual));
                cell.confusion = {actual, answer};
            }
        }
    }
    return table;
}

ResultTable classScoreTable(const Assessment& assessment)
{
    const QStringList& classes = assessment.model.schema.classes;
    const ClassTallies tallies(assessment.predictions.truth,
                               assessment.model.decideAll(assessment.predictions.probabilities), Index(classes.size()));
    ResultTable table{Tr::tr("Scores per class"),
                      {Tr::tr("Class"), Tr::tr("Rows"), Tr::tr("Precision"), Tr::tr("Recall"), Tr::tr("F1")}};
    for (Label label = 0; label < classes.size(); ++label) {
        const auto ifAny = [](Index rows, double value) { return formatScore(rows > 0 ? value : NAN); };
        table.rows.push_back({{classes[label]},
                              {formatCount(tallies.actual(label))},
                              {ifAny(tallies.predicted(label), tallies.precision(label))},
                              {ifAny(tallies.actual(label), tallies.recall(label))},
                              {ifAny(tallies.actual(label), tallies.f1(label))}});
    }
    return table;
}

QString cellText(const Feature& feature, float cell)
{
    if (std::isnan(cell))
        return {};
    if (feature.type == ColumnType::Categorical)
        return feature.levels.value(qsizetype(cell));
    if (feature.type == ColumnType::Date)
        return QDate(1970, 1, 1).addDays(qint64(std::floor(cell))).toString(Qt::ISODate);
    return QLocale().toString(cell, 'g', 7).remove(QLocale().groupSeparator());
}

} // namespace cambium
