// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/network/backpropagation.h"

#include "core/base/kernels/descent.h"
#include "core/base/kernels/products.h"
#include "core/base/row_blocks.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/numeric/checks.h"

#include <cmath>
#include <limits>
#include <utility>

namespace cambium {
namespace {

/// Adds the penalty's slopes to the gradient, and returns the penalty.
double penalise(std::span<const float> weights, float penalty, float* gradient)
{
    std::transform(weights.begin(), weights.end(), gradient, gradient,
                   [=](float weight, float slope) { return slope + penalty * weight; });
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
      m_batch(batchRows, m_inputs + 1, 1), m_hidden(batchRows, m_width), m_hiddenSlopes(batchRows, m_width),
      m_outputSlopes(batchRows, m_outputs)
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

double Backpropagation::scoreOutputs(std::span<const Index> rows, std::span<float> outputs) const
{
    const std::vector<Label>& labels = m_training.targets.labels;
    const float share = 1.0F / float(rows.size());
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
    return share * loss.total();
}

double Backpropagation::lossOn(std::span<const Index> rows, std::span<const float> weights, float penalty,
                               std::span<float> gradient)
{
    throwIfStopped(m_training.stop);
    const auto count = Index(rows.size());
    for (Index at = 0; at < count; ++at)
        std::ranges::copy(m_training.x().row(rows[at]), m_batch.row(at).begin());
    const MatrixView batch = m_batch.view().slice(0, count);
    const MatrixView hidden = m_hidden.view().slice(0, count);
    const MatrixView outputSlopes = m_outputSlopes.view().slice(0, count);
    const std::span<float> outputs = rowsOf(m_outputSlopes, 0, count);
    const std::span<const float> outputBias = weights.subspan(outputBiasAt(), m_outputs);

    multiply(batch, hiddenWeights(weights), m_hidden.values());
    if (m_activation)
        applyFunction(*m_activation, rowsOf(m_hidden, 0, count));
    if (m_outputs == 1) {
        dotRows(hidden, outputWeights(weights).values(), outputs);
        std::ranges::transform(outputs, outputs.begin(), [bias = outputBias[0]](float sum) { return sum + bias; });
    } else {
        multiply(hidden, transposeOf(outputWeights(weights)), outputs, outputBias);
    }
    const double loss = scoreOutputs(rows, outputs);

    // The batch's last column is all ones, which sums the slopes for the biases.
    Operand ones = transposeOf(batch);
    ones.data += m_inputs;
    ones.rows = 1;
    multiply(ones, outputSlopes, gradient.subspan(outputBiasAt()));
    multiply(transposeOf(outputSlopes), hidden, gradient.subspan(outputWeightsAt()));
    for (std::size_t first = outputWeightsAt(); first < outputBiasAt(); first += m_width)
        std::ranges::fill(gradient.subspan(first + m_units, m_width - m_units), 0.0F);
    multiply(outputSlopes, outputWeights(weights), m_hiddenSlopes.values());
    if (m_activation)
        multiplyBySlopes(*m_activation, hidden.values(), rowsOf(m_hiddenSlopes, 0, count));
    multiply(transposeOf(batch), m_hiddenSlopes.view().slice(0, count), gradient);

    return loss + penalise(hiddenWeights(weights).slice(0, m_inputs).values(), penalty, gradient.data()) +
           penalise(outputWeights(weights).values(), penalty, &gradient[outputWeightsAt()]);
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
