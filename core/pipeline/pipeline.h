// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"

namespace cambium {

/// The leaf `data`, and the node that puts two branches' columns side by side.
const Operator& dataOperator();
const Operator& unionOperator();

/// A recipe: an operator, its values, and the pipelines that feed it. Data flows from the leaves to the root.
struct Pipeline
{
    /// The leaf.
    Pipeline() = default;
    /// `step` with its default values.
    Pipeline(const Operator& step, std::vector<Pipeline> sources);

    const Operator* op = &dataOperator();
    /// One for each of the operator's parameters.
    std::vector<Value> values;
    std::vector<Pipeline> inputs;

    bool isLeaf() const { return inputs.empty(); }
    Arguments arguments() const { return {op->parameters, values}; }
    /// Why this node's values cannot go together, if they cannot.
    std::optional<Phrase> conflict() const { return op->conflict ? op->conflict(arguments()) : std::nullopt; }

    /// Every node, leaves included, each before its inputs. Events name a node by its position here.
    std::vector<const Pipeline*> nodes() const;
    std::vector<Pipeline*> nodes();

    /// The number of steps other than Union, which the search keeps low.
    int complexity() const;

    bool operator==(const Pipeline& other) const;
};

} // namespace cambium
