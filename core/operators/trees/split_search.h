// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/random.h"
#include "core/operators/trees/columns.h"
#include "core/operators/trees/rules.h"

#include <array>

namespace cambium::trees {

/// A channel that has samples in the node at hand.
struct Channel
{
    Index number;
    Sums total;
    /// Where its samples end among the node's, which are in the order of their channels.
    Index end;
};

/// What the search is told of a node.
struct NodeView
{
    std::span<const Sample> samples;
    std::span<const Channel> channels;
    Sums total;
    /// A row of slots for each channel. The flags' are always filled. A graded column's hold running sums over its
    /// bins.
    const Sums* histogram;
    std::size_t slotsPerChannel;
    bool hasGradedSlots;
    /// For each graded column, whether it is known to be constant here. The search adds what it finds.
    std::uint8_t* constant;
};

struct Cut
{
    static constexpr Index none = -1;

    Index place = none;
    float threshold = 0;
    /// The fall in impurity, weighted by the node's size.
    float gain = 0;
};

/// The settings and working memory of one tree's searches, so that a node allocates nothing.
struct SplitSearch
{
    /// The room for one channel's bins. The excess takes whole vectors, and spreads the channels over the cache.
    static constexpr Index binStride = mostBins + blockWidth;

    /// `bins` may be null if the cuts are random.
    SplitSearch(const Columns& columns, const Bins* bins, const Rules& rules, StopToken stop);

    /// Starts a tree that may use these columns of the matrix.
    void start(std::span<const Index> usable, const Limits& treeLimits, Seed seed);
    /// The best cut among the columns drawn for this node. As in scikit-learn, drawing goes on until one varies.
    Cut find(const NodeView& node);

    const Columns& columns;
    const Bins* bins;
    Rules rules;
    StopToken stop;
    Limits limits;
    Random random{0};
    /// The usable columns' places, which each node shuffles a little further.
    std::vector<Index> order;
    Index draws = 0;
    /// Up to this many samples, comparing every pair a block at a time is quicker than a histogram per column.
    Index fewSamples = 0;

    /// A block's scores and thresholds hold while its stamp is the node's.
    std::uint64_t stamp = 0;
    std::vector<std::uint64_t> blockStamps;
    std::vector<float> scores;
    std::vector<float> thresholds;

    /// One column's bins and their marks, all zero between uses, and the running sums over the occupied ones.
    std::vector<Sums> counts;
    std::array<std::uint8_t, mostBins> marks{};
    std::array<std::uint8_t, binStride> occupied{};
    std::vector<Sums> running;
    std::array<float, binStride> binScores{};
};

} // namespace cambium::trees
