// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/registry.h"

#include "core/operators/trees/operators.h"

#include <algorithm>

namespace cambium {

const std::vector<Operator>& registeredOperators()
{
    static const std::vector<Operator> operators = {
        // Trees
        decisionTree(),   randomForest(), extraTrees(),           bagging(),         gradientBoosting(),
        newtonBoosting(), adaBoost(),     recursiveElimination(), selectFromModel(),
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
