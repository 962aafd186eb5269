// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/sequence.h"
#include "core/operators/trees/operators.h"

#include "core/model/forms/structure.h"
#include "core/operators/trees/grower.h"
#include "core/operators/trees/settings.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

using namespace trees;

std::vector<Parameter> withRankerParameters(Parameter own)
{
    return {std::move(own), treeCountParameter(100), criterionParameter(), maxFeaturesParameter("sqrt")};
}

Forest rankerFor(const Arguments& arguments, const Shape& shape)
{
    return {.rules = {.criterion = criterionFrom(arguments),
                      .channels = Index(shape.classes),
                      .randomCuts = true,
                      .columnShare = columnShareFrom(arguments, shape.columns)},
            .trees = arguments.integer("n_estimators")};
}

Estimate estimateOfRanking(const Arguments& arguments, const Shape& shape, double rounds, double outputColumns)
{
    const Estimate forest = estimateFor(rankerFor(arguments, shape), shape);
    return {rounds * forest.fitWork, outputColumns, forest.bytes, outputColumns};
}

Index columnsKept(double columns)
{
    return std::max(1, Index(columns / 2));
}

Index columnsDroppedPerRound(const Arguments& arguments, double columns)
{
    const double step = arguments.real("step");
    return std::max(1, Index(step < 1 ? step * columns : step));
}

Fitted eliminate(const Arguments& arguments, const Training& training)
{
    Shape shape = shapeOf(training);
    const Index wanted = columnsKept(shape.columns);
    const Index step = columnsDroppedPerRound(arguments, shape.columns);
    std::vector<Index> kept = sequenceOf(training.x().columns());
    while (Index(kept.size()) > wanted) {
        shape.columns = double(kept.size());
        const std::vector<double> importances = rankerFor(arguments, shape).importances(training, kept);
        std::ranges::stable_sort(kept, {}, [&](Index column) { return importances[column]; });
        kept.erase(kept.begin(), kept.begin() + std::min(step, Index(kept.size()) - wanted));
        std::ranges::sort(kept);
    }
    return {std::make_shared<SelectColumns>(training.x().columns(), std::move(kept))};
}

Fitted keepImportant(const Arguments& arguments, const Training& training)
{
    std::vector<Index> kept = sequenceOf(training.x().columns());
    const double threshold =
        arguments.word("threshold").empty() ? arguments.real("threshold") : 1 / double(kept.size());
    // No importance is below zero, so that threshold needs no trees.
    if (threshold > 0) {
        const std::vector<double> importances = rankerFor(arguments, shapeOf(training)).importances(training, kept);
        std::erase_if(kept, [&](Index column) { return importances[column] < threshold; });
    }
    return {std::make_shared<SelectColumns>(training.x().columns(), std::move(kept))};
}

} // namespace

Operator recursiveElimination()
{
    return {.name = "RFE",
            .kind = OperatorKind::Selector,
            .explanation =
                Phrase::tr("Drops the columns that a forest finds least useful, round by round, until half remain."),
            .parameters = withRankerParameters(Parameter::real(
                "step", 1.0, 1e-6, 1e6,
                Phrase::tr("The share of the columns to drop in each round or, from 1 up, their number."))),
            .pythonClass = "sklearn.feature_selection.RFE",
            .estimate =
                [](const Arguments& arguments, const Shape& shape) {
                    const double kept = columnsKept(shape.columns);
                    const double rounds =
                        std::ceil((shape.columns - kept) / columnsDroppedPerRound(arguments, shape.columns));
                    return estimateOfRanking(arguments, shape, std::max(rounds, 1.0), kept);
                },
            .fit = eliminate};
}

Operator selectFromModel()
{
    return {.name = "SelectFromModel",
            .kind = OperatorKind::Selector,
            .explanation = Phrase::tr("Keeps the columns that a forest finds important enough."),
            .parameters = withRankerParameters(
                Parameter::real("threshold", "mean", 0, 1,
                                Phrase::tr("The least share of the total importance that a column needs."))
                    .orWords({"mean"})),
            .pythonClass = "sklearn.feature_selection.SelectFromModel",
            .estimate = [](const Arguments& arguments,
                           const Shape& shape) { return estimateOfRanking(arguments, shape, 1, shape.columns); },
            .fit = keepImportant};
}

} // namespace cambium
