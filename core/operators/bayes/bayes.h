// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The classifiers that model each class's rows and apply Bayes' rule.

#include "core/operators/operator.h"

namespace cambium {

Operator gaussianNb();
Operator bernoulliNb();
Operator multinomialNb();
Operator linearDiscriminant();
Operator quadraticDiscriminant();

} // namespace cambium
