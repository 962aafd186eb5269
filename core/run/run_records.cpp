// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/run_records.h"

#include "core/base/packing.h"
#include "core/run/setting_fields.h"

#include <QCborArray>
#include <QCborMap>
#include <nlohmann/json.hpp>

namespace cambium {
namespace {

// Each record is stored as an array of these fields, in this order. New fields go at the end.
template <class Record>
auto fieldsOf(Record& r)
{
    using Plain = std::remove_const_t<Record>;
    if constexpr (std::is_same_v<Plain, Born>)
        return std::tie(r.id, r.generation, r.pipeline, r.complexity, r.variation, r.parents, r.changedNode);
    else if constexpr (std::is_same_v<Plain, Scored>)
        return std::tie(r.id, r.generation, r.score, r.fitness, r.seconds, r.columns, r.keptFeatures);
    else if constexpr (std::is_same_v<Plain, Died>)
        return std::tie(r.id, r.generation, r.cause, r.step, r.reason);
    else if constexpr (std::is_same_v<Plain, Combination>)
        return std::tie(r.selector, r.transformer, r.classifier);
    else if constexpr (std::is_same_v<Plain, SwarmMoved>)
        return std::tie(r.generation, r.positions);
    else if constexpr (std::is_same_v<Plain, GenerationFinished>)
        return std::tie(r.generation, r.best, r.front, r.evaluations, r.fits, r.seconds, r.monitoringScore);
    else
        return std::tie(r.winner, r.pipeline, r.fitness, r.history, r.age, r.complexity, r.testScore, r.baselineScore,
                        r.generations, r.evaluations, r.scored, r.fits, r.seconds, r.threshold, r.ensemble,
                        r.ensembleFitness, r.ensembleTestScore);
}

template <class Field>
constexpr bool isList = false;
template <class Item>
constexpr bool isList<std::vector<Item>> = true;

template <class Field>
QCborValue fieldToCbor(const Field& field)
{
    if constexpr (std::is_same_v<Field, double>) {
        return field;
    } else if constexpr (std::is_scalar_v<Field>) {
        return qint64(field);
    } else if constexpr (std::is_same_v<Field, std::string>) {
        return QString::fromStdString(field);
    } else if constexpr (std::is_same_v<Field, std::optional<double>>) {
        return field ? QCborValue(*field) : QCborValue(nullptr);
    } else {
        QCborArray items;
        if constexpr (isList<Field>) {
            for (const auto& item : field)
                items.append(fieldToCbor(item));
        } else {
            std::apply([&](const auto&... each) { (items.append(fieldToCbor(each)), ...); }, fieldsOf(field));
        }
        return items;
    }
}

template <class Field>
void readField(const QCborValue& value, Field& field)
{
    if constexpr (std::is_same_v<Field, double>) {
        field = value.toDouble(NAN);
        requireWellFormed(std::isfinite(field));
    } else if constexpr (std::is_scalar_v<Field>) {
        requireWellFormed(value.isInteger());
        field = Field(value.toInteger());
    } else if constexpr (std::is_same_v<Field, std::string>) {
        field = value.toString().toStdString();
    } else if constexpr (std::is_same_v<Field, std::optional<double>>) {
        // A field that an older format lacks is undefined.
        if (!value.isNull() && !value.isUndefined())
            readField(value, field.emplace());
    } else {
        const QCborArray items = value.toArray();
        qsizetype next = 0;
        if constexpr (isList<Field>) {
            while (next < items.size())
                readField(items.at(next++), field.emplace_back());
        } else {
            std::apply([&](auto&... each) { (readField(items.at(next++), each), ...); }, fieldsOf(field));
        }
    }
}

template <std::size_t... Kinds>
Event emptyEvent(qint64 kind, std::index_sequence<Kinds...> /*kinds*/)
{
    static const std::array<Event, sizeof...(Kinds)> events{Event(std::in_place_index<Kinds>)...};
    return events.at(kind);
}

constexpr std::array<std::pair<const char*, std::vector<Index> RunPlan::*>, 4> rowLists{{
    {"training", &RunPlan::trainingRows},
    {"search", &RunPlan::searchRows},
    {"monitoring", &RunPlan::monitoringRows},
    {"test", &RunPlan::testRows},
}};

} // namespace

QCborValue eventsToCbor(std::span<const Event> events)
{
    QCborArray items;
    for (const Event& event : events) {
        items.append(qint64(event.index()));
        items.append(std::visit([](const auto& record) { return fieldToCbor(record); }, event));
    }
    return items;
}

void appendEventsFromCbor(const QCborValue& value, std::vector<Event>& events)
{
    const QCborArray items = value.toArray();
    for (qsizetype at = 0; at < items.size(); at += 2) {
        events.push_back(
            emptyEvent(items.at(at).toInteger(-1), std::make_index_sequence<std::variant_size_v<Event>>()));
        std::visit([&](auto& record) { readField(items.at(at + 1), record); }, events.back());
    }
}

QCborValue summaryToCbor(const RunSummary& summary)
{
    return fieldToCbor(summary);
}

RunSummary summaryFromCbor(const QCborValue& value)
{
    RunSummary summary;
    readField(value, summary);
    return summary;
}

QCborValue planToCbor(const RunPlan& plan)
{
    QCborMap settings;
    for (const SettingField& field : settingFields()) {
        if (const std::optional<QString> text = field.read(plan.settings))
            settings.insert(field.name, *text);
    }
    // The space is stored even if it is the preset's, so that the run goes on alike when a later preset differs.
    QCborMap map{{"settings", settings},
                 {"space", QString::fromStdString(toJson(chosenSpace(plan.settings)).dump())},
                 {"testFile", plan.testPath}};
    for (const auto& [name, rows] : rowLists)
        map.insert(QString(name), packNumbers(plan.*rows));
    return map;
}

RunPlan planFromCbor(const QCborValue& value)
{
    RunPlan plan{.testPath = value["testFile"].toString()};
    RunSettings& settings = plan.settings;
    for (const SettingField& field : settingFields()) {
        if (const QCborValue text = value["settings"][field.name]; text.isString())
            field.write(settings, text.toString());
    }
    if (SearchSpace space = spaceFromText(value["space"].toString().toStdString(), {}); space != chosenSpace(settings))
        settings.space = std::move(space);
    checkSettings(settings);
    requireWellFormed(settings.population && settings.subsample && settings.foldSeconds &&
                      (settings.method != Method::NiaAml2 || settings.innerEvaluations >= settings.population));
    for (const auto& [name, rows] : rowLists)
        plan.*rows = unpackNumbers<Index>(value[name]);
    return plan;
}

} // namespace cambium
