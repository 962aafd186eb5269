// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/form.h"

#include <limits>

namespace cambium {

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

    /// Adds the values of row r's leaf to those from `sums[r * stride]` on.
    void addLeaves(MatrixView rows, bool mayHaveGaps, float* sums, Index stride) const;

private:
    std::vector<Node> m_nodes;
    std::vector<float> m_values;
    Index m_firstOutput = 0;
    Index m_width = 0;
    Index m_depth = 0;
};

/// `(base + the sum of the trees' leaves) / divisor`: a forest's probabilities, or a booster's margins.
class TreeEnsemble final : public Form
{
public:
    static constexpr const char* kind = "trees";
    static FormPtr load(const FormRecord& record);

    TreeEnsemble(Index inputColumns, std::vector<Tree> trees, std::vector<float> base, float divisor);

    const std::vector<Tree>& trees() const { return m_trees; }
    const std::vector<float>& base() const { return m_base; }
    float divisor() const { return m_divisor; }

    Index inputColumns() const override { return m_inputColumns; }
    Index outputColumns() const override { return Index(m_base.size()); }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override;

private:
    Index m_inputColumns;
    std::vector<Tree> m_trees;
    std::vector<float> m_base;
    float m_divisor;
};

} // namespace cambium
