// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/bayes/bayes.h"

#include "core/base/kernels/products.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/long_products.h"
#include "core/operators/numeric/moments.h"
#include "core/operators/numeric/principal_axes.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

Fitted fitLinearDiscriminant(const Arguments& /*arguments*/, const Training& training)
{
    // scikit-learn's tolerance for singular values, squared.
    constexpr double leastVariance = 1e-8;
    const Matrix& x = training.x();
    const std::vector<Moments>& classes = classMoments(training);
    const std::vector<double>& means = columnMoments(training).means;
    std::vector<double> factors = squaresWithinClasses(training);
    for (double& factor : factors)
        factor = factor > 0 ? std::sqrt(x.rows() / factor) : 1;

    Matrix residuals(x.rows(), x.columns());
    for (Index row = 0; row < x.rows(); ++row) {
        const std::vector<double>& centre = classes[training.targets.labels[row]].means;
        for (Index column = 0; column < x.columns(); ++column)
            residuals(row, column) = float((x(row, column) - centre[column]) * factors[column]);
    }
    const Matrix whitening = principalAxes(residuals, training.stop).whitening(leastVariance);
    if (whitening.columns() == 0)
        throw FitError(Phrase::tr("The rows of each class are all alike, so their spread cannot be measured."));

    Matrix centres(training.targets.classCount, x.columns());
    for (Label label = 0; label < centres.rows(); ++label) {
        for (Index column = 0; column < x.columns(); ++column)
            centres(label, column) = checkedFloat((classes[label].means[column] - means[column]) * factors[column]);
    }
    const Matrix whitened = product(centres, whitening, training.stop);
    Matrix weights = product(whitening, transposeOf(whitened), training.stop);
    std::vector<double> bias;
    for (Label label = 0; label < centres.rows(); ++label) {
        bias.push_back(std::log(classes[label].rows));
        for (const double entry : whitened.row(label))
            bias.back() -= entry * entry / 2;
        for (Index column = 0; column < x.columns(); ++column)
            weights(column, label) = checkedFloat(weights(column, label) * factors[column]);
    }
    return {chain(
        {subtract(checkedFloats(means)), affine(std::move(weights), checkedFloats(bias)), softmax(centres.rows())})};
}

/// The log of a class's prior and density, up to a constant.
FormPtr quadraticMargin(MatrixView rows, double shrinkage, const StopToken& stop)
{
    const Index columns = rows.columns();
    PrincipalAxes spread = principalAxes(rows, stop);
    const auto rank = Index(std::ranges::count_if(spread.variances, [](double variance) { return variance > 0; }));
    if (rank < columns && shrinkage == 0)
        throw FitError(Phrase::tr("In one class, some columns follow from the others. Raise reg_param above 0."));
    // The directions in which the class does not vary have only the variance that shrinking adds.
    double bias = std::log(rows.rows()) - (rank < columns ? (columns - rank) * std::log(shrinkage) / 2 : 0);
    for (double& variance : spread.variances) {
        if (variance > 0) {
            variance = (1 - shrinkage) * variance + shrinkage;
            bias -= std::log(variance) / 2;
        }
    }
    std::vector<FormPtr> directions;
    if (rank > 0)
        directions.push_back(affine(spread.whitening()));
    if (rank < columns) {
        Matrix remainder = product(spread.axes, transposeOf(spread.axes), stop);
        for (Index row = 0; row < columns; ++row) {
            for (Index column = 0; column < columns; ++column)
                remainder(row, column) =
                    checkedFloat(((row == column) - remainder(row, column)) / std::sqrt(shrinkage));
        }
        directions.push_back(affine(std::move(remainder)));
    }
    const FormPtr whiten = concatenate(std::move(directions));
    const Index count = whiten->outputColumns();
    return chain({subtract(std::move(spread.means)), whiten, elementwise(count, Function::Square),
                  affine(Matrix(count, 1, -0.5F), {checkedFloat(bias)})});
}

Fitted fitQuadraticDiscriminant(const Arguments& arguments, const Training& training)
{
    const std::vector<std::vector<Index>> members = rowsByClass(training.targets);
    std::vector<FormPtr> margins;
    margins.reserve(members.size());
    for (const std::vector<Index>& rows : members)
        margins.push_back(quadraticMargin(takeRows(training.x(), rows), arguments.real("reg_param"), training.stop));
    return {chain({concatenate(std::move(margins)), softmax(training.targets.classCount)})};
}

} // namespace

Operator linearDiscriminant()
{
    return {.name = "LDA",
            .kind = OperatorKind::Classifier,
            .explanation = Phrase::tr("Picks the nearest class centre, allowing for how the columns vary together."),
            .pythonClass = "sklearn.discriminant_analysis.LinearDiscriminantAnalysis",
            .estimate =
                [](const Arguments&, const Shape& shape) {
                    const Estimate axes = principalAxesEstimate(shape.rows, shape.columns);
                    return Estimate{.fitWork = axes.fitWork + 3 * shape.rows * shape.columns,
                                    .applyWorkPerRow = 10 + 4 * shape.classes + shape.columns,
                                    .bytes = axes.bytes + 4 * shape.rows * shape.columns};
                },
            .fit = fitLinearDiscriminant};
}

Operator quadraticDiscriminant()
{
    return {.name = "QDA",
            .kind = OperatorKind::Classifier,
            .explanation = Phrase::tr("Fits each class its own cloud, with its own shape and direction."),
            .parameters = {Parameter::real("reg_param", 0.0, 0, 1,
                                           Phrase::tr("How far each cloud is rounded towards a ball of size 1."))},
            .pythonClass = "sklearn.discriminant_analysis.QuadraticDiscriminantAnalysis",
            .estimate =
                [](const Arguments&, const Shape& shape) {
                    const Estimate axes = principalAxesEstimate(shape.rows / shape.classes, shape.columns);
                    const double weights = shape.classes * shape.columns * shape.columns;
                    return Estimate{.fitWork = shape.classes * axes.fitWork + weights,
                                    .applyWorkPerRow = shape.classes * (15 + shape.columns) + 0.03 * weights,
                                    .bytes = axes.bytes + 4 * shape.rows * shape.columns + 8 * weights};
                },
            .fit = fitQuadraticDiscriminant};
}

} // namespace cambium
