// SPDX-License-Identifier: GPL-3.0-only
// The update rules are NiaPy's. docs/methods.md lists where they depart from it, and why.

#include "core/optimise/optimiser.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cambium {
namespace {

/// Kennedy and Eberhart (1995), with inertia. A particle remembers its best point, and its trait is its velocity.
class ParticleSwarm final : public Optimiser
{
public:
    ParticleSwarm(const OptimiserSettings& settings, Seed seed) : Optimiser(settings, seed)
    {
        m_state.traits.assign(settings.size, Genes(settings.dimensions));
    }

private:
    void move() override
    {
        constexpr double inertia = 0.7;
        constexpr double fastest = 1.5;
        const Genes& swarmBest = best().genes;
        for (int member = 0; member < m_settings.size; ++member) {
            Genes& position = m_state.positions[member];
            Genes& velocity = m_state.traits[member];
            const Genes& ownBest = m_state.memory[member].genes;
            for (int at = 0; at < m_settings.dimensions; ++at) {
                const double own = m_settings.ownPull * m_state.random.uniform() * (ownBest[at] - position[at]);
                const double social = m_settings.swarmPull * m_state.random.uniform() * (swarmBest[at] - position[at]);
                velocity[at] = std::clamp(inertia * velocity[at] + own + social, -fastest, fastest);
                position[at] += velocity[at];
            }
        }
    }
};

/// Storn and Price (1997), rand/1/bin. The memory holds the parents, and the positions are their trials.
class DifferentialEvolution : public Optimiser
{
public:
    using Optimiser::Optimiser;

protected:
    void makeTrial(int member, double weight, double crossoverRate)
    {
        std::array<int, 4> chosen{member};
        for (auto next = chosen.begin() + 1; next != chosen.end(); ++next) {
            do
                *next = m_state.random.below(m_settings.size);
            while (std::find(chosen.begin(), next, *next) != next);
        }
        const auto gene = [&](int role, int at) { return m_state.memory[chosen[role]].genes[at]; };
        const int forced = m_state.random.below(m_settings.dimensions);
        for (int at = 0; at < m_settings.dimensions; ++at) {
            const bool crosses = m_state.random.chance(crossoverRate) || at == forced;
            m_state.positions[member][at] = crosses ? gene(1, at) + weight * (gene(2, at) - gene(3, at)) : gene(0, at);
        }
    }

private:
    void move() override
    {
        for (int member = 0; member < m_settings.size; ++member)
            makeTrial(member, m_settings.differenceWeight, m_settings.crossoverRate);
    }
};

/// jDE (Brest and others, 2006). A member's traits are its own two rates, which change only with a winning trial.
class SelfAdaptiveEvolution final : public DifferentialEvolution
{
public:
    SelfAdaptiveEvolution(const OptimiserSettings& settings, Seed seed) : DifferentialEvolution(settings, seed)
    {
        m_state.traits.assign(settings.size, Genes(TraitCount, 0.5));
    }

private:
    enum Trait { Weight, Rate, TrialWeight, TrialRate, TraitCount };

    void move() override
    {
        constexpr double redrawChance = 0.1;
        for (int member = 0; member < m_settings.size; ++member) {
            Genes& own = m_state.traits[member];
            own[TrialWeight] = m_state.random.chance(redrawChance) ? m_state.random.uniform(0.1, 1) : own[Weight];
            own[TrialRate] = m_state.random.chance(redrawChance) ? m_state.random.uniform() : own[Rate];
            makeTrial(member, own[TrialWeight], own[TrialRate]);
        }
    }

    void absorb(std::span<const Rating> ratings) override
    {
        for (int member = 0; member < m_settings.size; ++member) {
            if (Genes& own = m_state.traits[member]; ratings[member].cost < m_state.memory[member].rating.cost) {
                own[Weight] = own[TrialWeight];
                own[Rate] = own[TrialRate];
            }
        }
        DifferentialEvolution::absorb(ratings);
    }
};

/// Mirjalili, Mirjalili and Lewis (2014). The memory holds the three best points ever seen, which lead the pack.
class GreyWolf final : public Optimiser
{
public:
    using Optimiser::Optimiser;

