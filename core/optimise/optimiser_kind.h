// SPDX-License-Identifier: GPL-3.0-only
#pragma once

namespace cambium {

enum class OptimiserKind { ParticleSwarm, DifferentialEvolution, SelfAdaptiveEvolution, GreyWolf, Bat };

} // namespace cambium
