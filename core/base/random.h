// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace cambium {

using Seed = std::uint64_t;

/// An independent seed for one part of a job, such as a fold, a tree or a named step.
Seed deriveSeed(Seed seed, std::uint64_t part);
Seed deriveSeed(Seed seed, std::string_view part);

/// SplitMix64 (Steele, Lea and Flood, 2014) with its own samplers, as the standard's differ between libraries.
class Random
{
public:
    explicit Random(Seed seed) : m_state(seed) {}

    /// `Random(state())` continues this sequence.
    Seed state() const { return m_state; }

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// Uniform in [0, count).
    Index below(std::size_t count) { return Index(((next() >> 32) * count) >> 32); }
    /// Uniform in [0, 1).
    double uniform() { return double(next() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + uniform() * (high - low); }
    bool chance(double probability) { return uniform() < probability; }
    double normal();

    template <class Items>
    const auto& pick(const Items& items)
    {
        return items[below(items.size())];
    }

    template <class Items>
    void shuffle(Items& items)
    {
        for (auto count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

    /// The numbers 0 to count - 1 in random order.
    std::vector<Index> permutation(Index count);

private:
    std::uint64_t m_state;
};

} // namespace cambium
