// SPDX-License-Identifier: GPL-3.0-only
#include "core/optimise/optimiser.h"

#include <gmock/gmock.h>

#include <numbers>

namespace cambium {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;

constexpr Seed stepSeed = 11;

/// Four members in one dimension, remembering 0.2, 0.4, 0.6 and 0.8 at costs 3, 1, 2 and 4, with tags from 1.
std::unique_ptr<Optimiser> afterOneRound(OptimiserSettings settings,
                                         const std::function<void(OptimiserState&)>& adjust = {})
{
    settings.dimensions = 1;
    settings.size = 4;
    auto optimiser = makeOptimiser(settings, 0);
    OptimiserState state = optimiser->state();
    state.positions = {{0.2}, {0.4}, {0.6}, {0.8}};
    optimiser->restore(state);
    optimiser->tell(std::vector<Rating>{{3, 1}, {1, 2}, {2, 3}, {4, 4}});
    state = optimiser->state();
    state.random = Random(stepSeed);
    if (adjust)
        adjust(state);
    optimiser->restore(state);
    return optimiser;
}

std::vector<int> rememberedTags(const Optimiser& optimiser)
{
    std::vector<int> tags;
    for (const RatedPoint& point : optimiser.state().memory)
        tags.push_back(point.rating.tag);
    return tags;
}

/// Better than member 0's memory, equal to member 1's, worse than member 2's, and the best of all.
const std::vector<Rating> secondRound{{2.5, 5}, {1, 6}, {9, 7}, {0, 8}};

/// rand/1's value for member 0, from the same draws.
double firstTrial(Random& draws, double weight)
{
    std::vector<int> chosen{0};
    while (chosen.size() < 4) {
        if (const int member = draws.below(4); std::ranges::count(chosen, member) == 0)
            chosen.push_back(member);
    }
    return std::clamp(0.2 * (chosen[1] + 1) + weight * 0.2 * (chosen[2] - chosen[3]), 0.0, 1.0);
}

TEST(Optimisers, ParticleSwarmStep)
{
    const auto swarm = afterOneRound({OptimiserKind::ParticleSwarm}, [](OptimiserState& state) {
        state.positions[0] = {0.3};
        state.traits = {{0.1}, {9}, {0}, {0}};
    });
    Random draws(stepSeed);
    const double own = 2 * draws.uniform() * (0.2 - 0.3);
    const double velocity = 0.7 * 0.1 + own + 2 * draws.uniform() * (0.4 - 0.3);
    const std::vector<Genes> positions = swarm->ask();
    EXPECT_THAT(positions[0], ElementsAre(DoubleEq(0.3 + velocity)));
    // Velocities are clamped, not wrapped, and positions are clipped.
    EXPECT_THAT(swarm->state().traits[1], ElementsAre(1.5));
    EXPECT_THAT(positions[1], ElementsAre(1));
    swarm->tell(secondRound);
    EXPECT_THAT(rememberedTags(*swarm), ElementsAre(5, 2, 3, 8));
}

TEST(Optimisers, DifferentialEvolutionStep)
{
    // With no crossover at all, the one forced gene still comes from the donors.
    const auto evolution =
        afterOneRound({.kind = OptimiserKind::DifferentialEvolution, .differenceWeight = 0.3, .crossoverRate = 0});
    Random draws(stepSeed);
    EXPECT_NEAR(evolution->ask()[0][0], firstTrial(draws, 0.3), 1e-12);
    evolution->tell(secondRound);
    EXPECT_THAT(rememberedTags(*evolution), ElementsAre(5, 2, 3, 8));
}

TEST(Optimisers, SelfAdaptiveEvolutionStep)
{
    const auto evolution = afterOneRound({OptimiserKind::SelfAdaptiveEvolution});
    Random draws(stepSeed);
    ASSERT_FALSE(draws.chance(0.1) || draws.chance(0.1));
    EXPECT_NEAR(evolution->ask()[0][0], firstTrial(draws, 0.5), 1e-12);

    // New rates survive only with their trial.
    OptimiserState state = evolution->state();
    state.traits.assign(4, {0.5, 0.5, 0.9, 0.1});
    evolution->restore(state);
    evolution->tell(secondRound);
    EXPECT_THAT(evolution->state().traits[0], ElementsAre(0.9, 0.1, 0.9, 0.1));
    EXPECT_THAT(evolution->state().traits[2], ElementsAre(0.5, 0.5, 0.9, 0.1));
}

TEST(Optimisers, GreyWolfStep)
{
    const auto pack = afterOneRound({.kind = OptimiserKind::GreyWolf, .horizon = 4});
    EXPECT_THAT(rememberedTags(*pack), ElementsAre(2, 3, 1));
    Random draws(stepSeed);
    const double a = 2 * (1 - 1.0 / 4);
    double sum = 0;
    for (const double leader : {0.4, 0.6, 0.2}) {
        const double stride = 2 * a * draws.uniform() - a;
        sum += leader - stride * std::abs(2 * draws.uniform() * leader - 0.2);
    }
    EXPECT_NEAR(pack->ask()[0][0], sum / 3, 1e-12);
    // A displaced leader is demoted, not dropped.
    pack->tell(secondRound);
    EXPECT_THAT(rememberedTags(*pack), ElementsAre(8, 2, 6));
}

TEST(Optimisers, BatStep)
{
    const auto flying = afterOneRound({.kind = OptimiserKind::Bat, .loudness = 1, .pulseRate = 1});
    Random draws(stepSeed);
    EXPECT_NEAR(flying->ask()[0][0], 0.2 + (0.2 - 0.4) * 2 * draws.uniform(), 1e-12);
    flying->tell(secondRound);
    EXPECT_THAT(rememberedTags(*flying), ElementsAre(5, 6, 3, 8, 8));

    const auto silent = afterOneRound({.kind = OptimiserKind::Bat, .loudness = 0, .pulseRate = 0});
    draws.next();
    EXPECT_NEAR(silent->ask()[0][0], 0.4 + 0.001 * draws.normal(), 1e-12);
    silent->tell(secondRound);
    EXPECT_THAT(rememberedTags(*silent), ElementsAre(1, 2, 3, 4, 8));
}

TEST(Optimisers, ComparisonsUseRenewedCosts)
{
    const auto swarm = afterOneRound({OptimiserKind::ParticleSwarm});
    swarm->rerate([](int tag) { return tag == 2 ? 10 : -tag; });
    EXPECT_EQ(swarm->best().rating.tag, 4);
    swarm->ask();
    swarm->tell(secondRound);
    EXPECT_THAT(rememberedTags(*swarm), ElementsAre(1, 6, 3, 4));
}

/// The mean over ten seeds of the best value found in ten dimensions. The minimum is off centre, so that drifting there
/// does not win.
double meanBestOf(OptimiserKind kind, double ripple)
{
    constexpr int rounds = 300;
    double sum = 0;
    for (Seed seed = 0; seed < 10; ++seed) {
        const auto optimiser = makeOptimiser({kind, 10, 20, rounds}, seed);
        for (int round = 0; round < rounds; ++round) {
            std::vector<Rating> ratings;
            for (const Genes& genes : optimiser->ask()) {
                double cost = 0;
                for (const double gene : genes) {
                    const double x = 10.24 * (gene - 0.4);
                    cost += x * x + ripple * (1 - std::cos(2 * std::numbers::pi * x));
                }
                ratings.push_back({cost});
            }
            optimiser->tell(ratings);
        }
        sum += optimiser->best().rating.cost;
    }
    return sum / 10;
}

TEST(Optimisers, BeatRandomSearchOnTheSphereAndRastrigin)
{
    for (const double ripple : {0, 10}) {
        const double control = meanBestOf(OptimiserKind::Random, ripple);
        for (int kind = 0; kind < int(OptimiserKind::Random); ++kind)
            EXPECT_LT(meanBestOf(OptimiserKind(kind), ripple), control) << "kind " << kind << ", ripple " << ripple;
    }
}

} // namespace
} // namespace cambium
