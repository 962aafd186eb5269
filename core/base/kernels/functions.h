// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Functions of each value and each row. A result does not depend on where in the span its input stands.

#include "core/base/matrix.h"

namespace cambium {

/// Model files hold these numbers, so they never change.
enum class Function {
    Relu = 0,
    Logistic = 1,
    Tanh = 2,
    Cos = 3,
    Square = 4,
    /// 1 above zero, else 0.
    Step = 5,
    /// 1 at zero, else 0.
    IsZero = 6,
    /// The nearest value from 0 to 1.
    Clip = 7,
    Exp = 8,
    /// log(1 + exp(x)).
    Softplus = 9
};

/// The least length, not below `count`, that fills whole vectors on this processor.
Index paddedLength(Index count);

/// Replaces each value x by `function(factor * x)`.
void applyFunction(Function function, std::span<float> values, float factor = 1);

/// Turns each row of margins into probabilities. A margin far below the row's largest gives exactly 0.
void softmaxRows(std::span<float> values, Index columns);

} // namespace cambium
