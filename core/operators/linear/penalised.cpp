// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/linear/linear.h"

#include "core/model/forms/structure.h"
#include "core/operators/linear/solvers.h"

namespace cambium {
namespace {

Parameter penaltyParameter()
{
    return Parameter::word("penalty", {"l2", "l1"},
                           Phrase::tr("l2 keeps all weights small; l1 sets those of weak columns to zero."));
}

Parameter costParameter()
{
    return Parameter::real("C", 1.0, 1e-6, 1e6, Phrase::tr("Higher values follow the training rows more closely."));
}

FormPtr penalisedMargins(const Arguments& arguments, const Training& training, MarginLoss::Kind kind,
                         SolverLimits limits)
{
    const auto solve = arguments.word("penalty") == "l1" ? solveWithL1Penalty : solveWithL2Penalty;
    return oneVsRestMargins(training, [&](Label positive) {
        return solve(MarginLoss(training, kind, arguments.real("C"), positive), limits);
    });
}

Estimate estimatePenalised(const Arguments& arguments, const Shape& shape)
{
    return arguments.word("penalty") == "l1" ? estimateWithL1Penalty(shape, arguments.real("C"))
                                             : estimateWithL2Penalty(shape);
}

Fitted fitLogistic(const Arguments& arguments, const Training& training)
{
    return {chain({penalisedMargins(arguments, training, MarginLoss::Kind::Logistic, {}),
                   logisticShares(training.targets.classCount)})};
}

SolverLimits limitsOf(const Arguments& arguments)
{
    return {arguments.real("tol"), arguments.integer("max_iter")};
}

Fitted fitLinearSvc(const Arguments& arguments, const Training& training)
{
    return {.form = arguments.word("loss") == "hinge"
                        ? hingeMargins(training, arguments.real("C"), limitsOf(arguments))
                        : penalisedMargins(arguments, training, MarginLoss::Kind::SquaredHinge, limitsOf(arguments)),
            .givesMargins = true};
}

Estimate estimateLinearSvc(const Arguments& arguments, const Shape& shape)
{
    return arguments.word("loss") == "hinge" ? estimateHinge(shape, limitsOf(arguments))
                                             : estimatePenalised(arguments, shape);
}

std::optional<Phrase> linearSvcConflict(const Arguments& arguments)
{
    if (arguments.word("penalty") == "l1" && arguments.word("loss") == "hinge")
        return Phrase::tr("penalty=l1 works only with loss=squared_hinge.");
    return std::nullopt;
}

} // namespace

Operator logisticRegression()
{
    return {.name = "LogisticRegression",
            .kind = OperatorKind::Classifier,
            .explanation = Phrase::tr("Turns a weighted sum of the columns into each class's probability."),
            .parameters = {penaltyParameter(), costParameter()},
            .pythonClass = "sklearn.linear_model.LogisticRegression",
            .estimate = estimatePenalised,
            .fit = fitLogistic};
}

Operator linearSvc()
{
    return {.name = "LinearSVC",
            .kind = OperatorKind::Classifier,
            .explanation = Phrase::tr("Draws the flat boundary that leaves the widest gap between the classes."),
            .parameters = {penaltyParameter(),
                           Parameter::word("loss", {"squared_hinge", "hinge"},
                                           Phrase::tr("A row inside the gap costs the square of its depth, or its "
                                                      "depth.")),
                           Parameter::real("tol", 1e-4, 1e-8, 1, Phrase::tr("Higher values stop sooner.")),
                           costParameter(),
                           Parameter::integer("max_iter", 1000, 1, 100000, Phrase::tr("The most steps to take."))},
            .pythonClass = "sklearn.svm.LinearSVC",
            .conflict = linearSvcConflict,
            .estimate = estimateLinearSvc,
            .fit = fitLinearSvc};
}

} // namespace cambium
