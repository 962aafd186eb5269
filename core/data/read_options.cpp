// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/read_options.h"

#include "core/base/error.h"
#include "core/data/wording.h"

namespace cambium {
namespace {

template <class Value>
using Spellings = std::vector<std::pair<QString, Value>>;

template <class Value>
Value valueSpelled(const Spellings<Value>& spellings, const QString& text)
{
    QStringList accepted;
    for (const auto& [spelling, value] : spellings) {
        if (spelling.compare(text, Qt::CaseInsensitive) == 0)
            return value;
        accepted << spelling;
    }
    throw Error(Tr::tr("%1 is not one of %2.").arg(inQuotes(text), listInQuotes(accepted, accepted.size())));
}

template <class Value>
QStringList spellingOf(const Spellings<Value>& spellings, const Value& wanted)
{
    for (const auto& [spelling, value] : spellings) {
        if (value == wanted)
            return {spelling};
    }
    return {};
}

template <class Value>
ReadOption choiceOption(const char* name, const char* valueName, Phrase help, Value ReadOptions::*member,
                        const Spellings<Value>& spellings)
{
    return {name, valueName, help, [=](const ReadOptions& options) { return spellingOf(spellings, options.*member); },
            [=](ReadOptions& options, const QString& text) { options.*member = valueSpelled(spellings, text); }};
}

ReadOption textOption(const char* name, const char* valueName, Phrase help, QString ReadOptions::*member)
{
    return {name, valueName, help,
            [=](const ReadOptions& options) {
                return (options.*member).isEmpty() ? QStringList() : QStringList{options.*member};
            },
            [=](ReadOptions& options, const QString& text) { options.*member = text; }};
}

/// Adding to the list takes the value off the `opposite` one.
ReadOption listOption(const char* name, const char* valueName, Phrase help, QStringList ReadOptions::*member,
                      QStringList ReadOptions::*opposite = nullptr)
{
    return {name, valueName, help, [=](const ReadOptions& options) { return options.*member; },
            [=](ReadOptions& options, const QString& text) {
                if (opposite)
                    (options.*opposite).removeAll(text);
                if (!(options.*member).contains(text))
                    options.*member << text;
            }};
}

ReadOption flagOption(const char* name, Phrase help, bool ReadOptions::*member)
{
    return {name, nullptr, help,
            [=](const ReadOptions& options) { return options.*member ? QStringList{QString()} : QStringList(); },
            [=](ReadOptions& options, const QString& /*text*/) { options.*member = true; }};
}

Spellings<ColumnType> typeSpellings()
{
    return {{"numeric", ColumnType::Numeric},
            {"categorical", ColumnType::Categorical},
            {"date", ColumnType::Date},
            {"text", ColumnType::Text}};
}

ReadOption typeOption()
{
    return {"--type", "COLUMN=TYPE", Phrase::tr("Read a column as numeric, categorical, date or text"),
            [](const ReadOptions& options) {
                QStringList values;
                for (auto entry = options.types.begin(); entry != options.types.end(); ++entry)
                    values << entry.key() + '=' + nameOf(entry.value());
                return values;
            },
            [](ReadOptions& options, const QString& text) {
                const qsizetype split = text.lastIndexOf('=');
                if (split < 1)
                    throw Error(Tr::tr("Give a column and a type, as in zip=categorical."));
                options.types[text.left(split)] = valueSpelled(typeSpellings(), text.mid(split + 1));
            }};
}

ReadOption skipOption()
{
    return {"--skip-lines", "COUNT", Phrase::tr("Lines to pass over before the table starts"),
            [](const ReadOptions& options) {
                return options.skipLines ? QStringList{QString::number(*options.skipLines)} : QStringList();
            },
            [](ReadOptions& options, const QString& text) {
                bool isNumber = false;
                const int count = text.toInt(&isNumber);
                if (!isNumber || count < 0)
                    throw Error(Tr::tr("%1 is not a number of lines.").arg(inQuotes(text)));
                options.skipLines = count;
            }};
}

std::vector<ReadOption> makeDialectOptions()
{
    return {
        choiceOption("--format", "FORMAT", Phrase::tr("csv, xlsx, ods, arff, tab or libsvm"), &ReadOptions::format,
                     {{"csv", FileFormat::Delimited},
                      {"xlsx", FileFormat::Xlsx},
                      {"ods", FileFormat::Ods},
                      {"arff", FileFormat::Arff},
                      {"tab", FileFormat::Orange},
                      {"libsvm", FileFormat::Libsvm}}),
        textOption("--encoding", "NAME", Phrase::tr("The text's encoding, such as windows-1252 (default: UTF-8)"),
                   &ReadOptions::encoding),
        choiceOption("--separator", "NAME", Phrase::tr("comma, semicolon, tab, bar or space"), &ReadOptions::separator,
                     {{"comma", ','},
                      {"semicolon", ';'},
                      {"tab", '\t'},
                      {"bar", '|'},
                      {"space", ' '},
                      {",", ','},
                      {";", ';'},
                      {"|", '|'}}),
        choiceOption("--header", "yes|no", Phrase::tr("Whether the first row holds the columns' names"),
                     &ReadOptions::header, {{"yes", true}, {"no", false}}),
        skipOption(),
        textOption("--sheet", "NAME", Phrase::tr("A workbook's sheet, or a file in an archive (default: the first)"),
                   &ReadOptions::sheet),
        choiceOption("--decimal", "point|comma", Phrase::tr("The decimal mark"), &ReadOptions::decimal,
                     {{"point", DecimalMark::Point}, {"comma", DecimalMark::Comma}}),
        choiceOption("--date-order", "dmy|mdy|ymd", Phrase::tr("The order of day, month and year"),
                     &ReadOptions::dateOrder,
                     {{"dmy", DateOrder::DayFirst}, {"mdy", DateOrder::MonthFirst}, {"ymd", DateOrder::YearFirst}}),
        listOption("--gap", "TEXT", Phrase::tr("Another spelling of a gap, such as -999"), &ReadOptions::gaps,
                   &ReadOptions::notGaps),
        listOption("--not-gap", "TEXT", Phrase::tr("A usual spelling of a gap, such as NA, that is a value here"),
                   &ReadOptions::notGaps, &ReadOptions::gaps)};
}

std::vector<ReadOption> makeAllOptions()
{
    std::vector<ReadOption> options = makeDialectOptions();
    options.insert(
        options.end(),
        {textOption("--target", "COLUMN", Phrase::tr("The column to predict, by name or number"), &ReadOptions::target),
         textOption("--positive", "CLASS", Phrase::tr("Of two classes, the one of interest (default: the rarer)"),
                    &ReadOptions::positive),
         textOption("--group", "COLUMN",
                    Phrase::tr("Keep rows that share this column's value on one side of every split"),
                    &ReadOptions::group),
         textOption("--time-column", "COLUMN", Phrase::tr("Always learn from earlier rows and score on later ones"),
                    &ReadOptions::time),
         listOption("--ignore", "COLUMN", Phrase::tr("Set a column aside"), &ReadOptions::ignored, &ReadOptions::used),
         listOption("--use", "COLUMN", Phrase::tr("Learn from a column, even if it looks like an identifier"),
                    &ReadOptions::used, &ReadOptions::ignored),
         listOption("--trust", "COLUMN", Phrase::tr("Accept that a column gives the target away"),
                    &ReadOptions::trusted),
         typeOption(),
         flagOption("--keep-case", Phrase::tr("Keep apart values that differ only in letter case"),
                    &ReadOptions::keepCase),
         flagOption("--drop-repeats", Phrase::tr("Keep only the first of identical rows"), &ReadOptions::dropRepeats),
         listOption("--drop-class", "CLASS", Phrase::tr("Leave out a class's rows"), &ReadOptions::droppedClasses)});
    return options;
}

const ReadOption& optionNamed(const QString& name)
{
    for (const ReadOption& option : allReadOptions()) {
        if (name == option.name)
            return option;
    }
    throw Error(Tr::tr("%1 is not a reading option.").arg(inQuotes(name)));
}

} // namespace

std::span<const ReadOption> dialectOptions()
{
    static const std::vector<ReadOption> options = makeDialectOptions();
    return options;
}

std::span<const ReadOption> allReadOptions()
{
    static const std::vector<ReadOption> options = makeAllOptions();
    return options;
}

QStringList valuesOf(const ReadOptions& options, const QString& name)
{
    return optionNamed(name).get(options);
}

void setOption(ReadOptions& options, const QString& name, const QString& value)
{
    optionNamed(name).set(options, value);
}

ReadOptions withOption(const ReadOptions& options, const QString& name, const QStringList& values)
{
    ReadOptions changed;
    for (const ReadOption& option : allReadOptions()) {
        for (const QString& value : name == option.name ? QStringList() : option.get(options))
            option.set(changed, value);
    }
    for (const QString& value : values)
        setOption(changed, name, value);
    return changed;
}

QString nameOf(ColumnType type)
{
    return spellingOf(typeSpellings(), type).value(0);
}

QStringList toArguments(const ReadOptions& options)
{
    QStringList arguments;
    for (const ReadOption& option : allReadOptions()) {
        for (const QString& value : option.get(options)) {
            if (!option.valueName)
                arguments << option.name;
            else if (value.startsWith('-'))
                arguments << option.name + ('=' + value);
            else
                arguments << option.name << value;
        }
    }
    return arguments;
}

} // namespace cambium
