// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/kernels/smallest.h"

#include "core/base/kernels/instruction_sets.h"

#include <algorithm>
#include <bit>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/kernels/smallest.cpp"
#include <hwy/foreach_target.h>

#include "core/base/kernels/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace cambium::HWY_NAMESPACE {
namespace {

// Floats that are not negative sort as their bits do. Comparing the bits also gives NaN a place in the order.
using Key = std::int32_t;
constexpr hn::ScalableTag<Key> keys;
constexpr Key lastKey = std::numeric_limits<Key>::max();

HWY_INLINE auto loadKeys(const float* from)
{
    return hn::BitCast(keys, load(from));
}

/// A key that at least `wanted` of the values do not exceed; more than that only if they equal it.
/// Bisection needs no unpredictable branch, unlike a partial sort. `values` has room for one more vector.
Key boundOfSmallest(float* values, Index count, Index wanted)
{
    store(hn::BitCast(floats, hn::Set(keys, lastKey)), values + count);
    auto lowest = hn::Set(keys, lastKey);
    for (Index at = 0; at < count; at += lanes)
        lowest = hn::Min(lowest, loadKeys(values + at));
    std::int64_t low = hn::GetLane(hn::MinOfLanes(keys, lowest));
    std::int64_t high = low;
    for (Index at = 0; at < wanted; ++at)
        high = std::max<std::int64_t>(high, std::bit_cast<Key>(values[at]));
    while (low < high) {
        const std::int64_t middle = (low + high) >> 1;
        Index within = 0;
        for (Index at = 0; at < count; at += lanes)
            within += lanes - Index(hn::CountTrue(keys, hn::Gt(loadKeys(values + at), hn::Set(keys, Key(middle)))));
        if (within == wanted)
            return Key(middle);
        high = within > wanted ? middle : high;
        low = within > wanted ? low : middle + 1;
    }
    return Key(low);
}

/// Deals the distances into groups. The smallest of each are distinct distances, so they bound the smallest of all.
Key roughBound(const float* distances, Index count, Index wanted, float* minima)
{
    constexpr Index width = 2 * lanes;
    const Index groups = (2 * wanted + width - 1) / width * width;
    if (count < 2 * groups)
        return lastKey;
    for (Index group = 0; group < groups; group += width) {
        auto first = hn::Set(keys, lastKey);
        auto second = first;
        for (Index at = group; at + width <= count; at += groups) {
            first = hn::Min(first, loadKeys(distances + at));
            second = hn::Min(second, loadKeys(distances + at + lanes));
        }
        store(hn::BitCast(floats, first), minima + group);
        store(hn::BitCast(floats, second), minima + group + lanes);
    }
    return boundOfSmallest(minima, groups, wanted);
}

Index gatherWithin(const float* distances, Index count, Key bound, Index* positions)
{
    Index found = 0;
    Index first = 0;
    for (; first + 64 <= count; first += 64) {
        std::uint64_t beyond = 0;
        for (Index at = 0; at < 64; at += lanes) {
            std::uint8_t bytes[8] = {};
            hn::StoreMaskBits(keys, hn::Gt(loadKeys(distances + first + at), hn::Set(keys, bound)), bytes);
            beyond |= std::uint64_t(bytes[0] | bytes[1] << 8) << at;
        }
        for (std::uint64_t within = ~beyond; within != 0; within &= within - 1)
            positions[found++] = first + std::countr_zero(within);
    }
    for (; first < count; ++first) {
        positions[found] = first;
        found += Index(std::bit_cast<Key>(distances[first]) <= bound);
    }
    return found;
}

void findSmallestKernel(const float* distances, Index count, Index wanted, float* values, Index* positions)
{
    const Index candidates = gatherWithin(distances, count, roughBound(distances, count, wanted, values), positions);
    if (candidates == wanted)
        return;
    for (Index at = 0; at < candidates; ++at)
        values[at] = distances[positions[at]];
    const Key bound = boundOfSmallest(values, candidates, wanted);
    Index tiesWanted = wanted;
    for (Index at = 0; at < candidates; ++at)
        tiesWanted -= Index(std::bit_cast<Key>(values[at]) < bound);
    Index kept = 0;
    for (Index at = 0; at < candidates; ++at) {
        const Key key = std::bit_cast<Key>(values[at]);
        positions[kept] = positions[at];
        kept += Index(key < bound) + Index(key == bound && tiesWanted-- > 0);
    }
}

} // namespace
} // namespace cambium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cambium {

HWY_EXPORT(findSmallestKernel);

std::span<const Index> SmallestFinder::find(std::span<const float> distances, Index count)
{
    constexpr std::size_t widestVector = 16;
    m_values.resize(distances.size() + widestVector);
    m_positions.resize(distances.size());
    const auto total = Index(distances.size());
    HWY_DYNAMIC_DISPATCH(findSmallestKernel)(distances.data(), total, count, m_values.data(), m_positions.data());
    return std::span(m_positions).first(count);
}

} // namespace cambium
#endif
