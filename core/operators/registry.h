// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"

namespace cambium {

/// The last parameter of every registered classifier. The pipeline acts on it, and the classifier does not.
constexpr const char* outOfFoldParameter = "out_of_fold";

/// Every classifier, transformer and selector. Their addresses never change.
const std::vector<Operator>& registeredOperators();

/// Null if no operator has that name.
const Operator* findOperator(std::string_view name);

} // namespace cambium
