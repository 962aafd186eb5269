// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/dataset.h"

#include "core/base/error.h"
#include "core/base/packing.h"
#include "core/data/limits.h"
#include "core/data/wording.h"

#include <QCborArray>
#include <QCborMap>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

using namespace Qt::StringLiterals;

void requireSound(bool condition)
{
    if (!condition)
        throw Error(Tr::tr("The file is damaged: its description of the table contradicts itself."));
}

QString storedText(const QCborValue& value)
{
    requireSound(value.isString());
    return value.toString();
}

QCborArray storedArray(const QCborValue& value)
{
    requireSound(value.isArray());
    return value.toArray();
}

QStringList storedNames(const QCborValue& value)
{
    QStringList names;
    for (const QCborValue item : storedArray(value))
        names << storedText(item);
    requireSound(QSet(names.begin(), names.end()).size() == names.size());
    return names;
}

template <class Number>
Number storedUpTo(const QCborValue& value, Number last)
{
    requireSound(value.isInteger() && value.toInteger() >= 0 && value.toInteger() <= qint64(last));
    return Number(value.toInteger());
}

float storedReal(const QCborValue& value)
{
    requireSound(value.isDouble() && std::abs(value.toDouble()) <= std::numeric_limits<float>::max());
    return float(value.toDouble());
}

QByteArray packCells(const Matrix& cells)
{
    QByteArray bytes(qsizetype(cells.bytes()), Qt::Uninitialized);
    qToLittleEndian<float>(cells.data(), qsizetype(cells.size()), bytes.data());
    return bytes;
}

std::vector<Index> storedIndices(const QCborValue& value, Index end)
{
    std::vector<Index> indices = unpackNumbers<Index>(value);
    requireSound(value.isByteArray() && indices.size() <= limits::rows);
    requireSound(std::ranges::all_of(indices, [&](Index index) { return index >= 0 && index < end; }));
    return indices;
}

Matrix storedCells(const QByteArray& bytes, Index rows, const std::vector<Feature>& features)
{
    requireSound(rows > 0 && std::size_t(bytes.size()) == std::size_t(rows) * features.size() * 4);
    Matrix cells(rows, Index(features.size()));
    qFromLittleEndian<float>(bytes.data(), qsizetype(cells.size()), cells.data());
    for (Index row = 0; row < rows; ++row) {
        for (Index column = 0; column < cells.columns(); ++column) {
            const float cell = cells(row, column);
            const Feature& feature = features[column];
            const bool isLevel = cell >= 0 && cell < float(feature.levels.size()) && cell == std::floor(cell);
            requireSound(std::isnan(cell) || (feature.type == ColumnType::Categorical ? isLevel : std::isfinite(cell)));
        }
    }
    return cells;
}

QCborMap optionsToCbor(const ReadOptions& options)
{
    QCborMap map;
    for (const ReadOption& option : allReadOptions()) {
        if (const QStringList values = option.get(options); !values.isEmpty())
            map.insert(QString(option.name), QCborArray::fromStringList(values));
    }
    return map;
}

ReadOptions storedOptions(const QCborMap& map)
{
    ReadOptions options;
    for (const auto& entry : map) {
        for (const QString& value : storedNames(entry.second))
            setOption(options, storedText(entry.first), value);
    }
    return options;
}

QCborMap warningToCbor(const DataWarning& warning)
{
    QCborArray remedies;
    for (const Remedy& remedy : warning.remedies)
        remedies << QCborArray{remedy.label, remedy.option, QCborArray::fromStringList(remedy.values)};
    return {{u"kind"_s, int(warning.kind)}, {u"message"_s, warning.message}, {u"remedies"_s, remedies}};
}

DataWarning storedWarning(const QCborMap& map)
{
    DataWarning warning{storedUpTo(map[u"kind"_s], DataWarning::Kind::NewValues), storedText(map[u"message"_s])};
    for (const QCborValue item : storedArray(map[u"remedies"_s])) {
        const QCborArray remedy = storedArray(item);
        warning.remedies.push_back({storedText(remedy.at(0)), storedText(remedy.at(1)), storedNames(remedy.at(2))});
    }
    return warning;
}

} // namespace

