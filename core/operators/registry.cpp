// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/registry.h"

#include "core/operators/bayes/bayes.h"
#include "core/operators/columns/columns.h"
#include "core/operators/filters/filters.h"
#include "core/operators/linear/linear.h"
#include "core/operators/network/network.h"
#include "core/operators/projections/projections.h"
#include "core/operators/similarity/similarity.h"
#include "core/operators/trees/operators.h"
#include "core/operators/wrappers/wrappers.h"

#include <algorithm>

namespace cambium {
namespace {

/// Gives every classifier the parameter that says how it is stacked.
std::vector<Operator> stackable(std::vector<Operator> operators)
{
    for (Operator& op : operators) {
        if (op.kind == OperatorKind::Classifier)
            op.parameters.push_back(Parameter::flag(
                outOfFoldParameter, false,
                Phrase::tr("When it is stacked, the next step learns from its answers for rows that it did not see.")));
    }
    return operators;
}

} // namespace

const std::vector<Operator>& registeredOperators()
{
    static const std::vector<Operator> operators = stackable({
        // Trees
        decisionTree(),
        randomForest(),
        extraTrees(),
        bagging(),
        gradientBoosting(),
        newtonBoosting(),
        adaBoost(),
        recursiveElimination(),
        selectFromModel(),
        // Bayes' rule
        baseline(),
        gaussianNb(),
        bernoulliNb(),
        multinomialNb(),
        linearDiscriminant(),
        quadraticDiscriminant(),
        // Planes and networks
        logisticRegression(),
        linearSvc(),
        stochasticGradient(),
        multilayerPerceptron(),
        deepNetwork(),
        // Similarity
        kNeighbors(),
        kernelSvm(),
        nystroem(),
        rbfSampler(),
        // Columns
        standardScaler(),
        minMaxScaler(),
        maxAbsScaler(),
        robustScaler(),
        softScaler(),
        quantileTransformer(),
        normalizer(),
        binarizer(),
        polynomialFeatures(),
        zeroCount(),
        oneHotEncoder(),
        // Projections
        principalComponents(),
        fastIca(),
        featureAgglomeration(),
        // Filters
        varianceThreshold(),
        selectFwe(),
        selectPercentile(),
        selectKBest(),
        // Wrappers
        selectByEvolution(),
        selectBySelfAdaptiveEvolution(),
        selectByParticleSwarm(),
        selectByGreyWolves(),
        selectByBats(),
    });
    return operators;
}

const Operator* findOperator(std::string_view name)
{
    const std::vector<Operator>& operators = registeredOperators();
    const auto found = std::ranges::find(operators, name, &Operator::name);
    return found == operators.end() ? nullptr : &*found;
}

} // namespace cambium
