// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/settings.h"

namespace cambium {

/// How far a saved run goes on, counted from its start. With neither limit it keeps its own.
struct NewTotal
{
    std::optional<double> seconds;
    std::optional<int> generations;

    void applyTo(RunSettings& settings) const
    {
        if (!seconds && !generations)
            return;
        settings.seconds = seconds;
        settings.generations = generations;
        settings.evaluations = settings.fits = settings.earlyStop = std::nullopt;
    }
};

} // namespace cambium
