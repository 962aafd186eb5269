// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/similarity/similarity.h"

#include "core/base/parallel.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/class_weights.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/moments.h"
#include "core/operators/similarity/kernel_dual.h"

#include <cmath>
#include <numeric>

namespace cambium {
namespace {

/// Two classes, and the boundary whose positive side is the first's.
struct Duel
{
    Label first = 0;
    Label second = 0;
    std::vector<Index> rows;
    KernelBoundary boundary;
};

double gammaOf(const Arguments& arguments, const Training& training)
{
    const double columns = training.x().columns();
    if (arguments.word("gamma") != "scale")
        return arguments.word("gamma") == "auto" ? 1 / columns : arguments.real("gamma");
    // scikit-learn takes the variance of all the values together.
    const Moments& moments = columnMoments(training);
    const double mean = std::accumulate(moments.means.begin(), moments.means.end(), 0.0) / columns;
    double spread = 0;
    for (std::size_t column = 0; column < moments.means.size(); ++column)
        spread += moments.variances[column] + std::pow(moments.means[column] - mean, 2);
    return spread > 0 ? 1 / spread : 1;
}

std::vector<Duel> fightDuels(const Training& training, const Kernel& kernel, double cost,
                             std::span<const double> classWeights)
{
    const std::vector<std::vector<Index>> members = rowsByClass(training.targets);
    std::vector<Duel> duels;
    for (Label first = 0; first < training.targets.classCount; ++first) {
        for (Label second = first + 1; second < training.targets.classCount; ++second)
            duels.push_back({first, second});
    }
    parallelFor(Index(duels.size()), [&](Index at) {
        Duel& duel = duels[at];
        duel.rows = members[duel.first];
        duel.rows.insert(duel.rows.end(), members[duel.second].begin(), members[duel.second].end());
        duel.boundary =
            solveKernelDual(takeRows(training.x(), duel.rows), Index(members[duel.first].size()), kernel,
                            cost * classWeights[duel.first], cost * classWeights[duel.second], training.stop);
    });
    return duels;
}

/// Each duel's margin. The duels share their comparisons with the rows that support any of them.
FormPtr duelMargins(const std::vector<Duel>& duels, MatrixView x, const Kernel& kernel)
{
    std::vector<Index> supporters;
    std::vector<Index> places(x.rows(), -1);
    for (const Duel& duel : duels) {
        for (std::size_t at = 0; at < duel.rows.size(); ++at) {
            if (const Index row = duel.rows[at]; duel.boundary.coefficients[at] != 0 && places[row] < 0) {
                places[row] = Index(supporters.size());
                supporters.push_back(row);
            }
        }
    }
    if (supporters.empty())
        throwOverflow();
    Matrix weights(Index(supporters.size()), Index(duels.size()), 0);
    std::vector<float> offsets;
    for (const Duel& duel : duels) {
        for (std::size_t at = 0; at < duel.rows.size(); ++at) {
            if (const Index place = places[duel.rows[at]]; place >= 0)
                weights(place, Index(offsets.size())) = float(duel.boundary.coefficients[at]);
        }
        offsets.push_back(checkedFloat(-duel.boundary.intercept));
    }
    return chain({std::make_shared<KernelMap>(kernel, transposed(takeRows(x, supporters)), std::move(weights)),
                  subtract(std::move(offsets))});
}

/// A class's margin is the duels that it won. How clearly it won them adds less than half a win, to break ties.
FormPtr tally(const std::vector<Duel>& duels, Index classes)
{
    if (classes == 2)
        return affine(Matrix{{0.5F, -0.5F}});
    const auto count = Index(duels.size());
    Matrix weights(2 * count, classes, 0);
    std::vector<float> bias(classes);
    for (Index at = 0; at < count; ++at) {
        for (const auto& [row, weight] : {std::pair(at, 1.0F), std::pair(count + at, 0.5F / float(classes))}) {
            weights(row, duels[at].first) = weight;
            weights(row, duels[at].second) = -weight;
        }
        ++bias[duels[at].second];
    }
    return chain({concatenate({elementwise(count, Function::Step), elementwise(count, Function::Tanh)}),
                  affine(std::move(weights), std::move(bias))});
}

/// A class's margin is the log of its chance to win all its duels, if each is won by the logistic curve of its margin.
FormPtr weighDuels(const std::vector<Duel>& duels, Index classes)
{
    // A row at the edge of the gap then wins 95% of the time.
    constexpr float steepness = 3;
    const auto count = Index(duels.size());
    const auto defeatOf = [&](float side) {
        return chain({rescale(std::vector<float>(count), std::vector<float>(count, -side / steepness)),
                      elementwise(count, Function::Softplus)});
    };
    Matrix weights(2 * count, classes, 0);
    for (Index at = 0; at < count; ++at)
        weights(at, duels[at].first) = weights(count + at, duels[at].second) = -1;
    return chain({concatenate({defeatOf(1), defeatOf(-1)}), affine(std::move(weights))});
}

Fitted fitKernelSvm(const Arguments& arguments, const Training& training)
{
    const Kernel kernel{arguments.word("kernel") == "rbf" ? Kernel::Shape::Gaussian : Kernel::Shape::Polynomial,
                        checkedFloat(arguments.real("gamma_factor") * gammaOf(arguments, training)),
                        float(arguments.real("coef0")), arguments.integer("degree")};
    const std::vector<Duel> duels =
        fightDuels(training, kernel, arguments.real("C"), classWeightsFrom(arguments, training.targets));
    const auto decide = arguments.word("decision") == "votes" ? tally : weighDuels;
    return {.form = chain({duelMargins(duels, training.x(), kernel), decide(duels, training.targets.classCount)}),
            .givesMargins = true};
}

Estimate estimateKernelSvm(const Arguments& arguments, const Shape& shape)
{
    const double duels = shape.classes * (shape.classes - 1) / 2;
    const double rows = 2 * shape.rows / shape.classes;
    // About half the rows become supporters. A high cost makes the solver return to each many times.
    const double steps = rows * std::min(0.5 + 0.3 * std::pow(arguments.real("C"), 0.7), 50.0);
    const double remembered = std::min(4 * rows * rows, kernelCacheBytes);
    const double rowsComputed = rows / 2 + steps * std::max(0.0, 1 - remembered / (2 * rows * rows));
    return {.fitWork = duels * (steps * (60 + 0.4 * rows) + rowsComputed * (200 + rows * (1.5 + 0.08 * shape.columns))),
            .applyWorkPerRow = 30 + shape.rows / 2 * (0.6 + 0.03 * (shape.columns + duels)),
            .bytes = remembered + shape.rows * (16 * shape.columns + 8 * duels + 12 * shape.classes + 100)};
}

} // namespace

Operator kernelSvm()
{
    return {
        .name = "KernelSVM",
        .kind = OperatorKind::Classifier,
        .explanation = Phrase::tr("Draws a curved boundary that leaves the widest gap between each pair of classes."),
        .parameters =
            {Parameter::real("C", 1.0, 1e-6, 1e6, Phrase::tr("Higher values follow the training rows more closely.")),
             Parameter::word("kernel", {"rbf", "poly"},
                             Phrase::tr("rbf builds the boundary from bumps around rows; poly from a polynomial.")),
             Parameter::integer("degree", 3, 1, Kernel::highestDegree, Phrase::tr("The polynomial's degree.")),
             Parameter::real("gamma", "scale", 0, 1e6,
                             Phrase::tr("Higher values bend the boundary more. auto is 1 divided by the number of "
                                        "columns; scale also divides by the variance of the values."))
                 .orWords({"scale", "auto"}),
             Parameter::real("coef0", 0.0, 0, 1e3, Phrase::tr("Higher values favour the polynomial's lower powers.")),
             classWeightParameter(),
             Parameter::real("gamma_factor", 1.0, 1e-6, 1e6,
                             Phrase::tr("Multiplies gamma. scikit-learn has no such setting.")),
             Parameter::word("decision", {"votes", "margins"},
                             Phrase::tr("Count the pairs that a class wins, as scikit-learn does, or weigh how clearly "
                                        "it wins them, which gives better probabilities."))},
        .pythonClass = "sklearn.svm.SVC",
        .estimate = estimateKernelSvm,
        .fit = fitKernelSvm};
}

} // namespace cambium
