// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/reading_options.h"
#include "app/cli/setting_options.h"
#include "core/base/files.h"
#include "core/model/prediction.h"

#include <CLI/CLI.hpp>
#include <QFile>

namespace cambium {
namespace {

struct PredictOptions
{
    std::string model;
    std::string data;
    std::string out;
    ReadOptions reading;
};

void predict(const PredictOptions& options)
{
    requireWritable(options.out, {options.model, options.data});
    const Model model = loadModel(QString::fromStdString(options.model));
    PredictionReport report;
    const auto write = [&](QIODevice& output) {
        report = streamPredictions(model, {QString::fromStdString(options.data)}, options.reading, output);
    };
    if (options.out.empty()) {
        QFile output;
        output.open(stdout, QIODevice::WriteOnly);
        write(output);
        if (!output.flush())
            throw Error(Tr::tr("Cannot write the predictions: %1.").arg(output.errorString()));
    } else {
        saveFile(QString::fromStdString(options.out), write);
    }
    for (const DataWarning& warning : report.warnings)
        printNote(Tr::tr("Warning: %1").arg(warning.withRemedy()));
    if (report.scoredRows > 0)
        printNote(report.describeScore());
}

} // namespace

void addPredictCommand(CLI::App& app)
{
    const auto options = std::make_shared<PredictOptions>();
    CLI::App& command =
        *app.add_subcommand("predict", Tr::tr("Predict a table's rows with a saved model").toStdString());
    command.add_option("MODEL", options->model, Tr::tr("A .cambium-model file").toStdString())->required();
    command.add_option("DATA", options->data, Tr::tr("A table with the model's columns, in any order").toStdString())
        ->required();
    command.add_option("--out", options->out, Tr::tr("Save the CSV here, and do not print it").toStdString())
        ->type_name("FILE");
    addDialectOptions(command, options->reading);
    command.callback([options] { predict(*options); });
}

} // namespace cambium
