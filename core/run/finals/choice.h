// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/finals/finals.h"
#include "core/run/finals/team.h"

namespace cambium {

/// A vote of some contenders.
struct Ensemble
{
    Pipeline vote;
    /// The position among the contenders of each of its members.
    std::vector<std::size_t> members;
    std::optional<double> threshold;
    /// On the finals' rows; nothing if the metric is undefined there.
    std::optional<double> score;
};

/// Chooses from the contenders of finals that had any.
class Jury
{
public:
    Jury(const RunPlan& plan, const Finals& finals);

    /// The living contenders, best first by the metric and, where that ties, by their probabilities.
    std::vector<std::size_t> rankSingles() const;
    std::optional<double> thresholdFor(MatrixView probabilities) const;

    /// The vote that the settings ask for, among the sets of contenders that `canFit`. Nothing if there is none that
    /// improves on `single`.
    std::optional<Ensemble> chooseEnsemble(std::size_t single,
                                           const std::function<bool(std::span<const std::size_t>)>& canFit) const;

private:
    std::optional<double> scoreOf(MatrixView probabilities, std::optional<double> threshold) const;
    std::vector<int> greedyTeam(const std::function<bool(std::span<const int>)>& isAllowed) const;
    std::vector<int> pastWinners(const std::function<bool(std::span<const int>)>& isAllowed) const;
    Ensemble ensembleOf(std::span<const int> weights) const;

    const RunPlan& m_plan;
    const Finals& m_finals;
    ErrorOverlap m_overlap;
};

} // namespace cambium
