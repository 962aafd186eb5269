// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// What the stored formats share: checked CBOR, and arrays of numbers as little-endian bytes.

#include <QByteArray>
#include <QCborValue>
#include <QtEndian>

#include <optional>
#include <span>
#include <vector>

namespace cambium {

/// The value's CBOR followed by its SHA-1, which reveals a truncated or damaged copy.
QByteArray seal(const QCborValue& value);
/// Nothing if the bytes are not as they were sealed.
std::optional<QCborValue> unseal(QByteArrayView bytes);

template <class Number>
QByteArray packNumbers(const std::vector<Number>& numbers)
{
    QByteArray bytes(qsizetype(numbers.size() * sizeof(Number)), Qt::Uninitialized);
    if (!numbers.empty())
        qToLittleEndian<Number>(numbers.data(), qsizetype(numbers.size()), bytes.data());
    return bytes;
}

template <class Number>
std::vector<Number> unpackNumbers(const QCborValue& value)
{
    const QByteArray bytes = value.toByteArray();
    std::vector<Number> numbers(bytes.size() / sizeof(Number));
    if (!numbers.empty())
        qFromLittleEndian<Number>(bytes.data(), qsizetype(numbers.size()), numbers.data());
    return numbers;
}

} // namespace cambium
