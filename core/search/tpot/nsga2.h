// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// NSGA-II's survival (Deb, Pratap, Agarwal and Meyarivan, 2002), on merit and complexity.

#include <span>
#include <vector>

namespace cambium {

struct Objectives
{
    /// Finite; higher is better.
    double merit = 0;
    /// Lower is better.
    int complexity = 0;
};

/// Positions in `points`, a list for each front, best front first. Equal points share a front.
std::vector<std::vector<int>> nonDominatedFronts(std::span<const Objectives> points);

/// For each member of one front, the room around it: infinite at the ends.
std::vector<double> crowdingDistances(std::span<const Objectives> points, std::span<const int> front);

/// The positions of up to `count` survivors: whole fronts while they fit, then the least crowded of the next.
std::vector<int> selectSurvivors(std::span<const Objectives> points, std::size_t count);

} // namespace cambium
