// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/targets.h"

namespace cambium {

std::vector<Index> Targets::classSizes() const
{
    std::vector<Index> sizes(classCount);
    for (const Label label : labels)
        ++sizes[label];
    return sizes;
}

Targets Targets::take(std::span<const Index> rows) const
{
    const auto takeFrom = [&](const std::vector<Index>& values) {
        std::vector<Index> taken(values.empty() ? 0 : rows.size());
        for (std::size_t row = 0; row < taken.size(); ++row)
            taken[row] = values[rows[row]];
        return taken;
    };
    return {takeFrom(labels), classCount, takeFrom(groups), takeFrom(times)};
}

} // namespace cambium
