// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The inner loops of gradient descent. Spans of weights and outputs, and rows of `x`, have a `paddedLength`.

#include "core/base/kernels/functions.h"

#include <optional>

namespace cambium {

/// `propagateBack` takes this many rows at a time, and both its matrices of rows must have room for that.
constexpr Index propagatedRows = 8;

/// Replaces a layer's outputs by the loss's slopes at its sums: `laterSlopes * laterWeights`, times the slope of the
/// activation (Relu, Logistic, Tanh or none) where it gave that output.
void propagateBack(MatrixView laterSlopes, MatrixView laterWeights, std::optional<Function> activation,
                   std::span<float> layer);

/// One step of Adam (Kingma and Ba, 2015), with its usual decay rates. `step` counts from 1.
void stepAdam(std::span<float> weights, std::span<const float> gradient, std::span<float> means,
              std::span<float> squares, double rate, double step);

/// What a row costs a plane, as a function of its margin m, which is positive on the right side.
enum class RowLoss {
    /// max(1 - m, 0)
    Hinge,
    /// max(-m, 0)
    Perceptron,
    /// max(1 - m, 0)²
    SquaredHinge,
    /// As the last, but straight below -1.
    ModifiedHuber,
    /// log(1 + exp(-m))
    Logistic
};

/// One pass of stochastic gradient descent for a plane.
struct Epoch
{
    MatrixView x;
    /// 1 or -1 for each row.
    std::span<const float> signs;
    /// The rows in the order of their steps, and each step's size.
    std::span<const Index> order;
    std::span<const float> rates;
    RowLoss loss;
    float l1Penalty;
    float l2Penalty;
    bool movesIntercept;
    /// The most that the squared hinge's slope counts for.
    float steepest = 1e12F;
};

/// `plane` has three rows: the weights, and how far the L1 penalty may still move each down and up (Tsuruoka, Tsujii
/// and Ananiadou, 2009). Writes each step's margin, and returns the sum over the steps of the penalty.
double descend(const Epoch& epoch, Matrix& plane, float& intercept, std::span<float> margins);

} // namespace cambium
