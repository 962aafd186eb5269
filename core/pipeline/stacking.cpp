// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/stacking.h"

#include "core/operators/registry.h"

#include <algorithm>

namespace cambium {
namespace {

bool isStackable(const Pipeline& node)
{
    return !node.values.empty() && node.op->parameters.back().name == outOfFoldParameter;
}

} // namespace

bool stacksOutOfFold(const Pipeline& node)
{
    return isStackable(node) && std::get<bool>(node.values.back());
}

Pipeline withOutOfFoldStacking(Pipeline pipeline)
{
    for (Pipeline* node : pipeline.nodes()) {
        if (isStackable(*node))
            node->values.back() = node != &pipeline;
    }
    return pipeline;
}

std::vector<Fold> stackingFolds(const Targets& targets, Seed seed)
{
    std::vector<Fold> folds = makeFolds(targets, stackingFoldCount, seed);
    for (Fold& fold : folds) {
        std::vector<Index> sizes = targets.take(fold.training).classSizes();
        for (Index row = 0; row < targets.rows(); ++row) {
            if (sizes[targets.labels[row]]++ == 0) {
                fold.training.push_back(row);
                std::erase(fold.validation, row);
            }
        }
        std::ranges::sort(fold.training);
    }
    return folds;
}

} // namespace cambium
