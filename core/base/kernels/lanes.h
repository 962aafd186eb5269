// SPDX-License-Identifier: GPL-3.0-only

// Shorthand for vectors of floats. Highway compiles a kernel's source once per instruction set, and this guard lets
// the header in once for each.
#if defined(CAMBIUM_LANES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CAMBIUM_LANES_H
#undef CAMBIUM_LANES_H
#else
#define CAMBIUM_LANES_H
#endif

#include "core/base/matrix.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cambium::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> floats;
constexpr Index lanes = Index(hn::MaxLanes(floats));
using Floats = hn::Vec<hn::ScalableTag<float>>;

HWY_INLINE Floats all(float value)
{
    return hn::Set(floats, value);
}

HWY_INLINE Floats load(const float* from)
{
    return hn::LoadU(floats, from);
}

HWY_INLINE void store(Floats values, float* to)
{
    hn::StoreU(values, floats, to);
}

HWY_INLINE float sumOf(Floats values)
{
    return hn::GetLane(hn::SumOfLanes(floats, values));
}

HWY_INLINE float dot(const float* a, const float* b, Index count)
{
    // Four sums hide the latency of an addition.
    Floats sums[4] = {all(0), all(0), all(0), all(0)};
    Index at = 0;
    for (; at + 4 * lanes <= count; at += 4 * lanes) {
        for (int v = 0; v < 4; ++v)
            sums[v] = hn::MulAdd(load(a + at + v * lanes), load(b + at + v * lanes), sums[v]);
    }
    for (; at + lanes <= count; at += lanes)
        sums[0] = hn::MulAdd(load(a + at), load(b + at), sums[0]);
    float sum = sumOf(hn::Add(hn::Add(sums[0], sums[1]), hn::Add(sums[2], sums[3])));
    for (; at < count; ++at)
        sum += a[at] * b[at];
    return sum;
}

} // namespace cambium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
