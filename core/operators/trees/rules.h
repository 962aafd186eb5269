// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// What tells one kind of tree from another: the statistics that its rows carry, and how its cuts are chosen.

#include "core/base/matrix.h"

#include <array>
#include <limits>

namespace cambium::trees {

/// Two whole numbers that one addition sums: a value in the high half and a positive mass in the low half.
/// Whole numbers make a sibling's histogram an exact difference, and make sums independent of their order.
using Sums = std::uint64_t;

/// A tree's masses, and its absolute values, are scaled to add up to no more than about this.
constexpr double fullScale = 1 << 30;

constexpr Sums makeSums(std::int32_t value, std::int32_t mass)
{
    return (Sums(value) << 32) + Sums(mass);
}

constexpr std::int32_t valueOf(Sums sums)
{
    return std::int32_t(sums >> 32);
}

constexpr std::int32_t massOf(Sums sums)
{
    return std::int32_t(sums);
}

/// A training row. For classes, its channel is its class, its value its weight, and its mass 1.
/// For boosting there is one channel, the value is the residual, and the mass is 1 or the curvature.
struct Sample
{
    Index row;
    Index channel;
    Sums sums;
};

/// Calls `use(sample, look(sample))` for each sample in order. A loop that stores where its loads tell it to stalls on
/// every turn unless the processor runs loads ahead of stores. So the looking is done in batches.
template <class Look, class Use>
[[gnu::always_inline]] inline void lookThenUse(std::span<const Sample> samples, const Look& look, const Use& use)
{
    constexpr std::ptrdiff_t batch = 8;
    const Sample* sample = samples.data();
    const Sample* const end = sample + samples.size();
    for (; end - sample >= batch; sample += batch) {
        std::array<decltype(look(*sample)), batch> seen;
#pragma GCC unroll 8
        for (std::ptrdiff_t index = 0; index < batch; ++index)
            seen[index] = look(sample[index]);
#pragma GCC unroll 8
        for (std::ptrdiff_t index = 0; index < batch; ++index)
            use(sample[index], seen[index]);
    }
    for (; sample < end; ++sample)
        use(*sample, look(*sample));
}

enum class Criterion {
    Gini,
    Entropy,
    /// value² / (mass + smoothing), summed over the two sides.
    Squares
};

/// Limits that may change from tree to tree, as they are in the samples' units.
struct Limits
{
    std::int32_t leafMass = 1;
    std::int32_t splitMass = 2;
    float smoothing = 0;
    /// For Squares: a split must gain more than this.
    float gain = 0;
};

struct Rules
{
    static constexpr Index anyDepth = std::numeric_limits<Index>::max();

    Criterion criterion = Criterion::Gini;
    Index channels = 1;
    /// One random cut per column in place of the best.
    bool randomCuts = false;
    Index maxDepth = anyDepth;
    /// The share of the columns that each node draws.
    double columnShare = 1;
};

} // namespace cambium::trees
