// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/options.h"
#include "core/search/space.h"

namespace cambium {

/// The operators and ranges that a method draws on under a preset.
SearchSpace presetSpace(Method method, Preset preset);

/// Common strong pipelines of different families, with which a search starts under the best preset.
/// They are spelt as `toText` spells them. The first few differ most, as a small population takes only those.
std::vector<std::string> startingPipelines();

} // namespace cambium
