// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/result_files.h"

#include "core/data/csv_writer.h"
#include "core/study/statistics.h"
#include "core/study/study_tables.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace cambium {
namespace {

void addNumbers(CsvWriter& csv, std::initializer_list<std::optional<double>> numbers)
{
    for (const std::optional<double>& number : numbers) {
        // The shortest digits of 100000 are 1e+05, which not every reader takes for a count.
        if (number && std::abs(*number) < 1e15 && *number == std::round(*number))
            csv.addText(QString::number(qint64(*number)));
        else
            csv.addNumber(number.value_or(NAN));
    }
}

QString historyText(const std::vector<double>& scores)
{
    QStringList words;
    for (const double score : scores)
        words << QString::number(score, 'g', QLocale::FloatingPointShortest);
    return '[' + words.join(", ") + ']';
}

constexpr std::string_view runHeadings =
    "table,arm,round,half,budget,error,pipeline,metric,fitness,history,age,complexity,test_score,baseline_score,"
    "test_rows,population,generations,evaluations,scored,fits,seconds,"
    "best_single_pipeline,best_single_complexity,best_single_test_score,warnings\n";

void addRun(CsvWriter& csv, const StudyPlan& plan, const JobOutcome& outcome, int budget)
{
    const StudyJob job = plan.jobAt(outcome.number);
    csv.addText(plan.tables[job.table].name);
    csv.addText(plan.arms[job.arm].name);
    addNumbers(csv, {job.round + 1, job.half + 1});
    csv.addText(plan.budgetText(budget));
    csv.addText(outcome.error.simplified());
    if (outcome.failed()) {
        const std::string_view between = runHeadings.substr(runHeadings.find("pipeline"));
        for (auto blanks = std::ranges::count(between, ','); blanks > 0; --blanks)
            csv.addText(QString());
    } else {
        const RunSummary& run = outcome.summaries[budget];
        csv.addText(std::string_view(run.deliveredPipeline()));
        csv.addText(infoOf(plan.metric()).name);
        csv.addNumber(run.fitness);
        csv.addText(historyText(run.history));
        addNumbers(csv, {run.age, outcome.complexities[budget], run.deliveredTestScore(), run.baselineScore,
                         outcome.testRows, outcome.population, run.generations, run.evaluations, run.scored, run.fits,
                         run.seconds});
        csv.addText(std::string_view(run.pipeline));
        addNumbers(csv, {run.complexity, run.testScore});
    }
    csv.addText(outcome.warnings.join(' ').simplified());
    csv.endRow();
}

QByteArray runsCsv(const StudyResults& results)
{
    CsvWriter csv;
    for (const std::optional<JobOutcome>& outcome : results.outcomes) {
        for (int budget = 0; outcome && budget < results.plan.budgetCount(); ++budget)
            addRun(csv, results.plan, *outcome, budget);
    }
    return runHeadings.data() + csv.take();
}

/// Calls `addRows` for every budget, arm and quantity. What it is given starts a row with those three.
template <class AddRows>
QByteArray csvByQuantity(const StudyResults& results, const char* furtherHeadings, const AddRows& addRows)
{
    CsvWriter csv;
    const StudyPlan& plan = results.plan;
    for (int budget = 0; budget < plan.budgetCount(); ++budget) {
        for (int arm = 0; arm < plan.armCount(); ++arm) {
            for (const Option<StudyQuantity>& quantity : optionsOf<StudyQuantity>()) {
                addRows(StudySlice(results, budget), arm, quantity.value, [&]() -> CsvWriter& {
                    csv.addText(plan.arms[arm].name);
                    csv.addText(quantity.name);
                    csv.addText(plan.budgetText(budget));
                    return csv;
                });
            }
        }
    }
    return QByteArray("arm,quantity,budget,") + furtherHeadings + '\n' + csv.take();
}

QByteArray testsCsv(const StudyResults& results)
{
    const auto addRows = [](const StudySlice& slice, int arm, StudyQuantity quantity, const auto& startRow) {
        if (arm == 0)
            return;
        const PairedTest test = slice.test(quantity, arm);
        CsvWriter& csv = startRow();
        addNumbers(csv, {test.count.wins, test.count.losses, test.count.ties, test.p, test.adjustedP});
        csv.endRow();
    };
    return csvByQuantity(results, "wins,losses,ties,p,p_adjusted", addRows);
}

QByteArray meansCsv(const StudyResults& results)
{
    const auto addRows = [](const StudySlice& slice, int arm, StudyQuantity quantity, const auto& startRow) {
        for (int table = 0; table < slice.plan().tableCount(); ++table) {
            const std::vector<double> values = slice.values(quantity, table, arm);
            CsvWriter& csv = startRow();
            csv.addText(slice.plan().tables[table].name);
            addNumbers(csv, {values.size(), meanOf(values), deviationOf(values)});
            csv.endRow();
        }
    };
    return csvByQuantity(results, "table,runs,mean,deviation", addRows);
}

QByteArray ranksCsv(const StudyResults& results)
{
    const auto addRows = [](const StudySlice& slice, int arm, StudyQuantity quantity, const auto& startRow) {
        CsvWriter& csv = startRow();
        csv.addNumber(slice.meanRanks(quantity)[arm]);
        csv.endRow();
    };
    return csvByQuantity(results, "mean_rank", addRows);
}

template <QByteArray (*Spell)(const TextTable&)>
QByteArray allTables(const StudyResults& results)
{
    QByteArrayList parts;
    for (int budget = 0; budget < results.plan.budgetCount(); ++budget) {
        const StudySlice slice(results, budget);
        parts << Spell(scoreTable(slice)) << Spell(behaviourTable(slice)) << Spell(testTable(slice));
    }
    if (const TextTable problems = problemTable(results); !problems.rows.empty())
        parts << Spell(problems);
    return parts.join('\n');
}

} // namespace

std::span<const ResultFile> resultFiles()
{
    static constexpr auto files = std::to_array<ResultFile>({{"runs.csv", runsCsv},
                                                             {"means.csv", meansCsv},
                                                             {"tests.csv", testsCsv},
                                                             {"ranks.csv", ranksCsv},
                                                             {"tables.md", allTables<tableToMarkdown>},
                                                             {"tables.tex", allTables<tableToLatex>}});
    return files;
}

} // namespace cambium
