// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/reading_options.h"
#include "core/data/table.h"
#include "core/data/wording.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

namespace cambium {
namespace {

struct InspectOptions
{
    std::string data;
    ReadOptions reading;
    bool json = false;
};

void printTableAsJson(const Table& table, const Dataset& dataset)
{
    using Json = nlohmann::ordered_json;
    const Schema& schema = dataset.schema;
    const std::vector<Index> sizes = dataset.targets.classSizes();
    Json classes = Json::object();
    for (Label label = 0; label < dataset.targets.classCount; ++label)
        classes[schema.classes[label].toStdString()] = sizes[label];
    Json columns = Json::array();
    for (const Column& column : table.columns) {
        columns.push_back({{"name", column.feature.name.toStdString()},
                           {"type", nameOf(column.feature.type).toStdString()},
                           {"role", nameOf(column.role).toStdString()},
                           {"missing", column.gaps},
                           {"reason", column.reason.isEmpty() ? Json() : Json(column.reason.toStdString())}});
    }
    Json warnings = Json::array();
    for (const DataWarning& warning : dataset.warnings)
        warnings.push_back(warning.withRemedy().toStdString());
    printJson({{"rows", dataset.targets.rows()},
               {"target", schema.target.toStdString()},
               {"classes", classes},
               {"positive", sizes.size() == 2 ? Json(schema.classes[schema.classOfInterest].toStdString()) : Json()},
               {"columns", columns},
               {"warnings", warnings}});
}

void printAligned(const std::vector<QStringList>& rows)
{
    constexpr qsizetype widest = 40;
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype at = 0; at < row.size(); ++at)
            widths[at] = std::max(widths[at], std::min(row[at].size(), widest));
    }
    printResult({});
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype at = 0; at < row.size(); ++at)
            line += row[at].leftJustified(widths[at]) + "  ";
        printResult(line.trimmed());
    }
}

void printTableAsText(const Table& table, const Dataset& dataset)
{
    const Schema& schema = dataset.schema;
    printResult(Tr::tr("%1: %2, %3, predicting %4")
                    .arg(dataset.name, counted(dataset.targets.rows(), Tr::tr("%1 row"), Tr::tr("%1 rows")),
                         counted(dataset.cells.columns(), Tr::tr("%1 feature"), Tr::tr("%1 features")),
                         inQuotes(schema.target)));

    std::vector<QStringList> rows = {{Tr::tr("Column"), Tr::tr("Type"), Tr::tr("Gaps"), Tr::tr("Role")}};
    for (const Column& column : table.columns) {
        const QString role = nameOf(column.role);
        rows.push_back({column.feature.name, nameOf(column.feature.type), grouped(column.gaps),
                        column.reason.isEmpty() ? role : Tr::tr("%1 (%2)").arg(role, column.reason)});
    }
    printAligned(rows);

    const std::vector<Index> sizes = dataset.targets.classSizes();
    rows = {{Tr::tr("Class"), Tr::tr("Rows"), {}}};
    for (Label label = 0; label < dataset.targets.classCount; ++label) {
        const bool isOfInterest = sizes.size() == 2 && label == schema.classOfInterest;
        rows.push_back(
            {schema.classes[label], grouped(sizes[label]), isOfInterest ? Tr::tr("the class of interest") : QString()});
    }
    printAligned(rows);

    if (!dataset.warnings.empty())
        printResult({});
    for (const DataWarning& warning : dataset.warnings)
        printResult(Tr::tr("Warning: %1").arg(warning.withRemedy()));
}

void inspect(const InspectOptions& options)
{
    const Source source{QString::fromStdString(options.data)};
    const Table table = interpret(std::make_shared<const Sheet>(readSheet(source, options.reading)), options.reading);
    (options.json ? printTableAsJson : printTableAsText)(table, makeDataset(table));
}

} // namespace

void addInspectCommand(CLI::App& app)
{
    const auto options = std::make_shared<InspectOptions>();
    CLI::App& command = *app.add_subcommand("inspect", Tr::tr("Show how a table is read, and check it").toStdString());
    command.add_option("DATA", options->data, Tr::tr("The table").toStdString())->required();
    addReadingOptions(command, options->reading);
    command.add_flag("--json", options->json, Tr::tr("Print JSON").toStdString());
    command.callback([options] { inspect(*options); });
}

} // namespace cambium
