// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/pipeline.h"

namespace cambium {
namespace {

template <class Node>
void collectNodes(Node& node, std::vector<Node*>& nodes)
{
    nodes.push_back(&node);
    for (Node& input : node.inputs)
        collectNodes(input, nodes);
}

} // namespace

const Operator& dataOperator()
{
    static const Operator data{
        .name = "data",
        .kind = OperatorKind::Source,
        .explanation = Phrase::tr("Your table, with gaps filled and a yes-or-no column for each category.")};
    return data;
}

const Operator& unionOperator()
{
    static const Operator combiner{.name = "Union",
                                   .kind = OperatorKind::Combiner,
                                   .explanation = Phrase::tr("Puts the columns of two branches side by side.")};
    return combiner;
}

Pipeline::Pipeline(const Operator& step, std::vector<Pipeline> sources) : op(&step), inputs(std::move(sources))
{
    for (const Parameter& parameter : step.parameters)
        values.push_back(parameter.defaultValue);
}

std::vector<const Pipeline*> Pipeline::nodes() const
{
    std::vector<const Pipeline*> nodes;
    collectNodes(*this, nodes);
    return nodes;
}

std::vector<Pipeline*> Pipeline::nodes()
{
    std::vector<Pipeline*> nodes;
    collectNodes(*this, nodes);
    return nodes;
}

int Pipeline::complexity() const
{
    int steps = op->fit ? 1 : 0;
    for (const Pipeline& input : inputs)
        steps += input.complexity();
    return steps;
}

bool Pipeline::operator==(const Pipeline& other) const
{
    return op == other.op && values == other.values && inputs == other.inputs;
}

} // namespace cambium
