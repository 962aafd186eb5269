// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// NiaAML's selectors, in which an optimiser searches for the columns that a logistic model does best with.

#include "core/operators/operator.h"

namespace cambium {

Operator selectByEvolution();
Operator selectBySelfAdaptiveEvolution();
Operator selectByParticleSwarm();
Operator selectByGreyWolves();
Operator selectByBats();

} // namespace cambium
