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

const std::vector<Operator>& registeredOperators()
{
    static const std::vector<Operator> operators = {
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
    };
    return operators;
}

const Operator* findOperator(std::string_view name)
{
    const std::vector<Operator>& operators = registeredOperators();
    const auto found = std::ranges::find(operators, name, &Operator::name);
    return found == operators.end() ? nullptr : &*found;
}

} // namespace cambium
