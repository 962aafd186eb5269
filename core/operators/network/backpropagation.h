// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/kernels/functions.h"
#include "core/operators/operator.h"

namespace cambium {

struct Architecture
{
    /// In each hidden layer.
    Index units = 0;
    Index hiddenLayers = 1;
    /// With none, the hidden units pass their sums on unchanged.
    std::optional<Function> activation;
    /// The share of the hidden units that rest on each training row. Only with Relu.
    double dropout = 0;
};

/// A network, and its log loss on the training rows. The weights are one flat vector of a `paddedLength`, which the
/// solver owns.
class Backpropagation
{
public:
    /// `classWeights`, if given, say how much a row of each class counts in the slopes.
    Backpropagation(const Training& training, const Architecture& architecture, std::vector<double> classWeights = {});

    /// The uniform draws of Glorot and Bengio (2010).
    std::vector<float> initialWeights(Random& random) const;

    /// The mean loss of some rows plus `penalty / 2` times the squared weights, leaving out the biases.
    double lossOn(std::span<const Index> rows, std::span<const float> weights, float penalty,
                  std::span<float> gradient);

    /// Gives each class's probability.
    FormPtr form(std::span<const float> weights) const;

private:
    /// A layer that reads hidden units. Its weights are a row for each of its outputs, and then their biases.
    struct Layer
    {
        std::size_t weightsAt = 0;
        std::size_t biasAt = 0;
        /// With and without the idle ones.
        Index rows = 0;
        Index outputs = 0;
    };

    /// They come first: a row per input, and one of biases.
    MatrixView inputWeights(std::span<const float> weights) const { return {weights.data(), m_inputs + 1, m_width}; }
    MatrixView weightsOf(const Layer& layer, std::span<const float> weights) const
    {
        return {&weights[layer.weightsAt], layer.rows, m_width};
    }
    std::span<float> hiddenLayer(std::size_t position, Index rows);

    /// Adds `share` times some rows' slopes to the gradient, and returns their summed loss.
    double addRows(std::span<const Index> rows, float share, std::span<const float> weights, std::span<float> gradient);
    void feedForward(MatrixView batch, std::span<const float> weights);
    /// Turns the output sums into `share` times their slopes, and returns the summed loss.
    double scoreOutputs(std::span<const Index> rows, float share, std::span<float> outputs) const;

    const Training& m_training;
    Architecture m_architecture;
    std::vector<double> m_classWeights;
    Index m_inputs;
    /// The units, and idle ones that fill the last vector.
    Index m_width;
    /// Two classes need only one.
    Index m_outputs;
    /// The last gives the outputs.
    std::vector<Layer> m_layers;
    Matrix m_batch;
    /// Has room to start the hidden layers at a cache line.
    std::vector<float> m_hiddenSpace;
    Matrix m_outputSlopes;
    /// Zeros and ones, drawn once. A random stretch of them serves as each dropout mask.
    std::vector<float> m_wakefulness;
    Random m_random;
};

} // namespace cambium
