// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/bayes/bayes.h"

#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/moments.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium {
namespace {

std::vector<Parameter> countingParameters()
{
    return {Parameter::real("alpha", 1.0, 1e-10, 1e6,
                            Phrase::tr("A count added to every column, so that what was never seen stays possible.")),
            Parameter::flag("fit_prior", true, Phrase::tr("Favour the classes that have more rows."))};
}

Estimate countingEstimate(const Arguments& /*arguments*/, const Shape& shape)
{
    return {.fitWork = shape.columns * (1.5 * shape.rows + 30 * shape.classes),
            .applyWorkPerRow = 10 + 4 * shape.classes + shape.columns * (0.7 + 0.03 * shape.classes),
            .bytes = 24 * shape.columns * shape.classes};
}

double logPrior(const Arguments& arguments, double classRows)
{
    return arguments.flag("fit_prior") ? std::log(classRows) : 0;
}

/// The probabilities for margins `x * weights + bias`, with the weights given class by class.
FormPtr linearPosterior(const std::vector<std::vector<double>>& weights, const std::vector<double>& bias)
{
    // What all classes share cancels in the softmax, and would only cost digits.
    Matrix differences(Index(weights.front().size()), Index(weights.size()));
    std::vector<double> offsets;
    for (Label label = 0; label < differences.columns(); ++label) {
        for (Index column = 0; column < differences.rows(); ++column)
            differences(column, label) = checkedFloat(weights[label][column] - weights.front()[column]);
        offsets.push_back(bias[label] - bias.front());
    }
    return chain({affine(std::move(differences), checkedFloats(offsets)), softmax(Index(bias.size()))});
}

Fitted fitGaussian(const Arguments& /*arguments*/, const Training& training)
{
    const Index columns = training.x().columns();
    const std::vector<double>& overall = columnMoments(training).variances;
    const double smoothing = 1e-9 * std::ranges::max(overall);
    std::vector<FormPtr> margins;
    for (const Moments& group : classMoments(training)) {
        std::vector<double> deviations(columns, 1);
        // A constant column says the same of every class, and would drown the others when a new value came.
        Matrix weights(columns, 1, 0);
        double bias = std::log(group.rows);
        for (Index column = 0; column < columns; ++column) {
            if (overall[column] > 0) {
                deviations[column] = std::max(std::sqrt(group.variances[column] + smoothing), 1e-37);
                weights(column, 0) = -0.5F;
                bias -= std::log(deviations[column]);
            }
        }
        margins.push_back(chain({rescale(checkedFloats(group.means), checkedFloats(deviations)),
                                 elementwise(columns, Function::Square), affine(std::move(weights), {float(bias)})}));
    }
    return {chain({concatenate(std::move(margins)), softmax(training.targets.classCount)})};
}

Fitted fitBernoulli(const Arguments& arguments, const Training& training)
{
    const Matrix& x = training.x();
    const double alpha = arguments.real("alpha");
    std::vector weights(training.targets.classCount, std::vector<double>(x.columns()));
    for (Index row = 0; row < x.rows(); ++row) {
        std::vector<double>& counts = weights[training.targets.labels[row]];
        for (Index column = 0; column < x.columns(); ++column)
            counts[column] += double(x(row, column) > 0);
    }
    std::vector<double> bias;
    for (const Index size : training.targets.classSizes()) {
        double margin = logPrior(arguments, size);
        for (double& entry : weights[bias.size()]) {
            const double absent = size - entry + alpha;
            margin += std::log(absent / (size + 2 * alpha));
            entry = std::log((entry + alpha) / absent);
        }
        bias.push_back(margin);
    }
    return {chain({elementwise(x.columns(), Function::Step), linearPosterior(weights, bias)})};
}

Fitted fitMultinomial(const Arguments& arguments, const Training& training)
{
    requireNotNegative(training.x());
    const double alpha = arguments.real("alpha");
    std::vector<std::vector<double>> weights;
    std::vector<double> bias;
    for (const Moments& group : classMoments(training)) {
        std::vector<double>& counts = weights.emplace_back(group.means);
        for (double& count : counts)
            count = count * group.rows + alpha;
        const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
        for (double& count : counts)
            count = std::log(count / total);
        bias.push_back(logPrior(arguments, group.rows));
    }
    return {linearPosterior(weights, bias)};
}

} // namespace

Operator gaussianNb()
{
    return {.name = "GaussianNB",
            .kind = OperatorKind::Classifier,
            .explanation = Phrase::tr("Fits a bell curve to each column of each class, and treats the columns as "
                                      "unrelated."),
            .pythonClass = "sklearn.naive_bayes.GaussianNB",
            .estimate =
                [](const Arguments&, const Shape& shape) {
                    return Estimate{.fitWork = shape.columns * (2 * shape.rows + 30 * shape.classes),
                                    .applyWorkPerRow = shape.classes * (12 + 0.8 * shape.columns),
                                    .bytes = 32 * shape.columns * shape.classes};
                },
            .fit = fitGaussian};
}

Operator bernoulliNb()
{
    return {.name = "BernoulliNB",
            .kind = OperatorKind::Classifier,
            .explanation = Phrase::tr("Counts how often each column is above zero in each class."),
            .parameters = countingParameters(),
            .pythonClass = "sklearn.naive_bayes.BernoulliNB",
            .estimate = countingEstimate,
            .fit = fitBernoulli};
}

Operator multinomialNb()
{
    return {.name = "MultinomialNB",
            .kind = OperatorKind::Classifier,
            .explanation = Phrase::tr("Treats the columns as counts, and compares their proportions in each class."),
            .parameters = countingParameters(),
            .pythonClass = "sklearn.naive_bayes.MultinomialNB",
            .estimate = countingEstimate,
            .fit = fitMultinomial};
}

} // namespace cambium
