// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/study_tables.h"

#include "core/base/error.h"
#include "core/data/wording.h"
#include "core/study/statistics.h"

#include <array>
#include <cmath>

namespace cambium {
namespace {

constexpr double significanceLevel = 0.05;

QString figureText(double value, char format, int digits)
{
    return std::isnan(value) ? QStringLiteral("–") : QString::number(value, format, digits);
}

TextCell figureCell(const QString& text, bool bold = false)
{
    return {text, bold, true};
}

/// A mean of fewer halves than planned says so.
QString spreadText(const StudySlice& slice, StudyQuantity quantity, int table, int arm)
{
    const int decimals = quantity == StudyQuantity::TestScore || quantity == StudyQuantity::Gap ? 4 : 1;
    const std::vector<double> values = slice.values(quantity, table, arm);
    QString text = figureText(meanOf(values), 'f', decimals);
    if (values.empty())
        return text;
    text += " ± " + figureText(deviationOf(values), 'f', decimals);
    const int planned = 2 * slice.plan().rounds;
    return std::ssize(values) == planned ? text : Tr::tr("%1 (%2 of %3)").arg(text).arg(values.size()).arg(planned);
}

std::vector<TextCell> countCells(const QString& title, const StudyArm& arm, const WinCount& count)
{
    return {{title},
            {arm.name},
            {QString::number(count.wins)},
            {QString::number(count.losses)},
            {QString::number(count.ties)}};
}

} // namespace

QString describeBudget(const StudyPlan& plan, int budget)
{
    if (plan.budgets.empty())
        return {};
    const auto count = qint64(plan.budgets[budget]);
    if (plan.budgetOption == "time")
        return Tr::tr("%1 s").arg(plan.budgetText(budget));
    return plan.budgetOption == "fits" ? counted(count, Tr::tr("%1 fit"), Tr::tr("%1 fits"))
                                       : counted(count, Tr::tr("%1 generation"), Tr::tr("%1 generations"));
}

QString titleAtBudget(const QString& title, const StudySlice& slice)
{
    const QString budget = describeBudget(slice.plan(), slice.budget());
    return budget.isEmpty() ? title : Tr::tr("%1, after %2").arg(title, budget);
}

TextTable scoreTable(const StudySlice& slice)
{
    const StudyPlan& plan = slice.plan();
    const QString title = Tr::tr("Test score (%1), mean ± deviation").arg(infoOf(plan.metric()).title.translated());
    TextTable result{titleAtBudget(title, slice), {Tr::tr("Table")}};
    for (const StudyArm& arm : plan.arms)
        result.headings << arm.name;
    for (int table = 0; table < plan.tableCount(); ++table) {
        const std::vector<double> merits = slice.merits(StudyQuantity::TestScore, table);
        std::vector<TextCell> row{{plan.tables[table].name}};
        for (int arm = 0; arm < plan.armCount(); ++arm) {
            const bool isBest = merits.size() > 1 && merits[arm] == std::ranges::max(merits);
            row.push_back(figureCell(spreadText(slice, StudyQuantity::TestScore, table, arm), isBest));
        }
        result.rows.push_back(std::move(row));
    }
    if (plan.armCount() >= 3) {
        result.rows.push_back({TextCell{Tr::tr("Mean rank")}});
        for (const double rank : slice.meanRanks(StudyQuantity::TestScore))
            result.rows.back().push_back(figureCell(figureText(rank, 'f', 2)));
    }
    return result;
}

TextTable behaviourTable(const StudySlice& slice)
{
    using Q = StudyQuantity;
    constexpr std::array quantities{Q::Age, Q::Generations, Q::Gap, Q::Complexity, Q::Seconds};
    const StudyPlan& plan = slice.plan();
    TextTable result{titleAtBudget(Tr::tr("The searches, mean ± deviation"), slice), {Tr::tr("Table"), Tr::tr("Arm")}};
    for (const Q quantity : quantities)
        result.headings << optionFor(quantity).title.translated();
    result.headings << Tr::tr("Time ratio");
    for (int table = 0; table < plan.tableCount(); ++table) {
        for (int arm = 0; arm < plan.armCount(); ++arm) {
            std::vector<TextCell> row{{plan.tables[table].name}, {plan.arms[arm].name}};
            for (const Q quantity : quantities)
                row.push_back(figureCell(spreadText(slice, quantity, table, arm)));
            row.push_back(figureCell(figureText(slice.timeRatio(table, arm), 'f', 2)));
            result.rows.push_back(std::move(row));
        }
    }
    return result;
}

TextTable testTable(const StudySlice& slice)
{
    const StudyPlan& plan = slice.plan();
    TextTable result{titleAtBudget(Tr::tr("Wilcoxon signed-rank tests against %1").arg(plan.arms.front().name), slice),
                     {Tr::tr("Quantity"), Tr::tr("Arm"), Tr::tr("Wins"), Tr::tr("Losses"), Tr::tr("Ties"), Tr::tr("p"),
                      Tr::tr("Adjusted p")}};
    for (const Option<StudyQuantity>& quantity : optionsOf<StudyQuantity>()) {
        for (int arm = 1; arm < plan.armCount(); ++arm) {
            const PairedTest test = slice.test(quantity.value, arm);
            result.rows.push_back(countCells(quantity.title.translated(), plan.arms[arm], test.count));
            result.rows.back().push_back(figureCell(figureText(test.p, 'g', 3)));
            result.rows.back().push_back(
                figureCell(figureText(test.adjustedP, 'g', 3), test.adjustedP < significanceLevel));
        }
    }
    for (int arm = 1; arm < plan.armCount(); ++arm) {
        result.rows.push_back(countCells(Tr::tr("Dominance"), plan.arms[arm], slice.dominance(arm)));
        result.rows.back().resize(result.headings.size());
    }
    return result;
}

TextTable problemTable(const StudyResults& results)
{
    TextTable result{Tr::tr("Failed searches, and notes on the tables"), {Tr::tr("Where"), Tr::tr("Problem")}};
    std::vector<QStringList> warnings(results.plan.tables.size());
    for (const std::optional<JobOutcome>& outcome : results.outcomes) {
        if (outcome && outcome->failed())
            result.rows.push_back({{describeJob(results.plan, outcome->number), true}, {outcome->error}});
        if (outcome && !outcome->warnings.isEmpty())
            warnings[results.plan.jobAt(outcome->number).table] = outcome->warnings;
    }
    for (std::size_t table = 0; table < warnings.size(); ++table) {
        for (const QString& warning : warnings[table])
            result.rows.push_back({TextCell{results.plan.tables[table].name}, TextCell{warning}});
    }
    return result;
}

QString describeJob(const StudyPlan& plan, int number)
{
    const StudyJob job = plan.jobAt(number);
    return Tr::tr("%1, %2, round %3, half %4")
        .arg(plan.tables[job.table].name, plan.arms[job.arm].name, QString::number(job.round + 1),
             QString::number(job.half + 1));
}

} // namespace cambium
