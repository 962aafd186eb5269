// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/network/network.h"

#include "core/base/kernels/descent.h"
#include "core/operators/network/backpropagation.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/lbfgs.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

constexpr std::size_t batchRows = 200;
constexpr double lossTolerance = 1e-4;

std::optional<Function> activationNamed(std::string_view name)
{
    if (name == "identity")
        return std::nullopt;
    return name == "relu" ? Function::Relu : name == "tanh" ? Function::Tanh : Function::Logistic;
}

void stepWithMomentum(std::span<float> weights, std::span<const float> gradient, std::span<float> velocities,
                      float rate)
{
    // Nesterov's: the step looks one more velocity ahead.
    constexpr float momentum = 0.9F;
    for (std::size_t at = 0; at < weights.size(); ++at) {
        velocities[at] = momentum * velocities[at] - rate * gradient[at];
        weights[at] += momentum * velocities[at] - rate * gradient[at];
    }
}

void trainInBatches(const Arguments& arguments, Backpropagation& network, std::vector<float>& weights,
                    std::vector<Index> order, Random& random)
{
    constexpr int patience = 10;
    const bool usesAdam = arguments.word("solver") == "adam";
    const std::string_view schedule = usesAdam ? "constant" : arguments.word("learning_rate");
    const double alpha = arguments.real("alpha");
    const auto rows = double(order.size());
    std::vector<float> gradient(weights.size());
    std::vector<float> velocities(weights.size());
    std::vector<float> squares(weights.size());
    double rate = arguments.real("learning_rate_init");
    double steps = 0;
    double best = INFINITY;
    for (int pass = 1, stalled = 0; pass <= arguments.integer("max_iter"); ++pass) {
        double loss = 0;
        for (std::size_t first = 0; first < order.size(); first += batchRows) {
            const auto batch = std::span(order).subspan(first, std::min(batchRows, order.size() - first));
            const auto size = double(batch.size());
            loss += size / rows * network.lossOn(batch, weights, float(alpha / size), gradient);
            if (usesAdam)
                stepAdam(weights, gradient, velocities, squares, rate, ++steps);
            else
                stepWithMomentum(weights, gradient, velocities, float(rate));
        }
        if (!std::isfinite(loss))
            throwOverflow();
        stalled = loss > best - lossTolerance ? stalled + 1 : 0;
        best = std::min(best, loss);
        if (schedule == "invscaling")
            rate = arguments.real("learning_rate_init") / std::sqrt(pass * rows + 1);
        if (stalled > patience) {
            if (schedule != "adaptive" || rate <= 1e-6)
                break;
            rate /= 5;
            stalled = 0;
        }
        random.shuffle(order);
    }
}

void trainOnAllRows(const Arguments& arguments, Backpropagation& network, std::vector<float>& weights,
                    const std::vector<Index>& rows)
{
    const auto penalty = float(arguments.real("alpha") / double(rows.size()));
    std::vector<float> slopes(weights.size());
    const auto objective = [&](std::span<const double> point, std::span<double> gradient) {
        std::ranges::copy(point, weights.begin());
        const double loss = network.lossOn(rows, weights, penalty, slopes);
        std::ranges::copy(slopes, gradient.begin());
        return loss;
    };
    std::vector<double> point(weights.begin(), weights.end());
    minimise(objective, point, arguments.integer("max_iter"), [](double /*loss*/, std::span<const double> gradient) {
        return std::ranges::all_of(gradient, [](double slope) { return std::abs(slope) <= lossTolerance; });
    });
    weights = checkedFloats(point);
}

Fitted fitPerceptron(const Arguments& arguments, const Training& training)
{
    Backpropagation network(training, {.units = arguments.integer("hidden_layer_sizes"),
                                       .activation = activationNamed(arguments.word("activation"))});
    Random random(training.seed);
    std::vector<float> weights = network.initialWeights(random);
    std::vector<Index> order = random.permutation(training.x().rows());
    if (arguments.word("solver") == "lbfgs")
        trainOnAllRows(arguments, network, weights, order);
    else
        trainInBatches(arguments, network, weights, std::move(order), random);
    return {network.form(weights)};
}

Estimate estimatePerceptron(const Arguments& arguments, const Shape& shape)
{
    const double units = arguments.integer("hidden_layer_sizes");
    const double weights = units * (shape.columns + shape.classes + 1);
    const bool isCurved = arguments.word("activation") == "tanh" || arguments.word("activation") == "logistic";
    const double perRow = 10 + 0.025 * weights + units * (isCurved ? 0.9 : 0.25);
    const bool usesLbfgs = arguments.word("solver") == "lbfgs";
    // Training in batches often stalls well before the last pass, and sooner with long steps.
    const double share = usesLbfgs ? 1.2 : arguments.real("learning_rate_init") < 0.05 ? 0.6 : 0.3;
    return {.fitWork =
                share * arguments.integer("max_iter") * (2 * shape.rows * perRow + weights * (usesLbfgs ? 40 : 1)),
            .applyWorkPerRow = 1.5 * perRow,
            .bytes = weights * (usesLbfgs ? 260 : 24) + 200 * (shape.columns + units) + 8 * shape.rows * units};
}

} // namespace

Operator multilayerPerceptron()
{
    return {
        .name = "MLP",
        .kind = OperatorKind::Classifier,
        .explanation = Phrase::tr("A neural network with one hidden layer."),
        .parameters =
            {Parameter::integer("hidden_layer_sizes", 100, 1, 2000, Phrase::tr("How many units the hidden layer has.")),
             Parameter::word("activation", {"relu", "identity", "logistic", "tanh"},
                             Phrase::tr("The curve that each unit applies to its sum.")),
             Parameter::word("solver", {"adam", "lbfgs", "sgd"},
                             Phrase::tr("adam and sgd learn from 200 rows at a time; lbfgs from all at once.")),
             Parameter::real("alpha", 1e-4, 0, 1e3, Phrase::tr("How strongly large weights are held back.")),
             Parameter::word("learning_rate", {"constant", "invscaling", "adaptive"},
                             Phrase::tr("How the steps of sgd shrink: never, steadily, or whenever progress stalls.")),
             Parameter::real("learning_rate_init", 1e-3, 1e-9, 10,
                             Phrase::tr("The size of the first steps of adam and sgd.")),
             Parameter::integer("max_iter", 200, 1, 100000, Phrase::tr("The most passes over the rows."))},
        .pythonClass = "sklearn.neural_network.MLPClassifier",
        .estimate = estimatePerceptron,
        .fit = fitPerceptron};
}

} // namespace cambium
