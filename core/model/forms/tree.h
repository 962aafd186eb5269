// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <limits>
#include <vector>

namespace cambium {

/// Rows that are about to go down trees. If enough of those are small, they are also laid out by column.
struct TreeRows
{
    /// The rows of one band, which lie column after column. The last band is padded.
    static constexpr Index bandRows = 64;

    TreeRows(MatrixView rows, std::size_t smallTrees);

    MatrixView rows;
    bool mayHaveGaps;
    std::vector<float> bands;
};

/// One fitted tree. The root is node 0, and children come after their parent.
class Tree
{
public:
    struct Node
    {
        /// A leaf is its own left child and no value passes its threshold, so a walk may run on past it.
        static Node leaf(Index self, Index firstValue)
        {
            return {std::numeric_limits<float>::infinity(), 0, self, firstValue};
        }

        /// Rows with a greater value go right.
        float threshold;
        Index column;
        /// The right child follows the left.
        Index left;
        /// In a leaf, where its values start. In a split, 1 if gaps go right.
        Index detail;
    };

    Tree() = default;
    /// Each leaf has `width` consecutive values, which belong to the outputs from `firstOutput` on.
    Tree(std::vector<Node> nodes, std::vector<float> values, Index firstOutput, Index width);

    const std::vector<Node>& nodes() const { return m_nodes; }
    const std::vector<float>& values() const { return m_values; }
    Index firstOutput() const { return m_firstOutput; }
    Index width() const { return m_width; }
    bool isLeaf(Index node) const { return m_nodes[node].left == node; }
    bool isSmall() const { return !m_fewSplits.empty(); }

    /// Adds the values of row r's leaf to those from `sums[r * stride]` on.
    void addLeaves(const TreeRows& rows, float* sums, Index stride) const;

private:
    std::vector<Node> m_nodes;
    std::vector<float> m_values;
    Index m_firstOutput = 0;
    Index m_width = 0;
    Index m_depth = 0;
    /// The nodes that are not leaves, if they are so few that trying them all on whole vectors of rows beats walking.
    std::vector<Index> m_fewSplits;
};

} // namespace cambium
