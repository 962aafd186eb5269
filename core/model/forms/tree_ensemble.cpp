// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/tree_ensemble.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cambium {
namespace {

/// Rows that go down a tree together, a level at a time, so that one's loads overlap the others'.
constexpr Index walkersAtOnce = 256;

/// A row on its way down a tree.
struct Walker
{
    const float* cells;
    std::uint32_t node;
    std::uint32_t row;
};

/// Moves each walker `steps` levels down, with no branch that depends on the data.
template <bool Gaps>
void descend(const Tree::Node* nodes, std::span<Walker> walkers, Index steps)
{
    for (Index step = 0; step < steps; ++step) {
#pragma GCC unroll 4
        for (Walker& walker : walkers) {
            const Tree::Node& node = nodes[walker.node];
            const float value = walker.cells[std::uint32_t(node.column)];
            bool right = value > node.threshold;
            if constexpr (Gaps)
                right = right || (std::isnan(value) && node.left != Index(walker.node) && node.detail != 0);
            walker.node = std::uint32_t(node.left) + std::uint32_t(right);
        }
    }
}

/// Sets `leaves[r].node` to the leaf of row r.
template <bool Gaps>
void findLeaves(const Tree::Node* nodes, Index depth, MatrixView rows, Walker* leaves)
{
    // In a deep tree most rows arrive early, so those that have are dropped every few levels.
    constexpr Index firstSteps = 10;
    constexpr Index laterSteps = 4;
    for (Index row = 0; row < rows.rows(); ++row)
        leaves[row] = {rows.row(row).data(), 0, std::uint32_t(row)};
    std::span<Walker> walkers(leaves, rows.rows());
    descend<Gaps>(nodes, walkers, std::min(depth, firstSteps));

    std::array<Walker, walkersAtOnce> underway;
    while (depth > firstSteps && !walkers.empty()) {
        // Two loops, as one would make each turn's loads wait for the stores of the turn before.
        std::array<std::uint8_t, walkersAtOnce> goesOn;
        for (std::size_t index = 0; index < walkers.size(); ++index)
            goesOn[index] = nodes[walkers[index].node].left != Index(walkers[index].node);
        std::size_t kept = 0;
        for (std::size_t index = 0; index < walkers.size(); ++index) {
            const Walker walker = walkers[index];
            const std::size_t step = goesOn[index];
            leaves[walker.row].node = walker.node;
            underway[kept] = walker;
            kept += step;
        }
        walkers = {underway.data(), kept};
        descend<Gaps>(nodes, walkers, laterSteps);
    }
}

template <class Width>
void addValues(const Tree& tree, std::span<const Walker> leaves, Width width, float* __restrict sums, Index stride)
{
    const Tree::Node* nodes = tree.nodes().data();
    for (const Walker& leaf : leaves) {
        const float* values = tree.values().data() + nodes[leaf.node].detail;
        for (Index output = 0; output < width; ++output)
            sums[output] += values[output];
        sums += stride;
    }
}

} // namespace

Tree::Tree(std::vector<Node> nodes, std::vector<float> values, Index firstOutput, Index width)
    : m_nodes(std::move(nodes)), m_values(std::move(values)), m_firstOutput(firstOutput), m_width(width)
{
    const auto count = Index(m_nodes.size());
    requireWellFormed(count > 0 && firstOutput >= 0 && width > 0 &&
                      allFinite({m_values.data(), 1, Index(m_values.size())}));
    std::vector<Index> depths(count);
    for (Index at = 0; at < count; ++at) {
        const Node& node = m_nodes[at];
        requireWellFormed(node.detail >= 0 && (at == 0 || depths[at] > 0));
        if (isLeaf(at)) {
            requireWellFormed(node.threshold == Node::leaf(at, 0).threshold &&
                              node.detail <= Index(m_values.size()) - width);
            m_depth = std::max(m_depth, depths[at]);
        } else {
            requireWellFormed(node.left > at && node.left < count - 1 && std::isfinite(node.threshold) &&
                              depths[node.left] == 0 && depths[node.left + 1] == 0);
            depths[node.left] = depths[node.left + 1] = depths[at] + 1;
        }
    }
}

void Tree::addLeaves(MatrixView rows, bool mayHaveGaps, float* sums, Index stride) const
{
    std::array<Walker, walkersAtOnce> walkers;
    for (Index first = 0; first < rows.rows(); first += walkersAtOnce) {
        const MatrixView part = rows.slice(first, std::min(walkersAtOnce, rows.rows() - first));
        (mayHaveGaps ? findLeaves<true> : findLeaves<false>)(m_nodes.data(), m_depth, part, walkers.data());
        const std::span<const Walker> leaves(walkers.data(), part.rows());
        float* partSums = sums + std::size_t(first) * stride;
        if (m_width == 1)
            addValues(*this, leaves, std::integral_constant<Index, 1>(), partSums, stride);
        else if (m_width == 2)
            addValues(*this, leaves, std::integral_constant<Index, 2>(), partSums, stride);
        else
            addValues(*this, leaves, m_width, partSums, stride);
    }
}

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
    // A block of rows stays in the cache while every tree passes over it.
    constexpr Index cellsPerBlock = 1 << 18;
    const Index blockRows = std::max(1, cellsPerBlock / walkersAtOnce / m_inputColumns) * walkersAtOnce;
    for (Index first = 0; first < input.rows(); first += blockRows) {
        const MatrixView block = input.slice(first, std::min(blockRows, input.rows() - first));
        const bool mayHaveGaps = !allFinite(block);
        for (const Tree& tree : m_trees) {
            throwIfStopped(stop);
            tree.addLeaves(block, mayHaveGaps, &output(first, tree.firstOutput()), output.columns());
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
