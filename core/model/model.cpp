// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/model.h"

#include "core/base/parallel.h"
#include "core/model/width.h"

#include <algorithm>

namespace cambium {

Matrix Model::probabilities(MatrixView cells, const StopToken& stop) const
{
    // Small enough that a block's intermediate columns stay in the cache, or at least in memory.
    const auto blockRows = Index(std::clamp<std::int64_t>(mostValuesPerRow / 2 / valuesPerRow(*form), 1, 1024));
    Matrix all(cells.rows(), form->outputColumns());
    parallelFor((cells.rows() + blockRows - 1) / blockRows, [&](Index block) {
        throwIfStopped(stop);
        const Index first = block * blockRows;
        Matrix part = form->apply(cells.slice(first, std::min(blockRows, cells.rows() - first)), stop);
        for (Index row = 0; row < part.rows(); ++row) {
            // A row that overflowed says nothing, so no class is preferred.
            if (!allFinite(part.view().slice(row, 1)))
                std::ranges::fill(part.row(row), 1.0F / float(part.columns()));
        }
        std::ranges::copy(part.values(), all.row(first).data());
    });
    return all;
}

Label Model::decide(std::span<const float> probabilities) const
{
    if (!threshold)
        return largestAt(probabilities);
    const Label wanted = schema.classOfInterest;
    return probabilities[wanted] >= float(*threshold) ? wanted : 1 - wanted;
}

std::vector<Label> Model::decideAll(MatrixView probabilities) const
{
    std::vector<Label> labels(probabilities.rows());
    for (Index row = 0; row < probabilities.rows(); ++row)
        labels[row] = decide(probabilities.row(row));
    return labels;
}

} // namespace cambium
