// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/finals/shortlist.h"
#include "core/run/run.h"

namespace cambium {

/// What a search comes to, fitted on all the training rows unless its `shortfall` says otherwise.
struct Conclusion
{
    /// The best single pipeline.
    Individual winner;
    Model single;
    std::optional<Model> ensemble;
    std::optional<double> ensembleFitness;
    /// As in RunResult.
    QString shortfall;
};

/// Holds the finals if the run has any, chooses, and fits. A pipeline that took every fold can still fail on all the
/// rows, and then the next best stands in. Throws Error if all do, and Stopped if the run is cancelled.
Conclusion conclude(const RunPlan& plan, const std::vector<Finalist>& finalists, const RunControl& control);

} // namespace cambium
