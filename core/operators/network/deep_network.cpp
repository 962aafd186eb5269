// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/network/network.h"

#include "core/base/kernels/descent.h"
#include "core/operators/class_weights.h"
#include "core/operators/network/backpropagation.h"
#include "core/operators/numeric/checks.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cambium {
namespace {

/// A small table needs small batches to get enough steps, and a large one runs faster on large ones.
double batchesPerEpoch(double rows)
{
    return std::ceil(rows / (48 * std::clamp(std::floor(rows / 1500), 1.0, 4.0)));
}

/// Rises over the first twentieth of the training, and falls to zero along a cosine.
double scheduleAt(double progress)
{
    return std::min(20 * progress, 1.0) * (1 + std::cos(std::numbers::pi * progress)) / 2;
}

Fitted fitDeepNetwork(const Arguments& arguments, const Training& training)
{
    Backpropagation network(
        training, {arguments.integer("units"), arguments.integer("layers"), Function::Relu, arguments.real("dropout")},
        classWeightsFrom(arguments, training.targets));
    Random random(training.seed);
    std::vector<float> weights = network.initialWeights(random);
    std::vector<float> gradient(weights.size());
    std::vector<float> means(weights.size());
    std::vector<float> squares(weights.size());
    std::vector<Index> order = random.permutation(training.x().rows());
    const auto batches = std::size_t(batchesPerEpoch(training.x().rows()));
    const double steps = double(batches) * arguments.integer("epochs");
    const double peakRate = arguments.real("learning_rate");
    const double decay = arguments.real("weight_decay");
    for (double step = 1; step <= steps; random.shuffle(order)) {
        for (std::size_t batch = 0; batch < batches; ++batch, ++step) {
            const std::size_t first = order.size() * batch / batches;
            const auto rows = std::span(order).subspan(first, order.size() * (batch + 1) / batches - first);
            if (!std::isfinite(network.lossOn(rows, weights, 0, gradient)))
                throwOverflow();
            // AdamW (Loshchilov and Hutter, 2019) shrinks the weights apart from Adam's step.
            const double rate = peakRate * scheduleAt(step / (steps + 1));
            const auto kept = float(std::max(0.0, 1 - rate * decay));
            // The floor keeps the weights of dead units from turning subnormal, and slow.
            for (float& weight : weights)
                weight = std::abs(weight) > 1e-12F ? kept * weight : 0;
            stepAdam(weights, gradient, means, squares, rate, step);
        }
    }
    return {network.form(weights)};
}

Estimate estimateDeepNetwork(const Arguments& arguments, const Shape& shape)
{
    const double units = arguments.integer("units");
    const double layers = arguments.integer("layers");
    const double inputWeights = units * (shape.columns + 1);
    const double laterWeights = units * (units * (layers - 1) + shape.classes);
    const double weights = inputWeights + laterWeights;
    const double perRow = 20 + 0.05 * inputWeights + 0.085 * laterWeights + 0.8 * units * layers;
    return {.fitWork = arguments.integer("epochs") * (shape.rows * perRow + batchesPerEpoch(shape.rows) * weights),
            .applyWorkPerRow = 0.6 * perRow,
            .bytes = 24 * weights + 200 * (shape.columns + units * (layers + 2)) + 4 * shape.rows * (1 + 2 * units)};
}

} // namespace

Operator deepNetwork()
{
    return {
        .name = "Network",
        .kind = OperatorKind::Classifier,
        .explanation = Phrase::tr("A neural network of several layers, which learns in ever smaller steps. It needs "
                                  "scaled columns."),
        .parameters =
            {Parameter::integer("layers", 2, 1, 4, Phrase::tr("How many hidden layers it has.")),
             Parameter::integer("units", 64, 1, 1024, Phrase::tr("How many units each hidden layer has.")),
             Parameter::integer("epochs", 50, 1, 10000, Phrase::tr("How many passes it makes over the rows.")),
             Parameter::real("learning_rate", 0.01, 1e-6, 1, Phrase::tr("The size of its largest steps.")),
             Parameter::real("weight_decay", 0.1, 0, 10, Phrase::tr("How strongly large weights are held back.")),
             Parameter::real("dropout", 0.0, 0, 0.9,
                             Phrase::tr("The share of the units that rest on each row, so that none is relied on.")),
             classWeightParameter()},
        .estimate = estimateDeepNetwork,
        .fit = fitDeepNetwork};
}

} // namespace cambium
