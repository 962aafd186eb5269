// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/random.h"
#include "core/optimise/optimiser_kind.h"

#include <functional>
#include <limits>

namespace cambium {

/// A point in the unit cube.
using Genes = std::vector<double>;

/// What the caller found at a point. Lower costs are better.
struct Rating
{
    double cost = std::numeric_limits<double>::infinity();
    /// The caller's name for what the point stands for. It stays with the point for as long as that is remembered.
    int tag = 0;
};

struct RatedPoint
{
    Genes genes;
    Rating rating;
};

/// The defaults are NiaPy's.
struct OptimiserSettings
{
    OptimiserKind kind = OptimiserKind::ParticleSwarm;
    int dimensions = 0;
    /// At least `smallestSwarm`.
    int size = 0;
    /// The rounds over which grey wolves close in. After that they spread out and start again.
    int horizon = 1;

    // Particle swarm.
    double ownPull = 2;
    double swarmPull = 2;
    // Differential evolution.
    double differenceWeight = 1;
    double crossoverRate = 0.8;
    // Bats.
    double loudness = 0.5;
    double pulseRate = 0.5;
    double lowestFrequency = 0;
    double highestFrequency = 2;
};

/// Differential evolution needs three members besides the one that it varies.
constexpr int smallestSwarm = 4;

/// All that changes as an optimiser runs.
struct OptimiserState
{
    Random random{0};
    int round = 0;
    /// The points last asked for, one per member.
    std::vector<Genes> positions;
    /// What a member carries from round to round: a velocity, or its own step sizes.
    std::vector<Genes> traits;
    /// The points that later rounds are compared with. Empty before the first round is told.
    std::vector<RatedPoint> memory;
};

/// Minimises over the unit cube, a round at a time, and leaves the evaluating to its caller.
class Optimiser
{
public:
    Optimiser(const OptimiserSettings& settings, Seed seed);
    virtual ~Optimiser() = default;

    /// The next round's points: uniform in the first round, and clipped to the cube in all.
    /// In the first round, each of `hints` gives one member its first genes.
    const std::vector<Genes>& ask(std::span<const Genes> hints = {});
    /// A rating for each of those points.
    void tell(std::span<const Rating> ratings);
    /// Replaces the remembered costs, as dynamic fitness must before each comparison.
    void rerate(const std::function<double(int tag)>& costOf);

    /// The first of the cheapest remembered points. Only after the first round.
    const RatedPoint& best() const;
    /// The tag of the remembered point that a member's next position comes from; 0 if none.
    virtual int originOf(int member) const;

    const OptimiserState& state() const { return m_state; }
    /// Throws std::invalid_argument if the state does not fit the settings.
    void restore(OptimiserState state);

protected:
    /// Sets the positions of a round after the first.
    virtual void move() = 0;
    /// Updates the memory from a round after the first. By default a member remembers its best point.
    virtual void absorb(std::span<const Rating> ratings);
    /// Arranges the memory after the first round, when it holds every member's point.
    virtual void settle() {}
    virtual std::size_t memorySize() const { return m_settings.size; }

    void scatter();

    OptimiserSettings m_settings;
    OptimiserState m_state;
};

std::unique_ptr<Optimiser> makeOptimiser(const OptimiserSettings& settings, Seed seed);

} // namespace cambium
