// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/network/backpropagation.h"

#include "core/base/kernels/descent.h"
#include "core/base/kernels/products.h"
#include "core/base/row_blocks.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/numeric/checks.h"

#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace cambium {
namespace {

/// Few enough for the usual hidden layer to stay in the first-level cache.
constexpr Index rowsAtOnce = 6 * propagatedRows;
constexpr std::size_t cacheLine = 64;

/// Writes the penalty's slopes, and returns the penalty.
double penalise(std::span<const float> weights, float penalty, float* gradient)
{
    if (penalty == 0) {
        std::fill_n(gradient, weights.size(), 0.0F);
        return 0;
    }
    std::ranges::transform(weights, gradient, [=](float weight) { return penalty * weight; });
    float squares = 0;
    dotRows(asRow(weights), weights, {&squares, 1});
    return 0.5 * penalty * squares;
}

/// Sums logarithms by multiplying, and takes one only before the product could underflow.
class LogLoss
{
public:
    void add(double probability)
    {
        m_product *= std::max(probability, std::numeric_limits<double>::epsilon());
        if (m_product < 1e-280)
            m_sum -= std::log(std::exchange(m_product, 1));
    }

    double total() const { return m_sum - std::log(m_product); }

private:
    double m_sum = 0;
    double m_product = 1;
};

} // namespace

Backpropagation::Backpropagation(const Training& training, const Architecture& architecture,
                                 std::vector<double> classWeights)
    : m_training(training), m_architecture(architecture), m_classWeights(std::move(classWeights)),
      m_inputs(training.x().columns()), m_width(paddedLength(architecture.units)),
      m_outputs(training.targets.classCount == 2 ? 1 : training.targets.classCount),
      m_batch(rowsAtOnce, m_inputs + 1, 1),
      m_hiddenSpace(std::size_t(architecture.hiddenLayers) * rowsAtOnce * m_width + cacheLine),
      m_outputSlopes(rowsAtOnce, m_outputs, 0), m_random(deriveSeed(training.seed, "dropout"))
{
    std::size_t at = std::size_t(m_inputs + 1) * m_width;
    for (Index layer = 1; layer <= architecture.hiddenLayers; ++layer) {
        const bool isLast = layer == architecture.hiddenLayers;
        const Index rows = isLast ? m_outputs : m_width;
        m_layers.push_back({at, at + std::size_t(rows) * m_width, rows, isLast ? m_outputs : architecture.units});
        at = m_layers.back().biasAt + m_width;
    }
    m_wakefulness.resize(architecture.dropout > 0 ? 2 * rowsAtOnce * m_width : 0);
    std::ranges::generate(m_wakefulness, [&] { return float(!m_random.chance(architecture.dropout)); });
}

std::vector<float> Backpropagation::initialWeights(Random& random) const
{
    const Index units = m_architecture.units;
    std::vector<float> weights(m_layers.back().biasAt + paddedLength(m_outputs));
    const auto draw = [&](std::size_t first, Index count, Index connections) {
        const double bound = std::sqrt((m_architecture.activation == Function::Logistic ? 2.0 : 6.0) / connections);
        std::generate_n(&weights[first], count, [&] { return float(random.uniform(-bound, bound)); });
    };
    for (Index row = 0; row <= m_inputs; ++row)
        draw(std::size_t(row) * m_width, units, units + m_inputs);
    for (const Layer& layer : m_layers) {
        for (Index row = 0; row < layer.outputs; ++row)
            draw(layer.weightsAt + std::size_t(row) * m_width, units, units + layer.outputs);
        draw(layer.biasAt, layer.outputs, units + layer.outputs);
    }
    return weights;
}

std::span<float> Backpropagation::hiddenLayer(std::size_t position, Index rows)
{
    const std::size_t skipped = -std::bit_cast<std::uintptr_t>(m_hiddenSpace.data()) % cacheLine / sizeof(float);
    return std::span(m_hiddenSpace).subspan(skipped + position * rowsAtOnce * m_width, std::size_t(rows) * m_width);
}

void Backpropagation::feedForward(MatrixView batch, std::span<const float> weights)
{
    const Index count = batch.rows();
    multiply(batch, inputWeights(weights), hiddenLayer(0, count));
    for (std::size_t at = 0; at < m_layers.size(); ++at) {
        const std::span<float> units = hiddenLayer(at, count);
        if (m_architecture.activation)
            applyFunction(*m_architecture.activation, units);
        // A resting unit gives zero, where Relu has no slope, so the way back needs no mask.
        if (!m_wakefulness.empty())
            std::transform(units.begin(), units.end(), m_wakefulness.begin() + m_random.below(m_wakefulness.size() / 2),
                           units.begin(), std::multiplies());

        const Layer& layer = m_layers[at];
        const MatrixView hidden(units.data(), count, m_width);
        const std::span<const float> bias = weights.subspan(layer.biasAt, layer.rows);
        const std::span<float> sums =
            at + 1 < m_layers.size() ? hiddenLayer(at + 1, count) : rowsOf(m_outputSlopes, 0, count);
        if (layer.rows == 1) {
            dotRows(hidden, weightsOf(layer, weights).values(), sums);
            std::ranges::transform(sums, sums.begin(), [shift = bias[0]](float sum) { return sum + shift; });
        } else {
            multiply(hidden, transposeOf(weightsOf(layer, weights)), sums, bias);
        }
    }
}

