// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/class_weights.h"

namespace cambium {

Parameter classWeightParameter()
{
    return Parameter::word("class_weight", {"None", "balanced"},
                           Phrase::tr("With balanced, a rare class counts as much as a common one."));
}

std::vector<double> classWeightsFrom(const Arguments& arguments, const Targets& targets)
{
    const bool isBalanced = arguments.word("class_weight") == "balanced";
    std::vector<double> weights;
    for (const Index size : targets.classSizes())
        weights.push_back(isBalanced ? targets.rows() / (double(targets.classCount) * size) : 1);
    return weights;
}

} // namespace cambium
