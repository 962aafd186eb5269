// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/memory_budget.h"

#include "core/run/sizing.h"

#include <algorithm>

namespace cambium {

double allowedBytesOf(const RunSettings& settings)
{
    static const double halfOfMachine = availableMemoryBytes() / 2;
    return settings.memoryMegabytes > 0 ? settings.memoryMegabytes * double(1 << 20) : halfOfMachine;
}

double heldBytesOf(const Dataset& dataset, double encodedRows)
{
    // A row also has its label and its places in lists. An encoded one gets bins and ranks of about its own size.
    constexpr double bytesBesideCells = 32;
    const double encodedBytes = 2 * sizeof(float) * encodedShapeOf(dataset.schema, encodedRows).columns;
    return double(dataset.cells.bytes()) + bytesBesideCells * (dataset.cells.rows() + encodedRows) +
           encodedRows * encodedBytes;
}

MemoryBudget memoryBudgetOf(const RunPlan& plan, double encodedRows)
{
    // Room for about this many steps' outputs serves as well as more, and lets a long run's memory level off early.
    constexpr double stepsWorthKeeping = 64;
    constexpr double smallestCache = 64e6;
    constexpr double largestCache = 1e9;
    const double held = heldBytesOf(*plan.dataset, encodedRows);
    const double left = allowedBytesOf(plan.settings) - held;
    const double wanted =
        std::clamp(stepsWorthKeeping * (held - heldBytesOf(*plan.dataset, 0)), smallestCache, largestCache);
    const double cache = std::clamp(left / 4, 0.0, wanted);
    return {std::size_t(cache), left - cache};
}

MemoryBudget memoryBudgetOf(const RunPlan& plan)
{
    return memoryBudgetOf(plan, double(plan.searchRows.size()) * foldsPerScore(plan.settings));
}

} // namespace cambium
