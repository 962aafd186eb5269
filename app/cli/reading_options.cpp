// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/reading_options.h"

#include "core/base/error.h"

#include <CLI/App.hpp>

namespace cambium {
namespace {

void addOptions(CLI::App& command, ReadOptions& options, std::span<const ReadOption> list)
{
    for (const ReadOption& option : list) {
        const auto take = [&options, &option](const CLI::results_t& values) {
            try {
                for (const std::string& value : values)
                    option.set(options, QString::fromStdString(value));
            } catch (const Error& error) {
                throw CLI::ValidationError(option.name, error.what());
            }
            return true;
        };
        const std::string help = option.help.translated().toStdString();
        CLI::Option* added = option.valueName
                                 ? command.add_option(option.name, take, help)->type_name(option.valueName)->take_all()
                                 : command.add_flag_callback(
                                       option.name, [take] { take({""}); }, help);
        added->group(Tr::tr("Reading the table").toStdString());
    }
}

} // namespace

void addDialectOptions(CLI::App& command, ReadOptions& options)
{
    addOptions(command, options, dialectOptions());
}

void addReadingOptions(CLI::App& command, ReadOptions& options)
{
    addOptions(command, options, allReadOptions());
}

} // namespace cambium
