// SPDX-License-Identifier: GPL-3.0-only
#include "core/scoring/ranking.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

bool hasBothKinds(std::span<const Cut> cuts)
{
    return !cuts.empty() && cuts.back().truePositives > 0 && cuts.back().falsePositives > 0;
}

} // namespace

std::vector<Cut> rankRows(std::span<const Label> truth, MatrixView probabilities, Label positive)
{
    std::vector<std::pair<float, bool>> rows(truth.size());
    for (Index row = 0; row < probabilities.rows(); ++row)
        rows[row] = {positive < probabilities.columns() ? probabilities(row, positive) : 0, truth[row] == positive};
    std::sort(rows.begin(), rows.end(), [](const auto& left, const auto& right) { return left.first > right.first; });

    std::vector<Cut> cuts;
    Cut cut;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        cut.threshold = rows[at].first;
        ++(rows[at].second ? cut.truePositives : cut.falsePositives);
        if (at + 1 == rows.size() || rows[at + 1].first != cut.threshold)
            cuts.push_back(cut);
    }
    return cuts;
}

double areaUnderRoc(std::span<const Cut> cuts)
{
    if (!hasBothKinds(cuts))
        return NAN;
    double area = 0;
    Cut last;
    for (const Cut& cut : cuts) {
        area += 0.5 * (cut.falsePositives - last.falsePositives) * (cut.truePositives + last.truePositives);
        last = cut;
    }
    return area / last.truePositives / last.falsePositives;
}

double averagePrecision(std::span<const Cut> cuts)
{
    if (!hasBothKinds(cuts))
        return NAN;
    double sum = 0;
    Index caught = 0;
    for (const Cut& cut : cuts) {
        sum += double(cut.truePositives - caught) * cut.truePositives / (cut.truePositives + cut.falsePositives);
        caught = cut.truePositives;
    }
    return sum / caught;
}

} // namespace cambium
