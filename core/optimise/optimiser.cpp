// SPDX-License-Identifier: GPL-3.0-only
#include "core/optimise/optimiser.h"

#include <algorithm>
#include <stdexcept>

namespace cambium {

Optimiser::Optimiser(const OptimiserSettings& settings, Seed seed)
    : m_settings(settings), m_state{.random = Random(seed),
                                    .positions = std::vector<Genes>(settings.size, Genes(settings.dimensions))}
{}

const std::vector<Genes>& Optimiser::ask(std::span<const Genes> hints)
{
    if (m_state.round == 0) {
        scatter();
        for (std::size_t member = 0; member < std::min(hints.size(), m_state.positions.size()); ++member)
            std::ranges::copy(hints[member], m_state.positions[member].begin());
    } else {
        move();
    }
    for (Genes& position : m_state.positions) {
        for (double& gene : position)
            gene = std::clamp(gene, 0.0, 1.0);
    }
    return m_state.positions;
}

void Optimiser::tell(std::span<const Rating> ratings)
{
    if (m_state.round++ > 0) {
        absorb(ratings);
        return;
    }
    for (int member = 0; member < m_settings.size; ++member)
        m_state.memory.push_back({m_state.positions[member], ratings[member]});
    settle();
}

void Optimiser::rerate(const std::function<double(int)>& costOf)
{
    for (RatedPoint& point : m_state.memory)
        point.rating.cost = costOf(point.rating.tag);
}

const RatedPoint& Optimiser::best() const
{
    return *std::ranges::min_element(m_state.memory, {}, [](const RatedPoint& point) { return point.rating.cost; });
}

int Optimiser::originOf(int member) const
{
    return m_state.round == 0 ? 0 : m_state.memory[member].rating.tag;
}

void Optimiser::restore(OptimiserState state)
{
    const auto sizeOf = [](const Genes& genes) { return genes.size(); };
    const auto isInCube = [&](const Genes& genes) {
        return int(genes.size()) == m_settings.dimensions &&
               std::ranges::all_of(genes, [](double gene) { return gene >= 0 && gene <= 1; });
    };
    // Either would overflow in the next round.
    constexpr int lastRound = std::numeric_limits<int>::max() / 2;
    const auto isHuge = [](const Genes& traits) {
        return std::ranges::any_of(traits, [](double trait) { return std::abs(trait) > 1e100; });
    };
    if (state.round < 0 || state.round > lastRound || std::ranges::any_of(state.traits, isHuge) ||
        state.memory.size() != (state.round == 0 ? 0 : memorySize()) ||
        int(state.positions.size()) != m_settings.size || !std::ranges::all_of(state.positions, isInCube) ||
        !std::ranges::all_of(state.memory, isInCube, &RatedPoint::genes) ||
        !std::ranges::equal(state.traits, m_state.traits, {}, sizeOf, sizeOf))
        throw std::invalid_argument("the optimiser's state does not fit its settings");
    m_state = std::move(state);
}

void Optimiser::absorb(std::span<const Rating> ratings)
{
    for (int member = 0; member < m_settings.size; ++member) {
        if (RatedPoint& own = m_state.memory[member]; ratings[member].cost < own.rating.cost) {
            own.genes = m_state.positions[member];
            own.rating = ratings[member];
        }
    }
}

void Optimiser::scatter()
{
    for (Genes& position : m_state.positions)
        std::ranges::generate(position, [&] { return m_state.random.uniform(); });
}

} // namespace cambium
