// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/forms/tree.h"
#include "core/operators/trees/split_search.h"

#include <deque>

namespace cambium::trees {

/// A tree's shape. Its learner gives the leaves their values.
struct Growth
{
    struct Leaf
    {
        Index node;
        std::span<const Sample> samples;
        Sums total;
    };

    struct Gain
    {
        Index column;
        float amount;
    };

    std::vector<Tree::Node> nodes;
    std::vector<Leaf> leaves;
    /// One for each split.
    std::vector<Gain> gains;
};

/// Grows every kind of tree, one after another in the same memory.
///
/// A node's histogram is counted for the smaller child, and subtracted to get the larger's. It always covers the flags.
/// It covers the graded columns while nodes are large; below that, the search counts only the columns that it draws.
class Grower
{
public:
    Grower(const Features& features, const Rules& rules, const StopToken& stop);

    /// `samples` must be in the order of their channels, and are left in the order of their leaves. The tree uses only
    /// the `usable` columns. The result holds until the next call.
    Growth& grow(std::span<Sample> samples, std::span<const Index> usable, const Limits& limits, Seed seed);

private:
    struct Branch
    {
        Index node;
        Index depth;
        std::span<Sample> samples;
        Sums total = 0;
        bool hasGradedSlots = false;
    };

    /// What is known of a branch. The smaller child takes the next tally, so there are at most log2(rows) of them.
    struct Tally
    {
        std::vector<Sums> totals;
        std::vector<Sums> histogram;
        std::vector<std::uint8_t> constant;
    };

    Tally& tallyAt(std::size_t level);
    void growBranch(Branch branch, std::size_t level);
    bool maySplit(const Branch& branch, const Tally& tally) const;
    Cut findCut(const Branch& branch, Tally& tally);
    std::size_t partition(std::span<Sample> samples, const Cut& cut);
    static void countTotals(Branch& branch, Tally& tally);
    void countHistogram(const Branch& branch, Tally& tally) const;
    std::size_t slotsOf(const Branch& branch) const;

    std::shared_ptr<const Columns> m_columns;
    std::shared_ptr<const Bins> m_bins;
    /// Null if no node is large enough to repay a whole histogram.
    std::shared_ptr<const SlotLists> m_allSlots;
    std::size_t m_manySamples = 0;
    std::size_t m_slotsPerChannel = 0;
    SplitSearch m_search;
    std::deque<Tally> m_tallies;
    std::vector<Channel> m_channels;
    std::vector<Sample> m_spare;
    Growth m_growth;
};

/// The rows in the order of their classes.
std::vector<Index> rowsByClass(std::span<const Label> labels);

} // namespace cambium::trees
