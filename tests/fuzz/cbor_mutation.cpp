// SPDX-License-Identifier: GPL-3.0-only
#include "tests/fuzz/cbor_mutation.h"

#include <QCborArray>
#include <QCborMap>
#include <QRegularExpression>

#include <array>
#include <cmath>
#include <cstring>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t longest);

namespace cambium {
namespace {

constexpr std::array<qint64, 10> edgeIntegers{0, 1, -1, 2, 7, 1000, 1 << 20, INT32_MAX, INT32_MIN, INT64_MAX};
constexpr std::array<double, 8> edgeReals{0, -1, 0.5, 1e-300, 1e30, 1e308, INFINITY, NAN};

/// For pipelines, settings and a search's saved state, which are text.
QString withAnotherNumber(QString text, Random& random)
{
    static const QRegularExpression number(R"(-?\d[\d.]*(e-?\d+)?)");
    const QRegularExpressionMatch match = number.match(text, random.below(text.size()));
    const QString other =
        random.chance(0.7) ? QString::number(random.pick(edgeIntegers)) : QString::number(random.pick(edgeReals));
    return match.hasMatch() ? text.replace(match.capturedStart(), match.capturedLength(), other) : text;
}

QByteArray withAnotherEntry(QByteArray bytes, Random& random)
{
    const auto entry = std::int32_t(random.pick(edgeIntegers));
    if (bytes.size() >= qsizetype(sizeof entry))
        std::memcpy(bytes.data() + sizeof entry * random.below(bytes.size() / sizeof entry), &entry, sizeof entry);
    return bytes;
}

QCborArray mutatedArray(QCborArray items, Random& random)
{
    const Index at = random.below(items.size());
    if (random.chance(0.03))
        items.removeAt(at);
    else if (random.chance(0.03))
        items.insert(at, items.at(random.below(items.size())));
    else
        items[at] = mutated(items.at(at), random);
    return items;
}

} // namespace

QByteArray mutated(QByteArray bytes)
{
    const qsizetype size = bytes.size();
    bytes.append(32, '\0');
    return bytes.first(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
}

QCborValue mutated(const QCborValue& value, Random& random)
{
    if (QCborMap map = value.toMap(); !map.isEmpty()) {
        const QCborValue key = map.keys().at(random.below(map.size()));
        if (random.chance(0.02))
            map.remove(key);
        else
            map.insert(key, mutated(map.value(key), random));
        return map;
    }
    if (!value.toArray().isEmpty())
        return mutatedArray(value.toArray(), random);
    if (value.isString())
        return random.chance(0.5) ? withAnotherNumber(value.toString(), random)
                                  : QString(mutated(value.toString().toUtf8()));
    if (const QByteArray bytes = value.toByteArray(); value.isByteArray()) {
        if (random.chance(0.3))
            return mutated(bytes);
        return bytes.startsWith("{\"") ? withAnotherNumber(bytes, random).toUtf8() : withAnotherEntry(bytes, random);
    }
    if (value.isDouble())
        return random.pick(edgeReals);
    return random.chance(0.5) ? random.pick(edgeIntegers) : value.toInteger() / 2 + random.below(8);
}

} // namespace cambium
