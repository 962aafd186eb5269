// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/setting_options.h"

#include "app/cli/console.h"
#include "app/cli/reading_options.h"
#include "core/base/error.h"
#include "core/data/reading.h"
#include "core/run/setting_fields.h"

#include <CLI/CLI.hpp>
#include <QFileInfo>

namespace cambium {
namespace {

void printWarnings(const Dataset& dataset)
{
    for (const DataWarning& warning : dataset.warnings)
        printNote(Tr::tr("Note on %1: %2").arg(dataset.name, warning.withRemedy()));
}

} // namespace

void addSettingOptions(CLI::App& command, RunSettings& settings, const QStringList& only)
{
    for (const SettingField& field : settingFields()) {
        if (!only.isEmpty() && !only.contains(field.name))
            continue;
        const std::string name = "--" + field.name.toStdString();
        const std::string help = field.help.translated().toStdString();
        const auto set = [&settings, &field](const std::string& text) {
            try {
                field.write(settings, QString::fromStdString(text));
            } catch (const Error& error) {
                throw CLI::ValidationError(error.what());
            }
        };
        if (field.isFlag) {
            command.add_flag_callback(
                name, [set] { set("true"); }, help);
            continue;
        }
        const std::string initial = field.read(RunSettings()).value_or(QString()).toStdString();
        command.add_option_function<std::string>(name, set, help)
            ->type_name(field.accepts.toStdString())
            ->default_str(initial);
    }
}

void addTableOptions(CLI::App& command, TableOptions& options)
{
    command.add_option("data", options.data, Tr::tr("The table to learn from").toStdString())
        ->type_name("FILE")
        ->required();
    command.add_option("--test", options.test, Tr::tr("A table to test on, in place of rows set aside").toStdString())
        ->type_name("FILE");
    addReadingOptions(command, options.reading);
}

RunPlan planFromFiles(const TableOptions& options, const RunSettings& settings)
{
    auto dataset = std::make_shared<Dataset>(readDataset(QString::fromStdString(options.data), options.reading));
    printWarnings(*dataset);
    if (options.test.empty())
        return planRun(dataset, settings);
    const Dataset test = readTestDataset(*dataset, QString::fromStdString(options.test));
    printWarnings(test);
    return planRun(dataset, settings, &test);
}

void requireWritable(const std::string& path, const std::vector<std::string>& inputs)
{
    if (path.empty())
        return;
    const QFileInfo file(QString::fromStdString(path));
    const QFileInfo folder(file.absolutePath());
    if (file.isDir() || !folder.isDir() || !folder.isWritable())
        throw Error(Tr::tr("Cannot save “%1”. Name a file in a folder that exists and that you may write to.")
                        .arg(file.filePath()));
    requireDistinct(path, inputs);
}

void requireDistinct(const std::string& path, const std::vector<std::string>& inputs)
{
    if (path.empty())
        return;
    const QFileInfo file(QString::fromStdString(path));
    for (const std::string& input : inputs) {
        const QFileInfo other(QString::fromStdString(input));
        if (other.absoluteFilePath() == file.absoluteFilePath() || (file.exists() && other == file))
            throw Error(Tr::tr("Saving “%1” would replace another file of this command. Choose another name.")
                            .arg(file.filePath()));
    }
}

} // namespace cambium
