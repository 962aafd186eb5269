// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/tree_ensemble.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cambium {
namespace {

/// Rows that walk a tree side by side, so that one's loads overlap the others'.
constexpr Index abreast = 8;
constexpr Index walkersAtOnce = 256;

/// A row on its way down a tree.
struct Walker
{
    std::uint32_t node;
    std::uint32_t row;
};

/// Moves each walker `steps` levels down, with no branch that depends on the data.
template <bool Gaps>
void descend(const Tree::Node* nodes, MatrixView rows, Walker* walkers, Index steps)
{
    std::array<const float*, abreast> cells;
    std::array<std::uint32_t, abreast> at;
#pragma GCC unroll 8
    for (Index lane = 0; lane < abreast; ++lane) {
        cells[lane] = rows.row(Index(walkers[lane].row)).data();
        at[lane] = walkers[lane].node;
    }
    for (Index step = 0; step < steps; ++step) {
#pragma GCC unroll 8
        for (Index lane = 0; lane < abreast; ++lane) {
            const Tree::Node& node = nodes[at[lane]];
            const float value = cells[lane][node.column];
            bool right = value > node.threshold;
            if constexpr (Gaps)
                right = right || (std::isnan(value) && node.left != Index(at[lane]) && node.detail != 0);
            at[lane] = std::uint32_t(node.left) + std::uint32_t(right);
        }
    }
#pragma GCC unroll 8
    for (Index lane = 0; lane < abreast; ++lane)
        walkers[lane].node = at[lane];
}

/// Sets `leaves[r].node` to the leaf of row r.
template <bool Gaps>
void findLeaves(const Tree::Node* nodes, Index depth, MatrixView rows, Walker* leaves)
{
    // In a deep tree most rows arrive early, so those that have are dropped every few levels.
    constexpr Index firstSteps = 8;
    constexpr Index laterSteps = 4;
    const auto descendAll = [&](Walker* walkers, Index count, Index steps) {
        std::fill_n(walkers + count, abreast, Walker{0, 0});
        for (Index first = 0; first < count; first += abreast)
            descend<Gaps>(nodes, rows, walkers + first, steps);
    };
    for (Index row = 0; row < rows.rows(); ++row)
        leaves[row] = {0, std::uint32_t(row)};
    descendAll(leaves, rows.rows(), std::min(depth, firstSteps));

    std::array<Walker, walkersAtOnce + abreast> underway;
    const Walker* walkers = leaves;
    for (Index count = depth > firstSteps ? rows.rows() : 0; count > 0; walkers = underway.data()) {
        Index kept = 0;
        for (Index index = 0; index < count; ++index) {
            const Walker walker = walkers[index];
            leaves[walker.row].node = walker.node;
            underway[kept] = walker;
            kept += Index(nodes[walker.node].left != Index(walker.node));
        }
        count = kept;
        descendAll(underway.data(), count, laterSteps);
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
    std::array<Walker, walkersAtOnce + abreast> walkers;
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
    constexpr Index cellsPerBlock = 1 << 16;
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
