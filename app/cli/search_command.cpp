// SPDX-License-Identifier: GPL-3.0-only
// `search` and `resume`, which differ only in where the run comes from.

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/progress.h"
#include "app/cli/setting_options.h"
#include "core/base/error.h"
#include "core/pipeline/notation.h"
#include "core/run/new_total.h"
#include "core/run/run_file.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

namespace cambium {
namespace {

struct SearchOptions
{
    TableOptions tables;
    RunSettings settings;
    std::string space;
    std::string run;
    std::string model;
    bool json = false;
};

void printSummaryAsJson(const RunResult& result, const RunPlan& plan)
{
    const RunSummary& summary = result.summary;
    using Json = nlohmann::ordered_json;
    const auto orNull = [](const std::optional<double>& score) { return score ? Json(*score) : Json(); };
    Json warnings = Json::array();
    for (const DataWarning& warning : plan.dataset->warnings)
        warnings.push_back(warning.withRemedy().toStdString());
    if (!result.shortfall.isEmpty())
        warnings.push_back(result.shortfall.toStdString());
    const std::string& delivered = summary.deliveredPipeline();
    printJson({{"pipeline", delivered},
               {"metric", infoOf(plan.settings.metric).name},
               {"fitness", summary.fitness},
               {"history", summary.history},
               {"age", summary.age},
               {"complexity", parsePipeline(delivered).complexity()},
               {"test_score", orNull(summary.deliveredTestScore())},
               {"threshold", orNull(result.model.threshold)},
               {"best_single",
                {{"pipeline", summary.pipeline},
                 {"complexity", summary.complexity},
                 {"test_score", orNull(summary.testScore)}}},
               {"baseline_score", orNull(summary.baselineScore)},
               {"test_rows", plan.testRows.size()},
               {"population", *plan.settings.population},
               {"generations", std::max(summary.generations, 0)},
               {"evaluations", summary.evaluations},
               {"scored", summary.scored},
               {"fits", summary.fits},
               {"seconds", summary.seconds},
               {"warnings", warnings}});
}

void printSummary(const RunResult& result, const RunPlan& plan)
{
    const RunSummary& summary = result.summary;
    const auto figure = [](double score) { return QString::number(score, 'f', 4); };
    const auto row = [](const QString& label, const QString& text) { printResult(label.leftJustified(16) + text); };
    row(Tr::tr("Pipeline"), QString::fromStdString(summary.deliveredPipeline()));
    if (result.model.threshold)
        row(Tr::tr("Threshold"), Tr::tr("answers “%1” from a probability of %2")
                                     .arg(result.model.schema.classes[result.model.schema.classOfInterest],
                                          figure(*result.model.threshold)));
    row(Tr::tr("Metric"), infoOf(plan.settings.metric).title.translated());
    if (summary.deliveredTestScore() && summary.baselineScore) {
        row(Tr::tr("Test score"),
            Tr::tr("%1 (rows set aside: %2)").arg(figure(*summary.deliveredTestScore())).arg(plan.testRows.size()));
        row(Tr::tr("Baseline"),
            Tr::tr("%1 (always answering the commonest class)").arg(figure(*summary.baselineScore)));
    } else {
        row(Tr::tr("Test score"), plan.testRows.empty()
                                      ? Tr::tr("none, as no rows were set aside")
                                      : Tr::tr("none, as the test rows lack a class that this score needs"));
    }
    if (!summary.ensemble.empty()) {
        row(Tr::tr("Best single"), QString::fromStdString(summary.pipeline));
        if (summary.testScore)
            row(Tr::tr("Its test score"), figure(*summary.testScore));
    }
    if (summary.winner != 0)
        row(summary.ensemble.empty() ? Tr::tr("Fitness") : Tr::tr("Its fitness"),
            Tr::tr("%1 (scores averaged: %2). It steered the search, so it is optimistic.")
                .arg(figure(summary.fitness))
                .arg(summary.history.size()));
    row(Tr::tr("Search"), Tr::tr("up to generation %1, with %2 evaluations in %3 s")
                              .arg(std::max(summary.generations, 0))
                              .arg(summary.evaluations)
                              .arg(summary.seconds, 0, 'f', 1));
    for (const DataWarning& warning : plan.dataset->warnings) {
        if (warning.kind == DataWarning::Kind::Leak)
            row(Tr::tr("Warning"), warning.withRemedy());
    }
}

/// Says at once if saving fails, as the search may go on for hours.
RunObserver warningOfProblems(const RunWriter& writer, RunObserver next)
{
    next.onEvent = [&writer, passOn = next.onEvent, warned = false](const Event& event) mutable {
        if (!warned && !writer.problem().isEmpty()) {
            warned = true;
            printNote(Tr::tr("%1 The search goes on without saving its run.").arg(writer.problem()));
        }
        passOn(event);
    };
    return next;
}

void carryOut(const RunPlan& plan, RunControl& control, const SearchOptions& options, const Checkpoint* from)
{
    std::optional<RunWriter> writer;
    if (!options.run.empty())
        writer.emplace(QString::fromStdString(options.run), plan, from);
    const RunResult result = [&] {
        ProgressDisplay progress(plan.settings, control);
        const RunObserver shown = progress.observer();
        return executeRun(plan, control, writer ? writer->recording(warningOfProblems(*writer, shown)) : shown, from);
    }();
    // The result is printed first, and saved in every place that works, whatever else fails.
    (options.json ? printSummaryAsJson : printSummary)(result, plan);
    if (!result.shortfall.isEmpty())
        printNote(result.summary.winner == 0 ? Tr::tr("The result is only the baseline. %1").arg(result.shortfall)
                                             : result.shortfall);
    if (writer)
        writer->finish(result);
    if (!options.model.empty())
        saveModel(result.model, QString::fromStdString(options.model));
    if (writer && !writer->problem().isEmpty())
        throw Error(writer->problem());
}

void search(const SearchOptions& options)
{
    // Made first, as the time limit includes reading.
    RunControl control;
    requireDistinct(options.run, {options.tables.data, options.tables.test, options.space});
    requireWritable(options.model, {options.tables.data, options.tables.test, options.space, options.run});
    RunSettings settings = options.settings;
    if (!options.space.empty())
        settings.space = readSpaceFile(QString::fromStdString(options.space), chosenSpace(settings));
    carryOut(planFromFiles(options.tables, settings), control, options, nullptr);
}

void resume(const SearchOptions& options)
{
    RunControl control;
    requireWritable(options.model, {options.run});
    StoredRun stored = loadRun(QString::fromStdString(options.run));
    if (!stored.hasData)
        throw Error(Tr::tr("This run was saved without its data, so it can be replayed but cannot go on."));
    RunSettings& settings = stored.plan.settings;
    const RunSettings& asked = options.settings;
    NewTotal{asked.seconds, asked.generations}.applyTo(settings);
    settings.threads = asked.threads;
    settings.memoryMegabytes = asked.memoryMegabytes;
    const std::optional<Checkpoint> checkpoint = stored.checkpoint();
    carryOut(stored.plan, control, options, checkpoint ? &*checkpoint : nullptr);
}

void addResultOptions(CLI::App& command, SearchOptions& options)
{
    command.add_option("--model", options.model, Tr::tr("Save the model here").toStdString())->type_name("FILE");
    command.add_flag("--json", options.json, Tr::tr("Print the result as JSON").toStdString());
}

} // namespace

void addSearchCommand(CLI::App& app)
{
    const auto options = std::make_shared<SearchOptions>();
    CLI::App& command =
        *app.add_subcommand("search", Tr::tr("Search for the pipeline that best predicts a column").toStdString());
    addTableOptions(command, options->tables);
    addSettingOptions(command, options->settings);
    command
        .add_option("--space", options->space,
                    Tr::tr("A search-space file that switches operators off or narrows them").toStdString())
        ->type_name("FILE");
    command.add_option("--run", options->run, Tr::tr("Save the run here as it goes, table included").toStdString())
        ->type_name("FILE");
    addResultOptions(command, *options);
    command.callback([options] { search(*options); });
}

void addResumeCommand(CLI::App& app)
{
    const auto options = std::make_shared<SearchOptions>();
    CLI::App& command = *app.add_subcommand(
        "resume", Tr::tr("Go on with a saved run, to its own limit or to a new total").toStdString());
    command.add_option("run", options->run, Tr::tr("The run file").toStdString())->type_name("FILE")->required();
    addSettingOptions(command, options->settings, {"time", "generations", "threads", "memory"});
    addResultOptions(command, *options);
    command.callback([options] { resume(*options); });
}

} // namespace cambium
