// SPDX-License-Identifier: GPL-3.0-only
// The format is described in docs/formats.md.

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/packing.h"
#include "core/model/model.h"
#include "core/model/width.h"

#include <QCborArray>
#include <QCborMap>

namespace cambium {
namespace {

constexpr QByteArrayView modelSignature = "Cambium model\n";
constexpr int modelVersion = 2;
constexpr qint64 largestModelBytes = qint64(2) << 30;

template <class Arrays>
QCborMap arraysToCbor(const Arrays& arrays)
{
    QCborMap map;
    for (const auto& [name, numbers] : arrays)
        map.insert(QString::fromStdString(name), packNumbers(numbers));
    return map;
}

template <class Number, class Arrays>
void readArrays(const QCborValue& value, Arrays& arrays)
{
    const QCborMap map = value.toMap();
    for (const auto& entry : map)
        arrays[entry.first.toString().toStdString()] = unpackNumbers<Number>(entry.second);
}

QCborMap formToCbor(const Form& form)
{
    const FormRecord record = form.record();
    QCborArray parts;
    for (const FormPtr& part : record.parts)
        parts.append(formToCbor(*part));
    return {{"kind", QString::fromStdString(record.kind)},
            {"reals", arraysToCbor(record.realArrays)},
            {"integers", arraysToCbor(record.integerArrays)},
            {"parts", parts}};
}

/// Qt's CBOR parser limits the nesting, and with it this recursion.
FormPtr formFromCbor(const QCborValue& value)
{
    FormRecord record{.kind = value["kind"].toString().toStdString()};
    readArrays<float>(value["reals"], record.realArrays);
    readArrays<Index>(value["integers"], record.integerArrays);
    const QCborArray parts = value["parts"].toArray();
    for (const QCborValue part : parts)
        record.parts.push_back(formFromCbor(part));
    return loadForm(record);
}

void requireNotTooWide(const Model& model)
{
    if (valuesPerRow(*model.form) > mostValuesPerRow)
        throw Error(
            Tr::tr("The model computes more than %L1 values for each row, which is the limit. Choose a pipeline "
                   "with fewer columns.")
                .arg(mostValuesPerRow));
}

} // namespace

QByteArray modelToBytes(const Model& model)
{
    QCborMap map{{"version", modelVersion},
                 {"schema", toCbor(model.schema)},
                 {"pipeline", QString::fromStdString(model.pipeline)},
                 {"form", formToCbor(*model.form)}};
    if (model.threshold)
        map.insert(QString("threshold"), *model.threshold);
    return modelSignature.toByteArray() + seal(map);
}

Model modelFromBytes(const QByteArray& bytes, const QString& name)
{
    if (!bytes.startsWith(modelSignature))
        throw Error(Tr::tr("“%1” is not a Cambium model. Choose a file that ends in .cambium-model.").arg(name));
    try {
        const std::optional<QCborValue> contents = unseal(QByteArrayView(bytes).sliced(modelSignature.size()));
        requireWellFormed(contents.has_value());
        const QCborValue& map = *contents;
        if (map["version"].toInteger() > modelVersion)
            throw Error(Tr::tr("“%1” was saved by a newer Cambium. Update Cambium to open it.").arg(name));
        Model model{schemaFromCbor(map["schema"].toMap()), map["pipeline"].toString().toStdString(),
                    formFromCbor(map["form"])};
        requireWellFormed(model.form->inputColumns() == Index(model.schema.features.size()) &&
                          model.form->outputColumns() == model.schema.classes.size());
        if (!map["threshold"].isUndefined()) {
            model.threshold = map["threshold"].toDouble(-1);
            requireWellFormed(model.schema.classes.size() == 2 && *model.threshold >= 0 && *model.threshold <= 1);
        }
        requireNotTooWide(model);
        return model;
    } catch (const MalformedForm&) {
        throw Error(Tr::tr("The model “%1” is damaged or incomplete. Use another copy, or save it again.").arg(name));
    }
}

void saveModel(const Model& model, const QString& path)
{
    requireNotTooWide(model);
    const QByteArray bytes = modelToBytes(model);
    if (bytes.size() > largestModelBytes)
        throw Error(Tr::tr("The model is larger than 2 GiB, the most that a file holds. Choose a smaller pipeline."));
    saveFile(path, bytes);
}

Model loadModel(const QString& path)
{
    return modelFromBytes(readFile(path, largestModelBytes), path);
}

} // namespace cambium
