// SPDX-License-Identifier: GPL-3.0-only
#include "core/export/export.h"

#include "core/data/levels.h"
#include "core/export/onnx_forms.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace cambium {
namespace {

constexpr const char* labelOutput = "label";
constexpr const char* probabilitiesOutput = "probabilities";

OnnxGraph::Strings inUtf8(const QStringList& texts)
{
    OnnxGraph::Strings strings;
    for (const QString& text : texts)
        strings.push_back(text.toStdString());
    return strings;
}

/// The columns' own names, with underscores after any that an output has. Adds them to `taken`.
OnnxGraph::Strings inputNames(const Schema& schema, std::set<std::string>& taken)
{
    OnnxGraph::Strings names;
    std::vector<std::size_t> clashes;
    for (const Feature& feature : schema.features) {
        names.push_back(feature.name.toStdString());
        if (!taken.insert(names.back()).second)
            clashes.push_back(names.size() - 1);
    }
    for (const std::size_t clash : clashes) {
        while (!taken.insert(names[clash]).second)
            names[clash] += '_';
    }
    return names;
}

/// ONNX compares strings exactly, so it is given the common ways to write each level that Cambium would accept.
std::map<std::string, float> spellingsOf(const QStringList& levels)
{
    const LevelFinder finder(levels);
    std::map<std::string, float> positions{{"", NAN}};
    for (const QString& level : levels + QStringList{"true", "false", "yes", "no", "1", "0"}) {
        const QString capitalised = level.left(1).toUpper() + level.mid(1).toLower();
        for (const QString& spelling : {level, level.toLower(), level.toUpper(), capitalised, QString(level + ".0")}) {
            const std::string text = spelling.toStdString();
            if (const Index position = finder.find(text); position >= 0)
                positions[text] = float(position);
        }
    }
    return positions;
}

/// A raw column, as the cells of a Dataset hold it.
OnnxGraph::Tensor addColumn(OnnxGraph& graph, const Feature& feature, const std::string& name)
{
    const OnnxGraph::Integers shape{OnnxGraph::anyRows, 1};
    if (feature.type == ColumnType::Numeric || feature.type == ColumnType::Date) {
        return graph.addInput(name, OnnxGraph::Type::Float, shape,
                              feature.type == ColumnType::Date ? "Days since 1970-01-01, or NaN for a gap"
                                                               : "A number, or NaN for a gap");
    }
    OnnxGraph::Strings levels;
    std::vector<float> positions;
    for (const auto& [spelling, position] : spellingsOf(feature.levels)) {
        levels.push_back(spelling);
        positions.push_back(position);
    }
    return graph.apply(
        "ai.onnx.ml.LabelEncoder",
        {graph.addInput(name, OnnxGraph::Type::String, shape, "A category, or an empty string for a gap")},
        {{"keys_strings", levels}, {"values_floats", positions}, {"default_float", NAN}});
}

/// As in Model::probabilities, a row that overflowed prefers no class.
OnnxGraph::Tensor madeFinite(OnnxGraph& graph, const OnnxGraph::Tensor& shares, Index classes)
{
    const OnnxGraph::Tensor zeros = graph.apply("Sub", {shares, shares});
    const OnnxGraph::Tensor overflowed = graph.apply("IsNaN", {graph.apply("ReduceSum", {zeros, graph.integers({1})})});
    return graph.apply("Where", {overflowed, graph.real(1.0F / float(classes)), shares});
}

OnnxGraph::Tensor decided(OnnxGraph& graph, const Model& model, const OnnxGraph::Tensor& shares)
{
    if (!model.threshold)
        return graph.apply("ArgMax", {shares}, {{"axis", 1}, {"keepdims", 0}});
    const Label wanted = model.schema.classOfInterest;
    const OnnxGraph::Tensor share = graph.apply("Gather", {shares, graph.integer(wanted)}, {{"axis", 1}});
    const OnnxGraph::Tensor reaches = graph.apply("GreaterOrEqual", {share, graph.real(float(*model.threshold))});
    return graph.apply("Where", {reaches, graph.integer(wanted), graph.integer(1 - wanted)});
}

} // namespace

QByteArray toOnnx(const Model& model)
{
    const Schema& schema = model.schema;
    std::set<std::string> taken{"", labelOutput, probabilitiesOutput};
    const OnnxGraph::Strings names = inputNames(schema, taken);
    OnnxGraph graph(taken);
    graph.addProperty("pipeline", model.pipeline);
    graph.addProperty("target", schema.target.toStdString());
    graph.addProperty(
        "classes",
        QJsonDocument(QJsonArray::fromStringList(schema.classes)).toJson(QJsonDocument::Compact).toStdString());

    std::vector<OnnxGraph::Tensor> columns;
    for (std::size_t column = 0; column < names.size(); ++column)
        columns.push_back(addColumn(graph, schema.features[column], names[column]));
    const Index classes = model.form->outputColumns();
    const OnnxGraph::Tensor cells = graph.apply("Concat", columns, {{"axis", 1}});
    const OnnxGraph::Tensor shares = madeFinite(graph, addForm(graph, *model.form, cells), classes);
    const OnnxGraph::Tensor labels =
        graph.apply("Gather", {graph.strings(inUtf8(schema.classes)), decided(graph, model, shares)});
    graph.addOutput(labelOutput, labels, OnnxGraph::Type::String, {OnnxGraph::anyRows});
    graph.addOutput(probabilitiesOutput, shares, OnnxGraph::Type::Float, {OnnxGraph::anyRows, classes});
    return graph.serialise();
}

} // namespace cambium
