// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/space.h"

class QWidget;

namespace cambium {

/// Edits `chosen` in place, offering its own values and those of `widest`. It never leaves the dimension empty.
QWidget* makeRangeEditor(const Parameter& parameter, const Dimension& widest, Dimension& chosen);

} // namespace cambium
