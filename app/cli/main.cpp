// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/base/translation.h"

#include <CLI/CLI.hpp>

#include <csignal>

using namespace cambium;

namespace {

enum ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

ExitStatus runCommandLine(int argc, char** argv)
{
    CLI::App app(Tr::tr("Evolves classification pipelines for a table.").toStdString(), "cambium-cli");
    app.set_version_flag("--version", CAMBIUM_VERSION);
    app.require_subcommand(1);
    addInspectCommand(app);
    addSearchCommand(app);
    addResumeCommand(app);
    addEvaluateCommand(app);
    addPredictCommand(app);
    addExportCommand(app);
    addStudyCommand(app);
    addManualPageCommand(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Done : BadUsage;
    }
    return Done;
}

} // namespace

int main(int argc, char** argv)
{
    // A limit on the size of files is then an error to report, like a full disk, and not the end of the process.
    std::signal(SIGXFSZ, SIG_IGN);
    const QCoreApplication application(argc, argv);
    speak(preferredLanguage());
    try {
        return runCommandLine(argc, argv);
    } catch (const std::bad_alloc&) {
        printNote(Tr::tr("The computer ran out of memory."));
    } catch (const std::exception& error) {
        printNote(QString::fromUtf8(error.what()));
    }
    return BadInput;
}
