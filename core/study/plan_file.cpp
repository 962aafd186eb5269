// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/data/wording.h"
#include "core/run/setting_fields.h"
#include "core/study/study_plan.h"

#include <QDir>
#include <nlohmann/json.hpp>

#include <set>

namespace cambium {
namespace {

/// The order of the arms matters.
using PlanJson = nlohmann::ordered_json;

constexpr int planFormat = 1;

PlanJson parsePlan(const QByteArray& text)
{
    constexpr int deepest = 12;
    constexpr int mostValues = 100'000;
    int values = 0;
    std::vector<std::set<std::string>> keys;
    // Left alone, the parser would let the second of two arms with one name replace the first.
    const auto watch = [&](int depth, PlanJson::parse_event_t event, const PlanJson& parsed) {
        if (depth > deepest || ++values > mostValues)
            throw Error(Tr::tr("It is nested too deeply, or holds more than %1 values.").arg(grouped(mostValues)));
        if (event == PlanJson::parse_event_t::object_start)
            keys.emplace_back();
        else if (event == PlanJson::parse_event_t::object_end)
            keys.pop_back();
        else if (event == PlanJson::parse_event_t::key && !keys.back().insert(parsed.get<std::string>()).second)
            throw Error(
                Tr::tr("%1 is given twice. Remove or rename one.").arg(inQuotes(toQString(parsed.get<std::string>()))));
        return true;
    };
    try {
        return PlanJson::parse(text.toStdString(), watch);
    } catch (const PlanJson::exception& error) {
        throw Error(Tr::tr("It is cut short, or is not valid JSON (%1).").arg(QString::fromUtf8(error.what())));
    }
}

void requireShape(bool holds, const QString& key, const QString& shape)
{
    if (!holds)
        throw Error(Tr::tr("%1 must be %2.").arg(inQuotes(key), shape));
}

/// As it would be typed after an option.
QString wordOf(const QString& key, const PlanJson& value)
{
    requireShape(value.is_string() || value.is_number(), key, Tr::tr("a number, or text in quotation marks"));
    return toQString(value.is_string() ? value.get<std::string>() : value.dump());
}

bool flagOf(const QString& key, const PlanJson& value)
{
    requireShape(value.is_boolean(), key, Tr::tr("true or false"));
    return value.get<bool>();
}

const ReadOption* findReadOption(const QString& key)
{
    const std::span<const ReadOption> options = allReadOptions();
    const auto found = std::ranges::find_if(options, [&](const ReadOption& each) { return "--" + key == each.name; });
    return found == options.end() ? nullptr : &*found;
}

void readTableKey(StudyTable& table, const QString& key, const PlanJson& value)
{
    const ReadOption* option = findReadOption(key);
    if (key == "path") {
        table.path = wordOf(key, value);
    } else if (key == "name") {
        table.name = wordOf(key, value);
    } else if (key == "sha256") {
        table.sha256 = wordOf(key, value).toLower();
    } else if (!option) {
        throw Error(Tr::tr("A table has a “path”, and may have a “name”, a “sha256” and reading options such as "
                           "“target”. %1 is none of those.")
                        .arg(inQuotes(key)));
    } else if (option->valueName) {
        for (const PlanJson& each : value.is_array() ? value : PlanJson::array({value}))
            option->set(table.reading, wordOf(key, each));
    } else if (flagOf(key, value)) {
        option->set(table.reading, {});
    }
}

std::vector<StudyTable> tablesFrom(const PlanJson& list, const QDir& folder)
{
    requireShape(list.is_array(), "tables", Tr::tr("a list of files"));
    std::vector<StudyTable> tables;
    QHash<QString, int> stems;
    for (const PlanJson& entry : list) {
        StudyTable& table = tables.emplace_back();
        const PlanJson keys = entry.is_object() ? entry : PlanJson::object({{"path", entry}});
        for (const auto& item : keys.items())
            readTableKey(table, toQString(item.key()), item.value());
        requireShape(!table.path.isEmpty(), "path", Tr::tr("given for every table"));
        ++stems[QFileInfo(table.path).completeBaseName()];
    }
    for (StudyTable& table : tables) {
        if (const QString stem = QFileInfo(table.path).completeBaseName(); table.name.isEmpty())
            table.name = stems[stem] == 1 ? stem : table.path;
        table.path = folder.absoluteFilePath(table.path);
    }
    return tables;
}

void readSetting(RunSettings& settings, const QString& key, const PlanJson& value)
{
    if (key == "test" || key == "test-fraction")
        throw Error(Tr::tr("A study tests on the other half of each table. Leave “%1” out.").arg(key));
    if (findReadOption(key))
        throw Error(Tr::tr("“%1” says how a table is read. Give it beside that table’s “path”.").arg(key));
    const auto field = std::ranges::find(settingFields(), key, &SettingField::name);
    if (field == settingFields().end())
        throw Error(
            Tr::tr("%1 is not a setting of a search. “cambium-cli search --help” lists them.").arg(inQuotes(key)));
    field->write(settings, !field->isFlag ? wordOf(key, value) : flagOf(key, value) ? "true" : "false");
}

StudyArm armFrom(const QString& name, const PlanJson& own, PlanJson options, const QDir& folder)
{
    requireShape(own.is_object(), name, Tr::tr("an object of options"));
    options.update(own);
    StudyArm arm{name};
    try {
        for (const auto& item : options.items()) {
            if (item.key() != "space")
                readSetting(arm.settings, toQString(item.key()), item.value());
        }
        // Last, as it changes the space of the arm's method and preset.
        if (const auto space = options.find("space"); space != options.end()) {
            const SearchSpace preset = chosenSpace(arm.settings);
            arm.settings.space = space->is_object()
                                     ? spaceFromText(space->dump(), preset)
                                     : readSpaceFile(folder.absoluteFilePath(wordOf("space", *space)), preset);
        }
    } catch (const Error& error) {
        throw Error(Tr::tr("The arm %1: %2").arg(inQuotes(name), error.message()));
    }
    return arm;
}

void readBudgets(StudyPlan& plan, const PlanJson& budgets)
{
    const QString shape = Tr::tr("one option with a list of numbers, such as %1").arg(R"({"time": [60, 180]})");
    requireShape(budgets.is_object() && budgets.size() == 1 && budgets.front().is_array() && !budgets.front().empty(),
                 "budgets", shape);
    plan.budgetOption = toQString(budgets.begin().key());
    for (const PlanJson& budget : budgets.front()) {
        requireShape(budget.is_number(), "budgets", shape);
        plan.budgets.push_back(budget.get<double>());
    }
}

quint64 wholeNumberAt(const PlanJson& json, const char* key, quint64 usual)
{
    const PlanJson value = json.value(key, PlanJson(usual));
    requireShape(value.is_number_unsigned(), key, Tr::tr("a whole number, 0 or more"));
    return value.get<quint64>();
}

PlanJson tableToJson(const StudyTable& table)
{
    PlanJson json{{"name", table.name.toStdString()}, {"path", table.path.toStdString()}};
    if (!table.sha256.isEmpty())
        json["sha256"] = table.sha256.toStdString();
    for (const ReadOption& option : allReadOptions()) {
        const std::string key = std::string(option.name).substr(2);
        const QStringList values = option.get(table.reading);
        for (const QString& value : values) {
            if (values.size() > 1)
                json[key].push_back(value.toStdString());
            else
                json[key] = option.valueName ? PlanJson(value.toStdString()) : PlanJson(true);
        }
    }
    return json;
}

PlanJson settingsToJson(const RunSettings& settings)
{
    PlanJson json = PlanJson::object();
    for (const SettingField& field : settingFields()) {
        const std::optional<QString> text = field.read(settings);
        if (!text || text == field.read(StudyArm().settings) || field.name == "test-fraction")
            continue;
        const std::string word = text->toStdString();
        json[field.name.toStdString()] = PlanJson::accept(word) ? PlanJson::parse(word) : PlanJson(word);
    }
    if (settings.space)
        json["space"] = PlanJson::parse(toJson(*settings.space).dump());
    return json;
}

} // namespace

StudyPlan studyPlanFromText(const QByteArray& text, const QString& folder)
{
    const PlanJson json = parsePlan(text);
    if (!json.is_object())
        throw Error(Tr::tr("A plan is a JSON object with “tables” and “arms”."));
    // First, as a newer plan's other keys may mean nothing here.
    const std::uint64_t format = wholeNumberAt(json, "format", planFormat);
    if (format > planFormat)
        throw Error(Tr::tr("It has format %1, from a newer Cambium. Update Cambium to use it.").arg(format));
    requireShape(format == planFormat, "format", QString::number(planFormat));
    const QStringList known{"format", "tables", "arms", "options", "budgets", "rounds", "seed"};
    for (const auto& item : json.items()) {
        if (const QString key = toQString(item.key()); !known.contains(key))
            throw Error(Tr::tr("%1 is not one of %2.").arg(inQuotes(key), listInQuotes(known, known.size())));
    }

    StudyPlan plan{.tables = tablesFrom(json.value("tables", PlanJson::array()), folder)};
    plan.seed = wholeNumberAt(json, "seed", plan.seed);
    plan.rounds = int(std::min<std::uint64_t>(wholeNumberAt(json, "rounds", plan.rounds), INT_MAX));
    if (json.contains("budgets"))
        readBudgets(plan, json["budgets"]);
    const PlanJson options = json.value("options", PlanJson::object());
    const PlanJson arms = json.value("arms", PlanJson::object());
    requireShape(options.is_object(), "options", Tr::tr("an object of options"));
    requireShape(arms.is_object(), "arms", Tr::tr("an object that gives each arm’s name and options"));
    for (const auto& item : arms.items())
        plan.arms.push_back(armFrom(toQString(item.key()), item.value(), options, folder));
    checkStudyPlan(plan);
    return plan;
}

StudyPlan readStudyPlan(const QString& path)
{
    const QByteArray text = readFile(path, largestPlanBytes);
    try {
        return studyPlanFromText(text, QFileInfo(path).absolutePath());
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot use the plan “%1”. %2").arg(path, error.message()));
    }
}

QByteArray studyPlanToText(const StudyPlan& plan)
{
    PlanJson json{{"format", planFormat}, {"seed", plan.seed}, {"rounds", plan.rounds}};
    if (!plan.budgets.empty())
        json["budgets"][plan.budgetOption.toStdString()] = plan.budgets;
    for (const StudyArm& arm : plan.arms)
        json["arms"][arm.name.toStdString()] = settingsToJson(arm.settings);
    for (const StudyTable& table : plan.tables)
        json["tables"].push_back(tableToJson(table));
    return QByteArray::fromStdString(json.dump(2) + '\n');
}

} // namespace cambium
