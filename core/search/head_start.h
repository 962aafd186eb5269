// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/search.h"

namespace cambium {

/// Spends generation 0 on `starters`, which are in the notation, and then hands over to `search`. The fittest
/// starters stay alive beside whatever that remembers.
std::unique_ptr<Search> withHeadStart(std::unique_ptr<Search> search, std::vector<std::string> starters);

} // namespace cambium
