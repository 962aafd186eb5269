// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/finals/team.h"

#include "core/base/kernels/products.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace cambium {

ErrorOverlap::ErrorOverlap(std::span<const Label> truth, std::span<const MatrixView> candidates)
    : m_overlap(Index(candidates.size()), Index(candidates.size()), 0)
{
    const Index classes = candidates.front().columns();
    Matrix errors(m_overlap.rows(), Index(candidates.front().size()));
    for (Index at = 0; at < errors.rows(); ++at) {
        std::ranges::copy(candidates[at].values(), errors.row(at).begin());
        for (Index row = 0; row < std::ssize(truth); ++row)
            --errors(at, row * classes + truth[row]);
    }
    for (Index at = 0; at < errors.rows(); ++at)
        dotRows(errors, errors.row(at), m_overlap.row(at));
    for (float& sum : m_overlap.values())
        sum /= float(truth.size());
}

double ErrorOverlap::lossOf(std::span<const int> weights) const
{
    double sum = 0;
    for (Index one = 0; one < m_overlap.rows(); ++one) {
        for (Index other = 0; other < m_overlap.rows(); ++other)
            sum += double(weights[one]) * weights[other] * m_overlap(one, other);
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    return sum / (total * total);
}

std::vector<int> ErrorOverlap::selectTeam(const std::function<bool(std::span<const int>)>& isAllowed,
                                          std::span<const double> handicaps) const
{
    constexpr int votes = 20;
    std::vector<int> team(m_overlap.rows());
    std::vector<int> best = team;
    double bestLoss = std::numeric_limits<double>::infinity();
    for (int vote = 0; vote < votes; ++vote) {
        int* chosen = nullptr;
        double least = std::numeric_limits<double>::infinity();
        for (int& weight : team) {
            ++weight;
            const double handicap = std::inner_product(handicaps.begin(), handicaps.end(), team.begin(), 0.0);
            if (const double loss = lossOf(team) + handicap / (vote + 1); loss < least && isAllowed(team)) {
                least = loss;
                chosen = &weight;
            }
            --weight;
        }
        if (!chosen)
            break;
        ++*chosen;
        // More votes in the same proportions must not win by rounding.
        if (least < bestLoss * (1 - 1e-6)) {
            bestLoss = least;
            best = team;
        }
    }
    return best;
}

} // namespace cambium
