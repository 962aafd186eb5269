// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/packing.h"

#include <QCryptographicHash>

namespace cambium {
namespace {

constexpr auto checksum = QCryptographicHash::Sha1;

} // namespace

QByteArray seal(const QCborValue& value)
{
    QByteArray bytes = value.toCbor();
    bytes += QCryptographicHash::hash(bytes, checksum);
    return bytes;
}

std::optional<QCborValue> unseal(QByteArrayView bytes)
{
    const qsizetype length = bytes.size() - QCryptographicHash::hashLength(checksum);
    if (length < 0 || QCryptographicHash::hash(bytes.first(length), checksum) != bytes.sliced(length).toByteArray())
        return std::nullopt;
    QCborParserError problem;
    QCborValue value = QCborValue::fromCbor(bytes.data(), length, &problem);
    return problem.error == QCborError::NoError ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace cambium
