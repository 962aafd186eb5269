// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/random.h"

#include <QCborValue>

namespace cambium {

/// The value with one of its parts changed. Changing CBOR's bytes at random would mostly just break its syntax.
QCborValue mutated(const QCborValue& value, Random& random);

/// libFuzzer's own change to some bytes.
QByteArray mutated(QByteArray bytes);

} // namespace cambium