double Backpropagation::scoreOutputs(std::span<const Index> rows, float share, std::span<float> outputs) const
{
    const std::vector<Label>& labels = m_training.targets.labels;
    LogLoss loss;
    if (m_outputs == 1) {
        // The true class's own margin keeps a small probability exact, as 1 - p would not.
        const auto signOf = [&](std::size_t at) { return float(2 * labels[rows[at]] - 1); };
        for (std::size_t at = 0; at < rows.size(); ++at)
            outputs[at] *= signOf(at);
        applyFunction(Function::Logistic, outputs);
        for (std::size_t at = 0; at < rows.size(); ++at) {
            loss.add(outputs[at]);
            outputs[at] = share * signOf(at) * (outputs[at] - 1);
        }
    } else {
        softmaxRows(outputs, m_outputs);
        for (std::size_t at = 0; at < rows.size(); ++at)
            loss.add(outputs[at * m_outputs + labels[rows[at]]]--);
        // The floor keeps products with these slopes from turning subnormal, and slow.
        for (float& slope : outputs)
            slope = share * (std::abs(slope) < 1e-15F ? 0 : slope);
    }
    for (std::size_t at = 0; at < rows.size() && !m_classWeights.empty(); ++at) {
        for (float& slope : outputs.subspan(at * m_outputs, m_outputs))
            slope *= float(m_classWeights[labels[rows[at]]]);
    }
    return loss.total();
}

double Backpropagation::addRows(std::span<const Index> rows, float share, std::span<const float> weights,
                                std::span<float> gradient)
{
    const auto count = Index(rows.size());
    for (Index at = 0; at < count; ++at)
        std::ranges::copy(m_training.x().row(rows[at]), m_batch.row(at).begin());
    const MatrixView batch = m_batch.view().slice(0, count);
    feedForward(batch, weights);
    const double loss = scoreOutputs(rows, share, rowsOf(m_outputSlopes, 0, count));

    MatrixView slopes = m_outputSlopes.view().slice(0, count);
    for (std::size_t at = m_layers.size(); at-- > 0;) {
        const Layer& layer = m_layers[at];
        const std::span<float> units = hiddenLayer(at, count);
        const MatrixView hidden(units.data(), count, m_width);
        // The batch's last column is all ones, so a product with it sums the slopes for the biases.
        Operand ones = transposeOf(batch);
        ones.data = ones.at(m_inputs, 0);
        ones.rows = 1;
        addProduct(ones, slopes, gradient.subspan(layer.biasAt));
        addProduct(transposeOf(slopes), hidden, gradient.subspan(layer.weightsAt));
        propagateBack(slopes, weightsOf(layer, weights), m_architecture.activation, units);
        slopes = hidden;
    }
    addProduct(transposeOf(batch), slopes, gradient);
    return loss;
}

double Backpropagation::lossOn(std::span<const Index> rows, std::span<const float> weights, float penalty,
                               std::span<float> gradient)
{
    double loss = penalise(inputWeights(weights).slice(0, m_inputs).values(), penalty, gradient.data());
    std::ranges::fill(gradient.subspan(std::size_t(m_inputs) * m_width, m_width), 0.0F);
    for (const Layer& layer : m_layers) {
        loss += penalise(weightsOf(layer, weights).values(), penalty, &gradient[layer.weightsAt]);
        std::ranges::fill(gradient.subspan(layer.biasAt, paddedLength(layer.rows)), 0.0F);
    }
    const float share = 1.0F / float(rows.size());
    for (std::size_t first = 0; first < rows.size(); first += rowsAtOnce) {
        throwIfStopped(m_training.stop);
        loss += share * addRows(rows.subspan(first, std::min<std::size_t>(rowsAtOnce, rows.size() - first)), share,
                                weights, gradient);
    }
    // With no weight on any output, the idle units never learn.
    for (const Layer& layer : m_layers) {
        for (std::size_t first = layer.weightsAt; first < layer.biasAt; first += m_width)
            std::ranges::fill(gradient.subspan(first + m_architecture.units, m_width - m_architecture.units), 0.0F);
    }
    return loss;
}

FormPtr Backpropagation::form(std::span<const float> weights) const
{
    if (!allFinite(asRow(weights)))
        throwOverflow();
    const Index units = m_architecture.units;
    const auto firstUnits = [&](MatrixView padded) { return Matrix(transposed(padded).view().slice(0, units)); };
    const auto listOf = [](std::span<const float> values) { return std::vector(values.begin(), values.end()); };
    std::vector<FormPtr> parts{affine(transposed(firstUnits(inputWeights(weights).slice(0, m_inputs))),
                                      listOf(inputWeights(weights).row(m_inputs).first(units)))};
    for (const Layer& layer : m_layers) {
        if (m_architecture.activation)
            parts.push_back(elementwise(units, *m_architecture.activation));
        Matrix incoming = firstUnits(weightsOf(layer, weights).slice(0, layer.outputs));
        // From now on no unit rests, so each counts for less.
        for (float& weight : incoming.values())
            weight *= float(1 - m_architecture.dropout);
        parts.push_back(affine(std::move(incoming), listOf(weights.subspan(layer.biasAt, layer.outputs))));
    }
    if (m_outputs == 1)
        parts.push_back(affine(Matrix{{0.0F, 1.0F}}));
    parts.push_back(softmax(m_training.targets.classCount));
    return chain(std::move(parts));
}

} // namespace cambium
