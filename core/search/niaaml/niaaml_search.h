// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/optimise/optimiser_kind.h"
#include "core/search/search.h"
#include "core/search/space.h"

namespace cambium {

struct NiaAmlSettings
{
    /// At both levels.
    int population = 15;
    OptimiserKind optimiser = OptimiserKind::ParticleSwarm;
    /// The rounds that the (outer) optimiser plans for.
    int horizon = 20;
    bool selectorIsOptional = false;
    // NiaAMLv2 alone.
    OptimiserKind innerOptimiser = OptimiserKind::ParticleSwarm;
    int innerRounds = 20;
};

/// NiaAML: one optimiser over the components and their values together. A generation is one of its rounds.
std::unique_ptr<Search> makeNiaAml(SearchSpace space, const NiaAmlSettings& settings, Seed seed);

/// NiaAMLv2 (Pečnik, Fister and Fister Jr., 2021): an outer optimiser over the components, and an inner one for the
/// values of each combination, which every visit continues. A generation is one round of each inner optimiser that the
/// outer swarm sits on.
std::unique_ptr<Search> makeNiaAml2(SearchSpace space, const NiaAmlSettings& settings, Seed seed);

} // namespace cambium
