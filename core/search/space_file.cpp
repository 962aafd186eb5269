// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/operators/registry.h"
#include "core/pipeline/notation.h"
#include "core/search/presets.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace cambium {
namespace {

using nlohmann::json;

[[noreturn]] void refuseSpace(const QString& cause)
{
    throw Error(Tr::tr("Cannot use the search space: %1.").arg(cause));
}

void requireKeys(const json& object, const QStringList& known)
{
    for (const auto& entry : object.items()) {
        const QString key = QString::fromStdString(entry.key());
        if (!known.contains(key))
            refuseSpace(Tr::tr("“%1” is not one of %2").arg(key, known.join(", ")));
    }
}

Value valueFromJson(const Parameter& parameter, const json& value)
{
    const std::string text = value.is_string()       ? value.get<std::string>()
                             : value.is_null()       ? "None"
                             : value.is_structured() ? "…"
                                                     : value.dump();
    const std::optional<Value> parsed = parameter.parse(text);
    if (!parsed)
        refuseSpace(describeBadValue(parameter, text));
    return *parsed;
}

double boundFromJson(const Parameter& parameter, const json& range, const char* end)
{
    if (!range.contains(end) || !range[end].is_number())
        refuseSpace(Tr::tr("the range of %1 needs a number for “%2”").arg(QString::fromStdString(parameter.name), end));
    valueFromJson(parameter, range[end]);
    return range[end].get<double>();
}

Dimension dimensionFromJson(const Operator& op, const std::string& name, const json& values)
{
    const auto parameter = std::ranges::find(op.parameters, name, &Parameter::name);
    if (parameter == op.parameters.end())
        refuseSpace(describeUnknownParameter(op, name));
    Dimension dimension{.parameter = int(parameter - op.parameters.begin())};
    if (values.is_object()) {
        requireKeys(values, {"from", "to", "log"});
        dimension.lowest = boundFromJson(*parameter, values, "from");
        dimension.highest = boundFromJson(*parameter, values, "to");
        dimension.logarithmic = values.contains("log") && values["log"] == true;
        if (dimension.lowest > dimension.highest || (dimension.logarithmic && dimension.lowest <= 0))
            refuseSpace(Tr::tr("the range of %1 must rise, and start above 0 if it is logarithmic").arg(name.c_str()));
    } else if (values.is_array()) {
        for (const json& value : values)
            dimension.grid.push_back(valueFromJson(*parameter, value));
        if (values.empty())
            refuseSpace(Tr::tr("the list for %1 is empty").arg(name.c_str()));
    } else {
        dimension.grid = {valueFromJson(*parameter, values)};
    }
    return dimension;
}

void narrow(OperatorRange& range, const json& parameters)
{
    for (const auto& entry : parameters.items()) {
        Dimension dimension = dimensionFromJson(*range.op, entry.key(), entry.value());
        std::erase_if(range.dimensions, [&](const Dimension& old) { return old.parameter == dimension.parameter; });
        range.dimensions.push_back(std::move(dimension));
    }
}

/// Where a file's changes to an operator start: the preset's ranges or, if it lacks the operator, the widest preset's.
OperatorRange startingRange(const Operator& op, const SearchSpace& preset)
{
    static const SearchSpace widest = presetSpace(Method::Tpot, Preset::Best);
    const OperatorRange* range = preset.find(op) ? preset.find(op) : widest.find(op);
    return range ? *range : OperatorRange{&op};
}

json dimensionToJson(const Dimension& dimension, const Parameter& parameter)
{
    json values = json::array();
    for (const Value& value : dimension.grid)
        std::visit([&](const auto& plain) { values.push_back(plain); }, value);
    if (!values.empty())
        return values;
    const auto bound = [&](double end) {
        return parameter.type == Parameter::Type::Integer ? json(int(end)) : json(end);
    };
    return {{"from", bound(dimension.lowest)}, {"to", bound(dimension.highest)}, {"log", dimension.logarithmic}};
}

/// The registry's order, and each operator's own, so that a run does not depend on how a file was arranged.
void putInOrder(SearchSpace& space)
{
    std::ranges::sort(space.operators, {}, &OperatorRange::op);
    for (OperatorRange& range : space.operators)
        std::ranges::sort(range.dimensions, {}, &Dimension::parameter);
}

} // namespace

json toJson(const SearchSpace& space)
{
    json operators = json::object();
    for (const OperatorRange& range : space.operators) {
        json& parameters = operators[range.op->name] = json::object();
        for (const Dimension& dimension : range.dimensions) {
            const Parameter& parameter = range.op->parameters[dimension.parameter];
            parameters[parameter.name] = dimensionToJson(dimension, parameter);
        }
    }
    return {{"base", "none"}, {"operators", operators}};
}

SearchSpace spaceFromJson(const json& json, const SearchSpace& preset)
{
    if (!json.is_object() || !json.contains("operators") || !json["operators"].is_object())
        refuseSpace(Tr::tr("it must be a JSON object with an object named “operators”"));
    requireKeys(json, {"base", "operators"});
    const bool fromNothing = json.contains("base") && json["base"] != "preset";
    if (fromNothing && json["base"] != "none")
        refuseSpace(Tr::tr("“base” must be “preset” or “none”"));

    SearchSpace space = fromNothing ? SearchSpace() : preset;
    for (const auto& entry : json["operators"].items()) {
        const Operator* op = findOperator(entry.key());
        if (!op)
            refuseSpace(Tr::tr("there is no operator named “%1”").arg(QString::fromStdString(entry.key())));
        if (!entry.value().is_boolean() && !entry.value().is_object())
            refuseSpace(Tr::tr("%1 must be true, false or an object of parameters").arg(op->name.c_str()));
        std::erase_if(space.operators, [&](const OperatorRange& range) { return range.op == op; });
        if (entry.value() == false)
            continue;
        const bool listsAllItsRanges = fromNothing && entry.value().is_object();
        space.operators.push_back(listsAllItsRanges ? OperatorRange{op} : startingRange(*op, preset));
        if (entry.value().is_object())
            narrow(space.operators.back(), entry.value());
    }
    putInOrder(space);
    return space;
}

SearchSpace spaceFromText(std::string_view text, const SearchSpace& preset)
{
    try {
        return spaceFromJson(json::parse(text), preset);
    } catch (const json::exception& error) {
        refuseSpace(Tr::tr("it is not valid JSON (%1)").arg(QString::fromUtf8(error.what())));
    }
}

void saveSpaceFile(const SearchSpace& space, const QString& path)
{
    saveFile(path, QByteArray::fromStdString(toJson(space).dump(2) + '\n'));
}

SearchSpace readSpaceFile(const QString& path, const SearchSpace& preset)
{
    constexpr qint64 largestBytes = 1 << 20;
    return spaceFromText(readFile(path, largestBytes).toStdString(), preset);
}

} // namespace cambium
