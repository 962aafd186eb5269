// SPDX-License-Identifier: GPL-3.0-only
#pragma once

namespace cambium {

enum class OptimiserKind {
    ParticleSwarm,
    DifferentialEvolution,
    SelfAdaptiveEvolution,
    GreyWolf,
    Bat,
    /// The control: new random points in every round.
    Random
};

} // namespace cambium
