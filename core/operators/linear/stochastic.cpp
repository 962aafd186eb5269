// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/linear/linear.h"

#include "core/base/kernels/descent.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/linear/one_vs_rest.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/moments.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace cambium {
namespace {

RowLoss rowLossNamed(std::string_view name)
{
    return name == "hinge"            ? RowLoss::Hinge
           : name == "perceptron"     ? RowLoss::Perceptron
           : name == "squared_hinge"  ? RowLoss::SquaredHinge
           : name == "modified_huber" ? RowLoss::ModifiedHuber
                                      : RowLoss::Logistic;
}

/// Overwrites the margins.
double summedLoss(RowLoss loss, std::span<float> margins)
{
    if (loss == RowLoss::Logistic) {
        applyFunction(Function::Softplus, margins, -1);
    } else {
        for (float& margin : margins)
            margin = float(loss != RowLoss::Perceptron) - margin;
        applyFunction(Function::Relu, margins);
    }
    const double squaredUpTo = loss == RowLoss::SquaredHinge ? FLT_MAX : loss == RowLoss::ModifiedHuber ? 2 : 0;
    double sum = 0;
    for (const double shortfall : margins) {
        const double squared = std::min(shortfall, squaredUpTo);
        sum += squaredUpTo > 0 ? squared * (2 * shortfall - squared) : shortfall;
    }
    return sum;
}

/// The size of step t, counting from 0, is `scale / (t + delay) ^ power`.
struct Schedule
{
    double scale;
    double delay = 1;
    double power = 0;

    void fill(std::span<float> rates, double firstStep) const
    {
        double rate = 0;
        double time = firstStep + delay;
        for (float& entry : rates) {
            // Later on, a ratio takes each rate to the next, to eight digits and at a tenth of a power's cost.
            const bool follows = &entry != rates.data() && time > 300 * power;
            rate = follows ? rate * ((2 * time - 1 - power) / (2 * time - 1 + power)) : scale / std::pow(time, power);
            entry = rate < 1e-30 ? 0 : float(rate);
            ++time;
        }
    }
};

Schedule scheduleOf(const Arguments& arguments)
{
    const double alpha = arguments.real("alpha");
    if (arguments.word("learning_rate") == "optimal")
        return {1 / alpha, std::pow(alpha, -0.75), 1};
    return {arguments.real("eta0"), 1, arguments.word("learning_rate") == "invscaling" ? arguments.real("power_t") : 0};
}

/// Steps that are too long make the squared hinge diverge. scikit-learn's cap on its slope keeps the margins within a
/// double; with large values it takes a lower one to keep them within a float.
float steepestSlope(const Training& training)
{
    const Moments& moments = columnMoments(training);
    double squares = 1;
    for (std::size_t column = 0; column < moments.means.size(); ++column)
        squares += moments.rows * (moments.variances[column] + std::pow(moments.means[column], 2));
    return float(std::min(1e12, 1e34 / squares));
}

Plane descendToPlane(const Arguments& arguments, const Training& training, MatrixView padded, Label positive)
{
    constexpr int patience = 5;
    const Index rows = padded.rows();
    const std::vector<float> signs = signsFor(training.targets, positive);
    Random random(deriveSeed(training.seed, positive));
    std::vector<Index> order = random.permutation(rows);
    std::vector<float> rates(rows);
    std::vector<float> margins(rows);
    const double l1Penalty = arguments.real("alpha") * arguments.real("l1_ratio");
    const Epoch epoch{padded,
                      signs,
                      order,
                      rates,
                      rowLossNamed(arguments.word("loss")),
                      float(l1Penalty),
                      float(arguments.real("alpha") - l1Penalty),
                      arguments.flag("fit_intercept"),
                      steepestSlope(training)};
    const double tolerance = arguments.real("tol");
    Schedule schedule = scheduleOf(arguments);
    Matrix plane(3, padded.columns(), 0);
    float intercept = 0;
    double best = DBL_MAX;
    for (int pass = 0, passes = arguments.integer("max_iter"), stalled = 0; pass < passes; ++pass) {
        throwIfStopped(training.stop);
        if (schedule.power > 0)
            schedule.fill(rates, double(pass) * rows);
        else
            std::ranges::fill(rates, float(schedule.scale));
        const double penalty = descend(epoch, plane, intercept, margins);
        const double objective = (penalty + summedLoss(epoch.loss, margins)) / rows;
        stalled = objective <= best - tolerance ? 0 : stalled + 1;
        best = std::min(best, objective);
        if (stalled == patience) {
            if (arguments.word("learning_rate") != "adaptive" || schedule.scale <= 1e-6)
                break;
            schedule.scale /= 5;
            stalled = 0;
        }
        random.shuffle(order);
    }
    Plane found(plane.data(), plane.data() + training.x().columns());
    found.push_back(intercept);
    return found;
}

Fitted fitStochastic(const Arguments& arguments, const Training& training)
{
    const Matrix& x = training.x();
    const Index classes = training.targets.classCount;
    const Matrix padding(x.rows(), paddedLength(x.columns()) - x.columns(), 0);
    const Matrix padded = joinColumns(std::vector<MatrixView>{x, padding});
    const FormPtr margins = oneVsRestMargins(
        training, [&](Label positive) { return descendToPlane(arguments, training, padded, positive); });
    checkedFinite(margins->apply(x, training.stop));
    if (arguments.word("loss") == "log_loss")
        return {chain({margins, logisticShares(classes)})};
    if (arguments.word("loss") != "modified_huber")
        return {.form = margins, .givesMargins = true};
    // Belief rises from 0 to 1 as the plane's margin goes from -1 to 1, of which each of two classes has half.
    const float reach = classes == 2 ? 0.5F : 1;
    const FormPtr belief = chain(
        {rescale(std::vector(classes, -reach), std::vector(classes, 2 * reach)), elementwise(classes, Function::Clip)});
    return {chain({margins, sharesOfBelief(belief)})};
}

Estimate estimateStochastic(const Arguments& arguments, const Shape& shape)
{
    const double passes = std::min(50, arguments.integer("max_iter"));
    return linearEstimate(shape, planeCount(shape) * passes * shape.rows * (25 + 0.2 * shape.columns),
                          8 * shape.rows * (shape.columns + 12));
}

std::optional<Phrase> stochasticConflict(const Arguments& arguments)
{
    if (arguments.word("learning_rate") == "optimal" && arguments.real("alpha") == 0)
        return Phrase::tr("learning_rate=optimal needs an alpha above 0.");
    return std::nullopt;
}

} // namespace