    int originOf(int /*member*/) const override { return m_state.round == 0 ? 0 : best().rating.tag; }

private:
    static constexpr std::size_t leaders = 3;

    std::size_t memorySize() const override { return leaders; }

    void move() override
    {
        const double reach = 2 * (1 - double(m_state.round % m_settings.horizon) / m_settings.horizon);
        for (Genes& position : m_state.positions) {
            for (int at = 0; at < m_settings.dimensions; ++at) {
                double sum = 0;
                for (const RatedPoint& leader : m_state.memory) {
                    const double stride = m_state.random.uniform(-reach, reach);
                    const double emphasis = m_state.random.uniform(0, 2);
                    sum += leader.genes[at] - stride * std::abs(emphasis * leader.genes[at] - position[at]);
                }
                position[at] = sum / leaders;
            }
        }
    }

    void absorb(std::span<const Rating> ratings) override
    {
        for (int member = 0; member < m_settings.size; ++member)
            m_state.memory.push_back({m_state.positions[member], ratings[member]});
        settle();
    }

    void settle() override
    {
        std::ranges::stable_sort(m_state.memory, {}, [](const RatedPoint& point) { return point.rating.cost; });
        m_state.memory.resize(leaders);
    }
};

/// Yang (2010). The memory holds each bat's place and then the best point; a bat's trait is its velocity.
class Bats final : public Optimiser
{
public:
    Bats(const OptimiserSettings& settings, Seed seed) : Optimiser(settings, seed)
    {
        m_state.traits.assign(settings.size, Genes(settings.dimensions));
    }

private:
    std::size_t memorySize() const override { return m_settings.size + 1; }

    void settle() override { m_state.memory.push_back(best()); }

    void move() override
    {
        constexpr double localStep = 0.001;
        const Genes& leader = best().genes;
        for (int member = 0; member < m_settings.size; ++member) {
            const Genes& place = m_state.memory[member].genes;
            Genes& velocity = m_state.traits[member];
            const double frequency = m_state.random.uniform(m_settings.lowestFrequency, m_settings.highestFrequency);
            const bool staysNearBest = !m_state.random.chance(m_settings.pulseRate);
            for (int at = 0; at < m_settings.dimensions; ++at) {
                velocity[at] += (place[at] - leader[at]) * frequency;
                m_state.positions[member][at] =
                    staysNearBest ? leader[at] + localStep * m_state.random.normal() : place[at] + velocity[at];
            }
        }
    }

    void absorb(std::span<const Rating> ratings) override
    {
        for (int member = 0; member < m_settings.size; ++member) {
            const auto offerTo = [&](RatedPoint& held) {
                if (ratings[member].cost <= held.rating.cost)
                    held = {m_state.positions[member], ratings[member]};
            };
            if (m_state.random.chance(m_settings.loudness))
                offerTo(m_state.memory[member]);
            offerTo(m_state.memory.back());
        }
    }
};

class RandomPoints final : public Optimiser
{
public:
    using Optimiser::Optimiser;

    int originOf(int /*member*/) const override { return 0; }

private:
    void move() override { scatter(); }
};

} // namespace

std::unique_ptr<Optimiser> makeOptimiser(const OptimiserSettings& settings, Seed seed)
{
    switch (settings.kind) {
    case OptimiserKind::ParticleSwarm:
        return std::make_unique<ParticleSwarm>(settings, seed);
    case OptimiserKind::DifferentialEvolution:
        return std::make_unique<DifferentialEvolution>(settings, seed);
    case OptimiserKind::SelfAdaptiveEvolution:
        return std::make_unique<SelfAdaptiveEvolution>(settings, seed);
    case OptimiserKind::GreyWolf:
        return std::make_unique<GreyWolf>(settings, seed);
    case OptimiserKind::Bat:
        return std::make_unique<Bats>(settings, seed);
    case OptimiserKind::Random:
        break;
    }
    return std::make_unique<RandomPoints>(settings, seed);
}

} // namespace cambium
