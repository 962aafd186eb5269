// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/options.h"
#include "core/search/space.h"

namespace cambium {

/// The operators and ranges that a method draws on under a preset.
SearchSpace presetSpace(Method method, Preset preset);

} // namespace cambium
