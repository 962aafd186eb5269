// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/setting_options.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/evaluation/evaluator.h"
#include "core/pipeline/notation.h"
#include "core/run/memory_budget.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>
#include <QTextStream>
#include <nlohmann/json.hpp>

namespace cambium {
namespace {

struct EvaluateOptions
{
    TableOptions tables;
    /// Nothing is searched, and every row takes part.
    RunSettings settings{.generations = 0, .population = 1, .testFraction = 0, .subsample = 1, .foldSeconds = 1};
    std::string pipelines;
    std::string model;
    bool json = false;
};

struct ListedPipeline
{
    QString text;
    std::optional<Pipeline> pipeline;
    std::optional<double> score;
    double seconds = 0;
    QString error;

    bool isFinished() const { return score || !error.isEmpty(); }
};

std::vector<ListedPipeline> readListing(const QString& path)
{
    constexpr qint64 largestBytes = 16 << 20;
    const QStringList lines = QTextStream(readFile(path, largestBytes)).readAll().split(QRegularExpression("\\R"));
    std::vector<ListedPipeline> listing;
    for (int line = 1; line <= lines.size(); ++line) {
        ListedPipeline entry{lines[line - 1].trimmed()};
        if (entry.text.isEmpty() || entry.text.startsWith('#'))
            continue;
        try {
            entry.pipeline = parsePipeline(entry.text.toStdString());
        } catch (const Error& error) {
            entry.error = error.message();
            printNote(Tr::tr("%1, line %2: %3").arg(path, QString::number(line), entry.error));
        }
        listing.push_back(std::move(entry));
    }
    if (listing.empty())
        throw Error(Tr::tr("“%1” holds no pipeline. Write one on each line, such as RandomForest(data).").arg(path));
    return listing;
}

void printEntry(const ListedPipeline& entry, bool asJson)
{
    using Json = nlohmann::ordered_json;
    if (asJson) {
        printJson({{"pipeline", entry.text.toStdString()},
                   {"score", entry.score ? Json(*entry.score) : Json()},
                   {"seconds", entry.seconds},
                   {"error", entry.score ? Json() : Json(entry.error.toStdString())}});
    } else if (entry.score) {
        printResult(QString("%1 %2 s  ").arg(*entry.score, 0, 'f', 4).arg(entry.seconds, 8, 'f', 3) + entry.text);
    } else {
        printResult(Tr::tr("failed  %1  (%2)").arg(entry.text, entry.error));
    }
}

/// Prints each pipeline as soon as it and all before it have finished.
void scoreListing(std::vector<ListedPipeline>& listing, const RunPlan& plan, bool asJson)
{
    const FitnessPolicy policy = fitnessPolicyOf(plan.settings);
    const bool hasTest = !plan.testRows.empty();
    Evaluator evaluator(*plan.dataset,
                        hasTest ? std::vector<Fold>{{plan.trainingRows, plan.testRows}}
                                : policy.foldsFor(0, plan.dataset->targets, plan.searchRows),
                        plan.settings.metric, hasTest ? finalSplitSeed(plan) : policy.seedFor(0), memoryBudgetOf(plan),
                        {});
    std::vector<ListedPipeline*> entries;
    std::vector<const Pipeline*> pipelines;
    for (ListedPipeline& entry : listing) {
        if (entry.pipeline) {
            entries.push_back(&entry);
            pipelines.push_back(&*entry.pipeline);
        }
    }
    auto unprinted = listing.begin();
    const auto printFinished = [&] {
        for (; unprinted != listing.end() && unprinted->isFinished(); ++unprinted)
            printEntry(*unprinted, asJson);
    };
    printFinished();
    evaluator.evaluate(pipelines, {}, {}, [&](Index position, const Outcome& outcome) {
        ListedPipeline& entry = *entries[position];
        entry.seconds = outcome.result.seconds;
        if (outcome.failure)
            entry.error = describe(*outcome.failure);
        else
            entry.score = outcome.result.score;
        printFinished();
    });
}

void evaluate(const EvaluateOptions& options)
{
    requireWritable(options.model, {options.tables.data, options.tables.test, options.pipelines});
    std::vector<ListedPipeline> listing = readListing(QString::fromStdString(options.pipelines));
    if (!options.model.empty() && listing.size() > 1)
        throw CLI::ValidationError(Tr::tr("--model saves one pipeline, but the file lists several.").toStdString());
    const RunPlan plan = planFromFiles(options.tables, options.settings);
    withThreadsOf(plan.settings, [&] {
        scoreListing(listing, plan, options.json);
        if (std::ranges::none_of(listing, [](const ListedPipeline& entry) { return entry.score.has_value(); }))
            throw Error(Tr::tr("No pipeline could be scored. %1").arg(listing.front().error));
        if (!options.model.empty())
            saveModel(fitModel(plan, *listing.front().pipeline, plan.trainingRows, {}),
                      QString::fromStdString(options.model));
    });
}

} // namespace

void addEvaluateCommand(CLI::App& app)
{
    const auto options = std::make_shared<EvaluateOptions>();
    CLI::App& command = *app.add_subcommand(
        "evaluate", Tr::tr("Score pipelines, by cross-validation or on a test table").toStdString());
    addTableOptions(command, options->tables);
    command
        .add_option("--pipelines", options->pipelines, Tr::tr("A file with one pipeline on each line").toStdString())
        ->type_name("FILE")
        ->required();
    addSettingOptions(command, options->settings, {"metric", "folds", "no-shuffle", "seed", "threads", "memory"});
    command
        .add_option("--model", options->model,
                    Tr::tr("Fit the one pipeline on all the rows, and save it").toStdString())
        ->type_name("FILE");
    command.add_flag("--json", options->json, Tr::tr("Print a line of JSON for each pipeline").toStdString());
    command.callback([options] { evaluate(*options); });
}

} // namespace cambium
