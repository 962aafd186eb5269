// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The transformers that rescale, recode or multiply columns.

#include "core/operators/operator.h"

namespace cambium {

Operator standardScaler();
Operator minMaxScaler();
Operator maxAbsScaler();
Operator robustScaler();
Operator softScaler();
Operator quantileTransformer();
Operator normalizer();
Operator binarizer();
Operator polynomialFeatures();
Operator zeroCount();
Operator oneHotEncoder();

/// The estimate of a step that keeps its input's width, and spends this much work on each value.
decltype(Operator::estimate) estimatePerValue(double fitWork, double applyWork);

} // namespace cambium
