// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/tree_ensemble.h"

#include <algorithm>

namespace cambium {

TreeEnsemble::TreeEnsemble(Index inputColumns, std::vector<Tree> trees, std::vector<float> base, float divisor)
    : m_inputColumns(inputColumns), m_trees(std::move(trees)), m_base(std::move(base)), m_divisor(divisor)
{
    requireWellFormed(inputColumns > 0 && !m_trees.empty() && divisor > 0);
    for (const Tree& tree : m_trees) {
        requireWellFormed(tree.firstOutput() <= Index(m_base.size()) - tree.width());
        for (const Tree::Node& node : tree.nodes())
            requireWellFormed(node.column >= 0 && node.column < inputColumns);
    }
}

FormPtr TreeEnsemble::load(const FormRecord& record)
{
    const std::vector<Index>& nodeCounts = record.integers("node_counts");
    const std::vector<Index>& valueCounts = record.integers("value_counts");
    const std::vector<Index>& firstOutputs = record.integers("first_outputs");
    const std::vector<Index>& widths = record.integers("widths");
    const std::vector<float>& thresholds = record.reals("thresholds");
    const std::vector<Index>& columns = record.integers("columns");
    const std::vector<Index>& lefts = record.integers("lefts");
    const std::vector<Index>& details = record.integers("details");
    std::span<const float> values = record.reals("values");
    requireWellFormed(valueCounts.size() == nodeCounts.size() && firstOutputs.size() == nodeCounts.size() &&
                      widths.size() == nodeCounts.size() && columns.size() == thresholds.size() &&
                      lefts.size() == thresholds.size() && details.size() == thresholds.size());

    std::vector<Tree> trees;
    std::size_t next = 0;
    for (std::size_t tree = 0; tree < nodeCounts.size(); ++tree) {
        // A negative count becomes too large to pass.
        requireWellFormed(std::size_t(nodeCounts[tree]) <= thresholds.size() - next &&
                          std::size_t(valueCounts[tree]) <= values.size());
        std::vector<Tree::Node> nodes(nodeCounts[tree]);
        for (Tree::Node& node : nodes) {
            node = {thresholds[next], columns[next], lefts[next], details[next]};
            ++next;
        }
        trees.emplace_back(std::move(nodes), std::vector(values.begin(), values.begin() + valueCounts[tree]),
                           firstOutputs[tree], widths[tree]);
        values = values.subspan(valueCounts[tree]);
    }
    requireWellFormed(next == thresholds.size() && values.empty());
    return std::make_shared<TreeEnsemble>(record.integer("inputs"), std::move(trees), record.reals("base"),
                                          record.real("divisor"));
}

Matrix TreeEnsemble::apply(MatrixView input, const StopToken& stop) const
{
    Matrix output(input.rows(), outputColumns());
    for (Index row = 0; row < output.rows(); ++row)
        std::ranges::copy(m_base, output.row(row).begin());
    const auto smallTrees = std::size_t(std::ranges::count_if(m_trees, &Tree::isSmall));
    // A block of rows stays in the cache while small trees pass over it. Deep trees cost more to fetch than rows do.
    const Index cellsPerBlock = 2 * smallTrees > m_trees.size() ? 1 << 16 : 1 << 20;
    const Index blockRows = std::max(1, cellsPerBlock / TreeRows::bandRows / m_inputColumns) * TreeRows::bandRows;
    for (Index first = 0; first < input.rows(); first += blockRows) {
        const TreeRows block(input.slice(first, std::min(blockRows, input.rows() - first)), smallTrees);
        for (const Tree& tree : m_trees) {
            throwIfStopped(stop);
            tree.addLeaves(block, &output(first, tree.firstOutput()), output.columns());
        }
    }
    for (float& value : output.values())
        value /= m_divisor;
    return output;
}

FormRecord TreeEnsemble::record() const
{
    FormRecord record{.kind = kind,
                      .realArrays = {{"base", m_base}, {"divisor", {m_divisor}}},
                      .integerArrays = {{"inputs", {m_inputColumns}}}};
    std::vector<float>& thresholds = record.realArrays["thresholds"];
    std::vector<float>& values = record.realArrays["values"];
    std::vector<Index>& columns = record.integerArrays["columns"];
    std::vector<Index>& lefts = record.integerArrays["lefts"];
    std::vector<Index>& details = record.integerArrays["details"];
    for (const Tree& tree : m_trees) {
        record.integerArrays["node_counts"].push_back(Index(tree.nodes().size()));
        record.integerArrays["value_counts"].push_back(Index(tree.values().size()));
        record.integerArrays["first_outputs"].push_back(tree.firstOutput());
        record.integerArrays["widths"].push_back(tree.width());
        values.insert(values.end(), tree.values().begin(), tree.values().end());
        for (const Tree::Node& node : tree.nodes()) {
            thresholds.push_back(node.threshold);
            columns.push_back(node.column);
            lefts.push_back(node.left);
            details.push_back(node.detail);
        }
    }
    return record;
}

std::size_t TreeEnsemble::bytes() const
{
    std::size_t bytes = 0;
    for (const Tree& tree : m_trees)
        bytes += sizeof(Tree) + tree.nodes().size() * sizeof(Tree::Node) + tree.values().size() * sizeof(float);
    return bytes;
}

} // namespace cambium
