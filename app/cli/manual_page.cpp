// SPDX-License-Identifier: GPL-3.0-only
// The part of the manual page that lists the commands, written from their own help so that the two cannot differ.

#include "app/cli/commands.h"
#include "app/cli/console.h"

#include <CLI/CLI.hpp>

namespace cambium {
namespace {

QString asRoff(const std::string& text)
{
    return "\\&" + QString::fromStdString(text).replace('\\', "\\e").replace('-', "\\-");
}

void printOptionsOf(const CLI::App& command)
{
    printResult(".SS " + asRoff(command.get_name()) + '\n' + asRoff(command.get_description()) + '.');
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr())
            continue;
        // A long list of choices may break after each bar.
        const QString value = option->get_expected_max() > 0 && !option->get_positional()
                                  ? asRoff(option->get_type_name()).replace('|', "|\\:")
                                  : QString();
        const std::string usual = option->get_default_str().empty() ? "" : " [" + option->get_default_str() + ']';
        printResult(".TP\n\\fB" + asRoff(option->get_name()) + "\\fR " + value + '\n' +
                    asRoff(option->get_description() + usual));
    }
}

} // namespace

void addManualPageCommand(CLI::App& app)
{
    // An empty group hides it from the help, as only the build calls it.
    app.add_subcommand("manual-page")->group("")->callback([&app] {
        for (const CLI::App* command : app.get_subcommands([](CLI::App* each) { return !each->get_group().empty(); }))
            printOptionsOf(*command);
    });
}

} // namespace cambium