QString DataWarning::withRemedy() const
{
    constexpr qsizetype mostListed = 10;
    QString text = message;
    for (const Remedy& remedy : remedies) {
        QStringList words;
        for (const QString& value : remedy.values.mid(0, mostListed))
            words << remedy.option + (value.startsWith('-') ? '=' : ' ') + asShellWord(value);
        if (remedy.values.size() > mostListed)
            words << u"…"_s;
        text += ' ' + Tr::tr("%1 (%2).").arg(remedy.label, words.isEmpty() ? remedy.option : words.join(' '));
    }
    return text;
}

QCborMap toCbor(const Schema& schema)
{
    QCborArray features;
    for (const Feature& feature : schema.features) {
        features << QCborMap{{u"name"_s, feature.name},
                             {u"type"_s, int(feature.type)},
                             {u"levels"_s, QCborArray::fromStringList(feature.levels)},
                             {u"decimal"_s, int(feature.decimal)},
                             {u"date_order"_s, int(feature.dateOrder)},
                             {u"lowest"_s, feature.lowest},
                             {u"highest"_s, feature.highest},
                             {u"gap_share"_s, feature.gapShare}};
    }
    return {{u"features"_s, features},
            {u"target"_s, schema.target},
            {u"classes"_s, QCborArray::fromStringList(schema.classes)},
            {u"class_of_interest"_s, schema.classOfInterest},
            {u"gaps"_s, QCborArray::fromStringList(schema.gaps)},
            {u"not_gaps"_s, QCborArray::fromStringList(schema.notGaps)}};
}

Schema schemaFromCbor(const QCborMap& map)
{
    Schema schema;
    for (const QCborValue item : storedArray(map[u"features"_s])) {
        schema.features.push_back({storedText(item[u"name"_s]), storedUpTo(item[u"type"_s], ColumnType::Date),
                                   storedNames(item[u"levels"_s]), storedUpTo(item[u"decimal"_s], DecimalMark::Comma),
                                   storedUpTo(item[u"date_order"_s], DateOrder::YearFirst),
                                   storedReal(item[u"lowest"_s]), storedReal(item[u"highest"_s]),
                                   storedReal(item[u"gap_share"_s])});
    }
    schema.target = storedText(map[u"target"_s]);
    schema.classes = storedNames(map[u"classes"_s]);
    // A test table may add as many classes as the table itself may have.
    requireSound(!schema.features.empty() && schema.classes.size() >= 2 &&
                 schema.classes.size() <= 2 * limits::classes);
    schema.classOfInterest = storedUpTo(map[u"class_of_interest"_s], Label(schema.classes.size() - 1));
    schema.gaps = storedNames(map[u"gaps"_s]);
    schema.notGaps = storedNames(map[u"not_gaps"_s]);
    return schema;
}

QCborMap toCbor(const Dataset& dataset)
{
    QCborArray warnings;
    for (const DataWarning& warning : dataset.warnings)
        warnings << warningToCbor(warning);
    const Targets& targets = dataset.targets;
    return {{u"name"_s, dataset.name},
            {u"schema"_s, toCbor(dataset.schema)},
            {u"cells"_s, packCells(dataset.cells)},
            {u"labels"_s, packNumbers(targets.labels)},
            {u"groups"_s, packNumbers(targets.groups)},
            {u"times"_s, packNumbers(targets.times)},
            {u"path"_s, dataset.path},
            {u"options"_s, optionsToCbor(dataset.options)},
            {u"warnings"_s, warnings}};
}

Dataset datasetFromCbor(const QCborMap& map)
{
    Dataset dataset{.name = storedText(map[u"name"_s]), .schema = schemaFromCbor(map[u"schema"_s].toMap())};
    Targets& targets = dataset.targets;
    targets.classCount = Index(dataset.schema.classes.size());
    targets.labels = storedIndices(map[u"labels"_s], targets.classCount);
    targets.groups = storedIndices(map[u"groups"_s], limits::rows);
    targets.times = storedIndices(map[u"times"_s], limits::rows);
    for (const std::vector<Index>* extra : {&targets.groups, &targets.times})
        requireSound(extra->empty() || extra->size() == targets.labels.size());
    dataset.cells = storedCells(map[u"cells"_s].toByteArray(), targets.rows(), dataset.schema.features);
    dataset.path = storedText(map[u"path"_s]);
    dataset.options = storedOptions(map[u"options"_s].toMap());
    for (const QCborValue item : storedArray(map[u"warnings"_s]))
        dataset.warnings.push_back(storedWarning(item.toMap()));
    return dataset;
}

} // namespace cambium
