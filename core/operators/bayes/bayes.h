// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The classifiers that model each class's rows and apply Bayes' rule.

#include "core/operators/operator.h"

namespace cambium {

/// Not for searching: it is the result when nothing else works.
Operator baseline();
Operator gaussianNb();
Operator bernoulliNb();
Operator multinomialNb();
Operator linearDiscriminant();
Operator quadraticDiscriminant();

} // namespace cambium
