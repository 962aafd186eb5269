// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/form.h"

namespace cambium {

/// The most that a model file's form may compute for one row: 256 MB. A few bytes could otherwise ask for terabytes.
constexpr std::int64_t mostValuesPerRow = 1 << 26;

/// The columns that the form and all the forms inside it put out, which bounds the memory that one row takes.
std::int64_t valuesPerRow(const Form& form);

} // namespace cambium
