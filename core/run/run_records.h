// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// A run's values as CBOR. The readers throw std::exception if a value has the wrong shape.

#include "core/run/run.h"

#include <QCborValue>

namespace cambium {

QCborValue eventsToCbor(std::span<const Event> events);
void appendEventsFromCbor(const QCborValue& value, std::vector<Event>& events);

QCborValue summaryToCbor(const RunSummary& summary);
RunSummary summaryFromCbor(const QCborValue& value);

/// The settings and the row lists. The dataset is stored apart, and is null when read.
QCborValue planToCbor(const RunPlan& plan);
RunPlan planFromCbor(const QCborValue& value);

} // namespace cambium
