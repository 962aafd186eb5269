// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/space.h"

class QWidget;

namespace cambium {

/// Lets the user switch operators on and off and narrow their ranges, starting from `current`. Empty on Cancel.
std::optional<SearchSpace> editSpace(QWidget* parent, const SearchSpace& preset, const SearchSpace& current);

/// Asks for a file and saves the space there. The path, or nothing if it was not saved.
QString saveSpaceAs(QWidget* parent, const SearchSpace& space);

} // namespace cambium
