// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/commands.h"
#include "app/cli/setting_options.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/export/export.h"

#include <CLI/CLI.hpp>

namespace cambium {
namespace {

struct ExportOptions
{
    std::string model;
    std::string format;
    std::string out;
};

void exportModel(const ExportOptions& options)
{
    requireWritable(options.out, {options.model});
    const Model model = loadModel(QString::fromStdString(options.model));
    saveFile(QString::fromStdString(options.out), options.format == "onnx" ? toOnnx(model) : toPython(model).toUtf8());
}

} // namespace

void addExportCommand(CLI::App& app)
{
    const auto options = std::make_shared<ExportOptions>();
    CLI::App& command = *app.add_subcommand("export", Tr::tr("Write a model for use without Cambium").toStdString());
    command.add_option("model", options->model, Tr::tr("A saved model").toStdString())->type_name("FILE")->required();
    command
        .add_option(
            "--to", options->format,
            Tr::tr("A scikit-learn script that trains the pipeline again, or the fitted model as ONNX").toStdString())
        ->check(CLI::IsMember({"python", "onnx"}))
        ->required();
    command.add_option("--out", options->out, Tr::tr("The file to write").toStdString())->type_name("FILE")->required();
    command.callback([options] { exportModel(*options); });
}

} // namespace cambium
