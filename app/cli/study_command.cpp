// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/commands.h"
#include "app/cli/setting_options.h"
#include "app/cli/study_console.h"
#include "core/base/error.h"

#include <CLI/CLI.hpp>

namespace cambium {
namespace {

struct StudyOptions
{
    std::string plan;
    std::string folder;
    /// Only the threads.
    RunSettings machine;
};

} // namespace

void addStudyCommand(CLI::App& app)
{
    const auto options = std::make_shared<StudyOptions>();
    CLI::App& command = *app.add_subcommand(
        "study", Tr::tr("Compare search settings over many tables, or go on with such a study").toStdString());
    command.add_option("plan", options->plan, Tr::tr("The study’s plan, as JSON").toStdString())
        ->type_name("FILE")
        ->required();
    command.add_option("--out", options->folder, Tr::tr("Keep the results here").toStdString())
        ->type_name("FOLDER")
        ->required();
    addSettingOptions(command, options->machine, {"threads"});
    command.callback([options] {
        runStudyOnConsole(QString::fromStdString(options->plan), QString::fromStdString(options->folder),
                          [&](const StudyPlan& plan) { return localWorkers(plan, options->machine.threads); });
    });
}

} // namespace cambium
