// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/row_blocks.h"
#include "core/operators/similarity/similarity.h"

#include "core/model/forms/arithmetic.h"
#include "core/model/forms/landmarks.h"
#include "core/model/forms/structure.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/principal_axes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cambium {
namespace {

constexpr int mostComponents = 1000;

Kernel nystroemKernel(const Arguments& arguments, Index columns)
{
    const std::string_view name = arguments.word("kernel");
    const double usual = name == "chi2" ? 1 : 1.0 / columns;
    const auto gamma = float(arguments.word("gamma").empty() ? arguments.real("gamma") : usual);
    if (name == "rbf")
        return {Kernel::Shape::Gaussian, gamma};
    if (name == "laplacian")
        return {Kernel::Shape::Laplacian, gamma};
    if (name == "chi2")
        return {Kernel::Shape::ChiSquared, gamma};
    if (name == "additive_chi2")
        return {Kernel::Shape::AdditiveChiSquared};
    if (name == "sigmoid")
        return {Kernel::Shape::Sigmoid, gamma, 1};
    if (name == "linear" || name == "cosine")
        return {Kernel::Shape::Polynomial};
    return {Kernel::Shape::Polynomial, gamma, 1, 3};
}

Fitted fitNystroem(const Arguments& arguments, const Training& training)
{
    // Below this share of the largest eigenvalue, the kernel's rounding to floats decides the direction.
    constexpr double resolution = 2e-7;
    const Matrix& x = training.x();
    std::vector<Index> rows = Random(training.seed).permutation(x.rows());
    rows.resize(std::min(x.rows(), arguments.integer("n_components")));
    Matrix landmarks = takeRows(x, rows);

    std::vector<FormPtr> parts;
    if (arguments.word("kernel") == "cosine") {
        parts.push_back(normaliseRows(x.columns(), NormaliseRows::Norm::L2));
        landmarks = parts.back()->apply(landmarks, training.stop);
    } else if (arguments.word("kernel").ends_with("chi2")) {
        requireNotNegative(x);
        // A new row may still hold a negative value, and must get an answer.
        parts.push_back(elementwise(x.columns(), Function::Relu));
    }
    const Kernel kernel = nystroemKernel(arguments, x.columns());
    Matrix likeness(landmarks.rows(), landmarks.rows());
    forEachRowBlock(landmarks.rows(), double(landmarks.size()), training.stop, [&](Index first, Index count) {
        kernel.compare(landmarks.view().slice(first, count), transposeOf(landmarks), rowsOf(likeness, first, count));
    });
    const std::vector<double> precise(likeness.values().begin(), likeness.values().end());
    parts.push_back(std::make_shared<KernelMap>(
        kernel, transposed(landmarks), inverseSquareRoot(precise, landmarks.rows(), resolution, training.stop)));
    return {chain(std::move(parts))};
}

Estimate estimateNystroem(const Arguments& arguments, const Shape& shape)
{
    const double count = std::min<double>(arguments.integer("n_components"), shape.rows);
    const double perTerm = arguments.word("kernel").ends_with("chi2") ? 0.15 : 0.03;
    const double perRow = 15 + (count + 8) * (1 + perTerm * shape.columns + 0.03 * count);
    return {.fitWork = 3 * shape.rows + count * perRow + spectrumWork(count),
            .applyWorkPerRow = perRow,
            .bytes = 4 * shape.rows + count * (48 * count + 8 * shape.columns),
            .outputColumns = count};
}

/// The random Fourier features of Rahimi and Recht (2007).
Fitted fitFourierFeatures(const Arguments& arguments, const Training& training)
{
    const Index count = arguments.integer("n_components");
    const double deviation = std::sqrt(2 * arguments.real("gamma"));
    Random random(training.seed);
    Matrix frequencies(training.x().columns(), count);
    std::ranges::generate(frequencies.values(), [&] { return float(deviation * random.normal()); });
    std::vector<float> phases(count);
    std::ranges::generate(phases, [&] { return float(random.uniform(0, 2 * std::numbers::pi)); });
    return {chain({affine(std::move(frequencies), std::move(phases)), elementwise(count, Function::Cos),
                   rescale(std::vector<float>(count), std::vector(count, std::sqrt(float(count) / 2)))})};
}

Estimate estimateFourierFeatures(const Arguments& arguments, const Shape& shape)
{
    const double count = arguments.integer("n_components");
    return {.fitWork = 30 * count * (shape.columns + 1),
            .applyWorkPerRow = count * (1.5 + 0.03 * shape.columns),
            .bytes = 4 * count * (shape.columns + shape.rows),
            .outputColumns = count};
}

} // namespace

Operator nystroem()
{
    return {.name = "Nystroem",
            .explanation = Phrase::tr("Describes each row by how much it resembles a few rows picked at random."),
            .parameters = {Parameter::word("kernel",
                                           {"rbf", "cosine", "chi2", "laplacian", "polynomial", "poly", "linear",
                                            "additive_chi2", "sigmoid"},
                                           Phrase::tr("How resemblance is measured.")),
                           Parameter::real("gamma", "None", 0, 1e6,
                                           Phrase::tr("How quickly resemblance changes with distance. None is 1 "
                                                      "divided by the number of columns, or 1 for chi2."))
                               .orWords({"None"}),
                           Parameter::integer("n_components", 100, 1, mostComponents,
                                              Phrase::tr("How many rows to compare with."))},
            .pythonClass = "sklearn.kernel_approximation.Nystroem",
            .estimate = estimateNystroem,
            .fit = fitNystroem};
}

Operator rbfSampler()
{
    return {.name = "RBFSampler",
            .explanation =
                Phrase::tr("Passes the rows through random waves, so that a linear model can follow curves."),
            .parameters = {Parameter::real("gamma", 1.0, 0, 1e6, Phrase::tr("Higher values make shorter waves.")),
                           Parameter::integer("n_components", 100, 1, mostComponents,
                                              Phrase::tr("How many waves, each of which makes a column."))},
            .pythonClass = "sklearn.kernel_approximation.RBFSampler",
            .estimate = estimateFourierFeatures,
            .fit = fitFourierFeatures};
}

} // namespace cambium
