// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/random.h"
#include "core/pipeline/pipeline.h"
#include "core/search/options.h"

namespace cambium {

/// Viable trees from a preset's TPOT space, grown by up to four mutations.
std::vector<Pipeline> randomPipelines(Preset preset, int count, Seed seed);

} // namespace cambium
