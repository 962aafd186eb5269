// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <functional>
#include <vector>

namespace cambium {

/// How much each pair of candidates errs alike. The Brier score of any weighted mean of them follows from that.
class ErrorOverlap
{
public:
    /// Each candidate's probabilities for the same rows.
    ErrorOverlap(std::span<const Label> truth, std::span<const MatrixView> candidates);

    /// The mean squared error of the candidates' mean under these weights, which need not add up to 1.
    double lossOf(std::span<const int> weights) const;
    double lossOf(Index candidate) const { return m_overlap(candidate, candidate); }

    /// Greedy ensemble selection (Caruana, Niculescu-Mizil, Crew and Ksikes, 2004): gives one vote after another to
    /// the candidate that lowers the loss most, among the teams that `isAllowed`. Returns each candidate's votes in the
    /// best team on the way. Each of `handicaps` is added to the loss in proportion to its candidate's votes.
    std::vector<int> selectTeam(const std::function<bool(std::span<const int>)>& isAllowed,
                                std::span<const double> handicaps = {}) const;

private:
    Matrix m_overlap;
};

} // namespace cambium
