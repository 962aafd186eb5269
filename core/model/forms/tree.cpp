// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/tree.h"

#include "core/base/kernels/instruction_sets.h"
#include "core/model/form.h"

#include <algorithm>
#include <array>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/model/forms/tree.cpp"
#include <hwy/foreach_target.h>

#include "core/base/kernels/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace cambium::HWY_NAMESPACE {
namespace {

/// Finds the leaves of a band of rows, a row to a lane. Each split in turn moves on the rows that have reached it.
void sweepBand(const Tree::Node* nodes, std::span<const Index> splits, const float* band, Index* leaves)
{
    constexpr hn::ScalableTag<Index> indices;
    constexpr Index vectors = std::min(8, TreeRows::bandRows / lanes);
    for (Index first = 0; first < TreeRows::bandRows; first += vectors * lanes) {
        hn::Vec<decltype(indices)> at[vectors];
        for (auto& vector : at)
            vector = hn::Zero(indices);
        for (const Index split : splits) {
            const Tree::Node& node = nodes[split];
            const float* values = band + std::size_t(node.column) * TreeRows::bandRows + first;
            const Floats threshold = all(node.threshold);
            const auto here = hn::Set(indices, split);
            const auto left = hn::Set(indices, node.left);
#pragma GCC unroll 8
            for (Index vector = 0; vector < vectors; ++vector) {
                // -1 for the rows that go right.
                const auto right =
                    hn::BitCast(indices, hn::VecFromMask(floats, hn::Gt(load(values + vector * lanes), threshold)));
                at[vector] = hn::IfThenElse(hn::Eq(at[vector], here), hn::Sub(left, right), at[vector]);
            }
        }
        for (Index vector = 0; vector < vectors; ++vector)
            hn::StoreU(at[vector], indices, leaves + first + vector * lanes);
    }
}

} // namespace
} // namespace cambium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cambium {

HWY_EXPORT(sweepBand);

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

/// Sets `leaves[r]` to the leaf of row r.
template <bool Gaps>
void findLeaves(const Tree::Node* nodes, Index depth, MatrixView rows, Index* leaves)
{
    // In a deep tree most rows arrive early, so those that have are dropped every few levels.
    constexpr Index firstSteps = 10;
    constexpr Index laterSteps = 4;
    std::array<Walker, walkersAtOnce> underway;
    std::span<Walker> walkers(underway.data(), rows.rows());
    for (Index row = 0; row < rows.rows(); ++row)
        walkers[row] = {rows.row(row).data(), 0, std::uint32_t(row)};
    descend<Gaps>(nodes, walkers, std::min(depth, firstSteps));
    while (depth > firstSteps && !walkers.empty()) {
        // Two loops, as one would make each turn's loads wait for the stores of the turn before.
        std::array<std::uint8_t, walkersAtOnce> goesOn;
        for (std::size_t index = 0; index < walkers.size(); ++index)
            goesOn[index] = nodes[walkers[index].node].left != Index(walkers[index].node);
        std::size_t kept = 0;
        for (std::size_t index = 0; index < walkers.size(); ++index) {
            const Walker walker = walkers[index];
            const std::size_t step = goesOn[index];
            leaves[walker.row] = Index(walker.node);
            underway[kept] = walker;
            kept += step;
        }
        walkers = {underway.data(), kept};
        descend<Gaps>(nodes, walkers, laterSteps);
    }
    for (const Walker& walker : walkers)
        leaves[walker.row] = Index(walker.node);
}

template <class Width>
void addValues(const Tree& tree, std::span<const Index> leaves, Width width, float* __restrict sums, Index stride)
{
    const Tree::Node* nodes = tree.nodes().data();
    const float* allValues = tree.values().data();
#pragma GCC unroll 4
    for (const Index leaf : leaves) {
        const float* values = allValues + nodes[leaf].detail;
        for (Index output = 0; output < width; ++output)
            sums[output] += values[output];
        sums += stride;
    }
}

} // namespace

TreeRows::TreeRows(MatrixView rows, std::size_t smallTrees) : rows(rows), mayHaveGaps(!allFinite(rows))
{
    if (mayHaveGaps || 4 * smallTrees < std::size_t(rows.columns()) || rows.rows() < bandRows / 4)
        return;
    const std::size_t bandSize = std::size_t(bandRows) * rows.columns();
    bands.resize((rows.rows() + bandRows - 1) / bandRows * bandSize);
    for (Index row = 0; row < rows.rows(); ++row) {
        float* cells = &bands[row / bandRows * bandSize + row % bandRows];
        for (Index column = 0; column < rows.columns(); ++column)
            cells[std::size_t(column) * bandRows] = rows(row, column);
    }
}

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
    // A step of a walk costs about as much as sweeping a dozen splits.
    if (count / 2 <= 12 * std::min(m_depth, 12)) {
        m_fewSplits.reserve(count / 2);
        for (Index at = 0; at < count; ++at) {
            if (!isLeaf(at))
                m_fewSplits.push_back(at);
        }
    }
}

void Tree::addLeaves(const TreeRows& rows, float* sums, Index stride) const
{
    constexpr Index bandRows = TreeRows::bandRows;
    static_assert(walkersAtOnce % bandRows == 0);
    std::array<Index, walkersAtOnce> found;

    for (Index first = 0; first < rows.rows.rows(); first += walkersAtOnce) {
        const MatrixView part = rows.rows.slice(first, std::min(walkersAtOnce, rows.rows.rows() - first));
        if (!isSmall() || rows.bands.empty()) {
            (rows.mayHaveGaps ? findLeaves<true> : findLeaves<false>)(m_nodes.data(), m_depth, part, found.data());
        } else {
            for (Index row = 0; row < part.rows(); row += bandRows) {
                const float* band = &rows.bands[std::size_t(first + row) * part.columns()];
                HWY_DYNAMIC_DISPATCH(sweepBand)(m_nodes.data(), m_fewSplits, band, &found[row]);
            }
        }
        const std::span<const Index> leaves(found.data(), part.rows());
        float* partSums = sums + std::size_t(first) * stride;
        if (m_width == 1)
            addValues(*this, leaves, std::integral_constant<Index, 1>(), partSums, stride);
        else if (m_width == 2)
            addValues(*this, leaves, std::integral_constant<Index, 2>(), partSums, stride);
        else
            addValues(*this, leaves, m_width, partSums, stride);
    }
}

} // namespace cambium
#endif
