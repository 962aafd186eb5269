// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/settings.h"
#include "core/search/population.h"

namespace cambium {

/// A pipeline that may become the result, or a member of it.
struct Finalist
{
    Individual individual;
    /// Only a living one can be the best single pipeline, as only its history runs to the end.
    bool isAlive = false;
    /// The generations that it won, if the vote is of those.
    int wins = 0;
    /// What one fit took, on how many rows, with its answers for how many more.
    double seconds = 0;
    double trainingRows = 0;
    double predictedRows = 0;
};

/// Whether the run scores finalists afresh before it chooses. The papers' searches take their leader as it stands.
bool holdsFinals(const RunSettings& settings);

/// The leader, and then the others by how much they promise to add, so that the list can be cut anywhere.
/// Each is as it stood at the end of `generation`.
std::vector<Finalist> shortlistOf(const Individual& leader, const Population& population, int generation,
                                  const RunSettings& resolved, Index searchRows);

} // namespace cambium
