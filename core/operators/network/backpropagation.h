// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/kernels/functions.h"
#include "core/operators/operator.h"

namespace cambium {

/// A network of one hidden layer, and its log loss on the training rows. The weights are one flat vector of a
/// `paddedLength`, which the solver owns.
class Backpropagation
{
public:
    /// With no activation, the hidden units pass their sums on unchanged.
    Backpropagation(const Training& training, Index units, std::optional<Function> activation);

    /// The uniform draws of Glorot and Bengio (2010).
    std::vector<float> initialWeights(Random& random) const;

    /// The mean loss of some rows plus `penalty / 2` times the squared weights, leaving out the biases.
    double lossOn(std::span<const Index> rows, std::span<const float> weights, float penalty,
                  std::span<float> gradient);

    /// Gives each class's probability.
    FormPtr form(std::span<const float> weights) const;

private:
    // The weights in order: a row per input and one of biases, a row per output, and the outputs' biases.
    MatrixView hiddenWeights(std::span<const float> weights) const { return {weights.data(), m_inputs + 1, m_width}; }
    MatrixView outputWeights(std::span<const float> weights) const
    {
        return {&weights[outputWeightsAt()], m_outputs, m_width};
    }
    std::size_t outputWeightsAt() const { return std::size_t(m_inputs + 1) * m_width; }
    std::size_t outputBiasAt() const { return outputWeightsAt() + std::size_t(m_outputs) * m_width; }

    /// Adds `share` times some rows' slopes to the gradient, and returns their summed loss.
    double addRows(std::span<const Index> rows, float share, std::span<const float> weights, std::span<float> gradient);
    /// Turns the output sums into `share` times their slopes, and returns the summed loss.
    double scoreOutputs(std::span<const Index> rows, float share, std::span<float> outputs) const;

    const Training& m_training;
    std::optional<Function> m_activation;
    Index m_inputs;
    Index m_units;
    /// The units, and idle ones that fill the last vector.
    Index m_width;
    /// Two classes need only one.
    Index m_outputs;
    Matrix m_batch;
    /// Has room to start the hidden layer at a cache line.
    std::vector<float> m_hiddenSpace;
    Matrix m_outputSlopes;
};

} // namespace cambium
