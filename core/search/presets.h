// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/options.h"
#include "core/search/space.h"

namespace cambium {

/// The operators and ranges that a method draws on under a preset.
SearchSpace presetSpace(Method method, Preset preset);

/// Common strong pipelines of different families, with which the TPOT-style search starts under the best preset.
std::vector<std::string> startingPipelines();

} // namespace cambium