Operator stochasticGradient()
{
    return {
        .name = "SGD",
        .kind = OperatorKind::Classifier,
        .explanation = Phrase::tr("Learns a flat boundary by nudging it for one row at a time."),
        .parameters =
            {Parameter::word("loss", {"hinge", "log_loss", "modified_huber", "squared_hinge", "perceptron"},
                             Phrase::tr("What a row near the boundary or beyond it costs.")),
             Parameter::real("alpha", 1e-4, 0, 1e3, Phrase::tr("How strongly large weights are held back.")),
             Parameter::word("learning_rate", {"optimal", "constant", "invscaling", "adaptive"},
                             Phrase::tr("How the steps shrink: as alpha suggests, never, as power_t says, or whenever "
                                        "progress stalls.")),
             Parameter::flag("fit_intercept", true, Phrase::tr("Let the boundary move away from zero.")),
             Parameter::real("l1_ratio", 0.15, 0, 1,
                             Phrase::tr("The share of alpha that goes to setting weak columns' weights to zero.")),
             Parameter::real("eta0", 0.01, 1e-9, 1e3, Phrase::tr("The first step's size, unless the rate is optimal.")),
             Parameter::real("power_t", 0.5, 0, 100, Phrase::tr("How fast the steps shrink under invscaling.")),
             Parameter::real("tol", 1e-3, 0, 1, Phrase::tr("It stops after five passes that gain less than this.")),
             Parameter::integer("max_iter", 1000, 1, 100000, Phrase::tr("The most passes over the rows."))},
        .pythonClass = "sklearn.linear_model.SGDClassifier",
        .conflict = stochasticConflict,
        .estimate = estimateStochastic,
        .fit = fitStochastic};
}

} // namespace cambium
