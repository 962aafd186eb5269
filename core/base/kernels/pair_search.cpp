// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/kernels/pair_search.h"

#include "core/base/kernels/instruction_sets.h"

#include <cmath>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/kernels/pair_search.cpp"
#include <hwy/foreach_target.h>

#include "core/base/kernels/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace cambium::HWY_NAMESPACE {
namespace {

/// The largest of the values shown, and the first position that had it.
class Leader
{
public:
    HWY_INLINE explicit Leader(float least) : m_values(all(least)), m_positions(hn::Set(m_tag, -1)) {}

    HWY_INLINE void show(Floats values, Index first)
    {
        const auto better = hn::Gt(values, m_values);
        m_values = hn::IfThenElse(better, values, m_values);
        m_positions = hn::IfThenElse(hn::RebindMask(m_tag, better), hn::Set(m_tag, first), m_positions);
    }

    HWY_INLINE std::pair<Index, float> best() const
    {
        const Floats largest = hn::MaxOfLanes(floats, m_values);
        const auto positions =
            hn::IfThenElse(hn::RebindMask(m_tag, hn::Eq(m_values, largest)), hn::Add(m_positions, hn::Iota(m_tag, 0)),
                           hn::Set(m_tag, std::numeric_limits<Index>::max()));
        return {hn::GetLane(hn::MinOfLanes(m_tag, positions)), hn::GetLane(largest)};
    }

private:
    hn::ScalableTag<Index> m_tag;
    Floats m_values;
    hn::Vec<hn::ScalableTag<Index>> m_positions;
};

SlopeRange updateSlopesKernel(DualState state, float step, const float* raised, const float* lowered)
{
    Leader riser(-INFINITY);
    Floats lowest = all(INFINITY);
    for (Index at = 0; at < std::ssize(state.slopes); at += lanes) {
        const Floats slopes =
            hn::NegMulAdd(all(step), hn::Sub(load(raised + at), load(lowered + at)), load(&state.slopes[at]));
        store(slopes, &state.slopes[at]);
        riser.show(hn::Sub(slopes, load(&state.riseBars[at])), at);
        lowest = hn::Min(hn::Add(slopes, load(&state.fallBars[at])), lowest);
    }
    const auto [row, highest] = riser.best();
    return {row, highest, hn::GetLane(hn::MinOfLanes(floats, lowest))};
}

Index bestFallerKernel(DualState state, Index riser, const float* likeness)
{
    const Floats highest = all(state.slopes[riser]);
    const Floats own = all(state.diagonal[riser]);
    Leader faller(0);
    for (Index at = 0; at < std::ssize(state.slopes); at += lanes) {
        const Floats gap =
            hn::Max(hn::Sub(highest, hn::Add(load(&state.slopes[at]), load(&state.fallBars[at]))), all(0));
        const Floats curvature = hn::NegMulAdd(all(2), load(likeness + at), hn::Add(own, load(&state.diagonal[at])));
        faller.show(hn::Div(hn::Mul(gap, gap), hn::Max(curvature, all(leastPairCurvature))), at);
    }
    return faller.best().first;
}

} // namespace
} // namespace cambium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cambium {

HWY_EXPORT(updateSlopesKernel);
HWY_EXPORT(bestFallerKernel);

SlopeRange updateSlopes(const DualState& state, float step, std::span<const float> raised,
                        std::span<const float> lowered)
{
    return HWY_DYNAMIC_DISPATCH(updateSlopesKernel)(state, step, raised.data(), lowered.data());
}

Index bestFaller(const DualState& state, Index riser, std::span<const float> likeness)
{
    return HWY_DYNAMIC_DISPATCH(bestFallerKernel)(state, riser, likeness.data());
}

} // namespace cambium
#endif
