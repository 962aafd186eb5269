// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/setting_fields.h"

#include "core/base/error.h"
#include "core/run/goals.h"

#include <array>
#include <charconv>

namespace cambium {
namespace {

template <class Number>
QString exactText(Number number)
{
    std::array<char, 32> digits{};
    return QString::fromLatin1(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data());
}

[[noreturn]] void refuseSetting(const char* name, const QString& text, const QString& accepted)
{
    throw Error(Tr::tr("The setting “%1” cannot be “%2”. It can be: %3.").arg(name, text, accepted));
}

/// `Stored` is Number, or an optional one.
template <class Stored, class Number>
SettingField numberField(const char* name, Stored RunSettings::*member, Number lowest, Number highest, Phrase help)
{
    const QString range = exactText(lowest) + "…" + exactText(highest);
    const auto read = [member](const RunSettings& settings) {
        const std::optional<Number> number = settings.*member;
        return number ? std::optional(exactText(*number)) : std::nullopt;
    };
    const auto write = [=](RunSettings& settings, const QString& text) {
        const QByteArray digits = text.toUtf8();
        Number number{};
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
        if (error != std::errc() || end != digits.end() || !(number >= lowest && number <= highest))
            refuseSetting(name, text, range);
        settings.*member = number;
    };
    return {name, help, range, false, read, write};
}

/// `choices` are in the enumeration's order.
template <class Enum, class Choices>
SettingField choiceField(const char* name, Enum RunSettings::*member, const Choices& choices, Phrase help)
{
    QStringList words;
    for (const auto& choice : choices)
        words.append(QString::fromUtf8(choice.name));
    const auto write = [=](RunSettings& settings, const QString& text) {
        const qsizetype position = words.indexOf(text.toLower());
        if (position < 0)
            refuseSetting(name, text, words.join(", "));
        settings.*member = Enum(position);
    };
    return {
        name, help, words.join('|'), false, [=](const RunSettings& settings) { return words[int(settings.*member)]; },
        write};
}

/// Another way to set the metric, so it has no value of its own to read.
SettingField goalField()
{
    SettingField field = choiceField("goal", &RunSettings::metric, allGoals(),
                                     Phrase::tr("What the model is for, which chooses the score"));
    field.read = [](const RunSettings&) { return std::nullopt; };
    field.write = [writePosition = field.write](RunSettings& settings, const QString& text) {
        writePosition(settings, text);
        settings.metric = allGoals()[std::size_t(settings.metric)].metric;
    };
    return field;
}

SettingField templateField()
{
    return {
        .name = "template",
        .help = Phrase::tr("A fixed chain of steps, such as Selector-Transformer-Classifier"),
        .accepts = "CHAIN",
        .read = [](const RunSettings& settings) { return QString::fromStdString(settings.pipelineTemplate); },
        .write = [](RunSettings& settings, const QString& text) { settings.pipelineTemplate = text.toStdString(); }};
}

SettingField noShuffleField()
{
    return {.name = "no-shuffle",
            .help = Phrase::tr("Deal the first folds in file order, as TPOT does"),
            .isFlag = true,
            .read = [](const RunSettings& settings) { return QString(settings.shuffle ? "false" : "true"); },
            .write = [](RunSettings& settings, const QString& text) { settings.shuffle = text != "true"; }};
}

} // namespace

const std::vector<SettingField>& settingFields()
{
    using S = RunSettings;
    constexpr std::int64_t one = 1;
    constexpr std::int64_t billion = 1'000'000'000;
    static const std::vector<SettingField> fields{
        choiceField("method", &S::method, optionsOf<Method>(), Phrase::tr("How pipelines are proposed")),
        choiceField("fitness", &S::fitness, optionsOf<FitnessMode>(),
                    Phrase::tr("Which folds a pipeline is scored on")),
        choiceField("preset", &S::preset, optionsOf<Preset>(), Phrase::tr("Which operators and ranges are searched")),
        choiceField("ensemble", &S::ensemble, optionsOf<Ensembling>(),
                    Phrase::tr("Whether the result is a vote of several pipelines")),
        goalField(),
        choiceField("metric", &S::metric, allMetrics(), Phrase::tr("The score")),
        numberField("time", &S::seconds, 0.1, 1e8, Phrase::tr("Seconds in all; 60 unless a count is given")),
        numberField("generations", &S::generations, 0, int(billion),
                    Phrase::tr("Generations after the first, random one")),
        numberField("evaluations", &S::evaluations, one, billion,
                    Phrase::tr("Pipelines to propose; for niaaml2, evaluations of the outer swarm")),
        numberField("fits", &S::fits, one, billion, Phrase::tr("Fits of one pipeline on one fold")),
        numberField("early-stop", &S::earlyStop, 1, int(billion),
                    Phrase::tr("End after this many generations without progress")),
        numberField("population", &S::population, 1, 1000, Phrase::tr("Pipelines kept, or the size of each swarm")),
        numberField("crossover-rate", &S::crossoverRate, 0.0, 1.0,
                    Phrase::tr("The share of children made by crossover")),
        templateField(),
        choiceField("optimiser", &S::optimiser, optionsOf<OptimiserKind>(),
                    Phrase::tr("NiaAML’s optimiser; for niaaml2, the outer one")),
        choiceField("inner-optimiser", &S::innerOptimiser, optionsOf<OptimiserKind>(),
                    Phrase::tr("The inner optimiser of niaaml2")),
        numberField("inner-evaluations", &S::innerEvaluations, 1, 2'000'000,
                    Phrase::tr("Pipelines for each outer evaluation, rounded up to whole rounds")),
        numberField("folds", &S::folds, 2, 100, Phrase::tr("Folds in a split")),
        numberField("repeats", &S::repeats, 1, 100, Phrase::tr("Splits under repeated fitness")),
        noShuffleField(),
        numberField("test-fraction", &S::testFraction, 0.0, 0.95,
                    Phrase::tr("The share of rows set aside for the final test")),
        numberField("monitoring-fraction", &S::monitoringFraction, 0.0, 0.95,
                    Phrase::tr("The share of the other rows that only watches the search")),
        numberField("subsample", &S::subsample, 1e-6, 1.0,
                    Phrase::tr("The share of the training rows that the search sees")),
        numberField("fold-seconds", &S::foldSeconds, 1e-6, 1e8,
                    Phrase::tr("Refuse pipelines estimated to need longer for one fold")),
        numberField("seed", &S::seed, Seed(0), std::numeric_limits<Seed>::max(),
                    Phrase::tr("The same seed gives the same run")),
        numberField("threads", &S::threads, 0, 1024, Phrase::tr("Threads to use; 0 for all")),
        numberField("memory", &S::memoryMegabytes, 0, int(billion),
                    Phrase::tr("Megabytes for the table, the cache and the fits; 0 for half the machine’s")),
    };
    return fields;
}

} // namespace cambium
