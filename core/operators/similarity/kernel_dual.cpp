// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/similarity/kernel_dual.h"

#include "core/base/kernels/functions.h"
#include "core/base/kernels/pair_search.h"
#include "core/operators/numeric/checks.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

/// Rows of the kernel matrix, worked out when first needed. When it is full, the longest unused gives way.
class KernelRows
{
public:
    KernelRows(MatrixView x, const Kernel& kernel)
        : m_x(x), m_byColumn(transposed(x)), m_kernel(kernel), m_slotOfRow(x.rows(), -1),
          m_mostSlots(std::max<std::size_t>(2, std::size_t(kernelCacheBytes / sizeof(float) / x.rows())))
    {}

    /// Stays valid through the next call.
    std::span<const float> operator[](Index row)
    {
        if (m_slotOfRow[row] < 0) {
            Slot& slot = vacantSlot();
            slot.row = row;
            m_slotOfRow[row] = Index(&slot - m_slots.data());
            m_kernel.compare(m_x.slice(row, 1), m_byColumn, std::span(slot.values).first(m_x.rows()));
        }
        Slot& slot = m_slots[m_slotOfRow[row]];
        slot.lastUse = ++m_uses;
        return slot.values;
    }

private:
    struct Slot
    {
        std::vector<float> values;
        Index row = 0;
        std::int64_t lastUse = 0;
    };

    Slot& vacantSlot()
    {
        if (m_slots.size() < m_mostSlots)
            return m_slots.emplace_back(Slot{std::vector<float>(paddedLength(m_x.rows()))});
        Slot& oldest = *std::ranges::min_element(m_slots, {}, &Slot::lastUse);
        m_slotOfRow[oldest.row] = -1;
        return oldest;
    }

    MatrixView m_x;
    Matrix m_byColumn;
    Kernel m_kernel;
    std::vector<Index> m_slotOfRow;
    std::size_t m_mostSlots;
    std::vector<Slot> m_slots;
    std::int64_t m_uses = 0;
};

/// A row whose coefficient is free lies on the margin, where its slope equals the intercept.
double interceptOf(const DualState& state, const SlopeRange& range)
{
    double sum = 0;
    Index free = 0;
    for (std::size_t row = 0; row < state.slopes.size(); ++row) {
        if (state.riseBars[row] == 0 && state.fallBars[row] == 0) {
            sum += state.slopes[row];
            ++free;
        }
    }
    return free > 0 ? sum / free : (range.highest + range.lowest) / 2;
}

} // namespace

// Sequential minimal optimisation: each step raises one coefficient and lowers another by as much.
KernelBoundary solveKernelDual(MatrixView x, Index positives, const Kernel& kernel, double positiveCost,
                               double negativeCost, const StopToken& stop)
{
    constexpr float tolerance = 1e-3F;
    const Index padded = paddedLength(x.rows());
    std::vector<double> coefficients(x.rows());
    std::vector<float> slopes(padded);
    std::vector<float> riseBars(padded, INFINITY);
    std::vector<float> fallBars(padded, INFINITY);
    std::vector<float> diagonal(padded, 1);
    const DualState state{slopes, riseBars, fallBars, diagonal};
    const auto ceilingOf = [&](Index row) { return row < positives ? positiveCost : 0; };
    const auto floorOf = [&](Index row) { return row < positives ? 0 : -negativeCost; };
    const auto set = [&](Index row, double coefficient) {
        coefficients[row] = coefficient;
        riseBars[row] = coefficient < ceilingOf(row) ? 0 : INFINITY;
        fallBars[row] = coefficient > floorOf(row) ? 0 : INFINITY;
    };
    for (Index row = 0; row < x.rows(); ++row) {
        set(row, 0);
        slopes[row] = row < positives ? 1 : -1;
        if (kernel.shape != Kernel::Shape::Gaussian)
            kernel.compare(x.slice(row, 1), transposeOf(x.slice(row, 1)), {&diagonal[row], 1});
    }
    if (!allFinite(asRow(diagonal)))
        throwOverflow();

    KernelRows likeness(x, kernel);
    SlopeRange range = updateSlopes(state, 0, diagonal, diagonal);
    // Badly scaled columns can need millions of steps, which by then hardly move the boundary.
    for (auto steps = 10000 + 50 * std::int64_t(x.rows()); steps > 0 && range.highest - range.lowest > tolerance;
         --steps) {
        throwIfStopped(stop);
        const Index riser = range.riser;
        const std::span<const float> raised = likeness[riser];
        const Index faller = bestFaller(state, riser, raised);
        if (faller < 0)
            break;
        const double curvature = std::max(diagonal[riser] + diagonal[faller] - 2 * raised[faller], leastPairCurvature);
        const double roomAbove = ceilingOf(riser) - coefficients[riser];
        const double roomBelow = coefficients[faller] - floorOf(faller);
        const double step = std::min({roomAbove, roomBelow, (slopes[riser] - slopes[faller]) / curvature});
        set(riser, step == roomAbove ? ceilingOf(riser) : coefficients[riser] + step);
        set(faller, step == roomBelow ? floorOf(faller) : coefficients[faller] - step);
        range = updateSlopes(state, float(step), raised, likeness[faller]);
    }
    if (!allFinite(asRow(slopes)))
        throwOverflow();
    return {std::move(coefficients), interceptOf(state, range)};
}

} // namespace cambium
