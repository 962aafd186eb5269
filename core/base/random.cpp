// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/random.h"

#include "core/base/sequence.h"

#include <cmath>
#include <numbers>

namespace cambium {

Seed deriveSeed(Seed seed, std::uint64_t part)
{
    return Random(Random(seed).next() + part).next();
}

Seed deriveSeed(Seed seed, std::string_view part)
{
    for (const char letter : part)
        seed = deriveSeed(seed, std::uint64_t(std::uint8_t(letter)));
    return seed;
}

double Random::normal()
{
    // Box and Muller. The pair's second value is dropped, so that the state stays one word.
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

std::vector<Index> Random::permutation(Index count)
{
    std::vector<Index> order = sequenceOf(count);
    shuffle(order);
    return order;
}

} // namespace cambium
