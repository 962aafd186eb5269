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

Backpropagation::Backpropagation(const Training& training, Index units, std::optional<Function> activation)
    : m_training(training), m_activation(activation), m_inputs(training.x().columns()), m_units(units),
      m_width(paddedLength(units)), m_outputs(training.targets.classCount == 2 ? 1 : training.targets.classCount),
      m_batch(rowsAtOnce, m_inputs + 1, 1), m_hiddenSpace(rowsAtOnce * m_width + cacheLine),
      m_outputSlopes(rowsAtOnce, m_outputs, 0)
{}

std::vector<float> Backpropagation::initialWeights(Random& random) const
{
    std::vector<float> weights(outputBiasAt() + paddedLength(m_outputs));
    const auto draw = [&](std::size_t first, Index count, Index connections) {
        const double bound = std::sqrt((m_activation == Function::Logistic ? 2.0 : 6.0) / connections);
        std::generate_n(&weights[first], count, [&] { return float(random.uniform(-bound, bound)); });
    };
    for (std::size_t first = 0; first < outputBiasAt(); first += m_width)
        draw(first, m_units, m_units + (first < outputWeightsAt() ? m_inputs : m_outputs));
    draw(outputBiasAt(), m_outputs, m_units + m_outputs);
    return weights;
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
    return loss.total();
}

double Backpropagation::addRows(std::span<const Index> rows, float share, std::span<const float> weights,
                                std::span<float> gradient)
{
    const auto count = Index(rows.size());
    for (Index at = 0; at < count; ++at)
        std::ranges::copy(m_training.x().row(rows[at]), m_batch.row(at).begin());
    const MatrixView batch = m_batch.view().slice(0, count);
    const std::size_t skipped = -std::bit_cast<std::uintptr_t>(m_hiddenSpace.data()) % cacheLine / sizeof(float);
    const std::span<float> layer = std::span(m_hiddenSpace).subspan(skipped, count * m_width);
    const MatrixView hidden(layer.data(), count, m_width);
    const MatrixView outputSlopes = m_outputSlopes.view().slice(0, count);
    const std::span<float> outputs = rowsOf(m_outputSlopes, 0, count);
    const std::span<const float> outputBias = weights.subspan(outputBiasAt(), m_outputs);

    multiply(batch, hiddenWeights(weights), layer);
    if (m_activation)
        applyFunction(*m_activation, layer);
    if (m_outputs == 1) {
        dotRows(hidden, outputWeights(weights).values(), outputs);
        std::ranges::transform(outputs, outputs.begin(), [bias = outputBias[0]](float sum) { return sum + bias; });
    } else {
        multiply(hidden, transposeOf(outputWeights(weights)), outputs, outputBias);
    }
    const double loss = scoreOutputs(rows, share, outputs);

    for (Index output = 0; output < m_outputs; ++output) {
        float sum = 0;
        for (Index row = 0; row < count; ++row)
            sum += outputSlopes(row, output);
        gradient[outputBiasAt() + output] += sum;
    }
    addProduct(transposeOf(outputSlopes), hidden, gradient.subspan(outputWeightsAt()));
    propagateBack(outputSlopes, outputWeights(weights), m_activation, layer);
    // The batch's last column is all ones, which sums the slopes for the hidden biases.
    addProduct(transposeOf(batch), hidden, gradient);
    return loss;
}

double Backpropagation::lossOn(std::span<const Index> rows, std::span<const float> weights, float penalty,
                               std::span<float> gradient)
{
    std::ranges::fill(gradient.subspan(outputWeightsAt() - m_width), 0.0F);
    double loss = penalise(hiddenWeights(weights).slice(0, m_inputs).values(), penalty, gradient.data()) +
                  penalise(outputWeights(weights).values(), penalty, &gradient[outputWeightsAt()]);
    const float share = 1.0F / float(rows.size());
    for (std::size_t first = 0; first < rows.size(); first += rowsAtOnce) {
        throwIfStopped(m_training.stop);
        loss += share * addRows(rows.subspan(first, std::min<std::size_t>(rowsAtOnce, rows.size() - first)), share,
                                weights, gradient);
    }
    // With no weight on any output, the idle units never learn.
    for (std::size_t first = outputWeightsAt(); first < outputBiasAt(); first += m_width)
        std::ranges::fill(gradient.subspan(first + m_units, m_width - m_units), 0.0F);
    return loss;
}

FormPtr Backpropagation::form(std::span<const float> weights) const
{
    if (!allFinite(asRow(weights)))
        throwOverflow();
    const auto firstUnits = [&](MatrixView padded) { return Matrix(transposed(padded).view().slice(0, m_units)); };
    const std::span<const float> hiddenBias = hiddenWeights(weights).row(m_inputs).first(m_units);
    std::vector<FormPtr> parts{affine(transposed(firstUnits(hiddenWeights(weights).slice(0, m_inputs))),
                                      {hiddenBias.begin(), hiddenBias.end()})};
    if (m_activation)
        parts.push_back(elementwise(m_units, *m_activation));
    const std::span<const float> outputBias = weights.subspan(outputBiasAt(), m_outputs);
    parts.push_back(affine(firstUnits(outputWeights(weights)), {outputBias.begin(), outputBias.end()}));
    if (m_outputs == 1)
        parts.push_back(affine(Matrix{{0.0F, 1.0F}}));
    parts.push_back(softmax(m_training.targets.classCount));
    return chain(std::move(parts));
}

} // namespace cambium
