// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/kernels/functions.h"

#include "core/base/kernels/instruction_sets.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/kernels/functions.cpp"
#include <hwy/foreach_target.h>

#include "core/base/kernels/lanes.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace cambium::HWY_NAMESPACE {
namespace {

// Without vector instructions Highway's curves cast to whole numbers in plain C++, which is undefined for NaN. So there
// a NaN goes round them.
constexpr bool isEmulated = HWY_TARGET == HWY_EMU128 || HWY_TARGET == HWY_SCALAR;

HWY_INLINE Floats hidingNan(Floats x)
{
    return isEmulated ? hn::IfThenElseZero(hn::Eq(x, x), x) : x;
}

HWY_INLINE Floats restoringNan(Floats x, Floats result)
{
    return isEmulated ? hn::IfThenElse(hn::Eq(x, x), result, x) : result;
}

/// Gives 0 in place of a subnormal number, which would slow whatever uses it.
HWY_INLINE Floats boundedExp(Floats x)
{
    const Floats lowest = all(-80);
    const auto vanishes = hn::Lt(x, lowest);
    const Floats bounded = hn::IfThenElse(hn::Gt(x, all(89)), all(89), hn::IfThenElse(vanishes, lowest, x));
    return hn::IfThenZeroElse(vanishes, restoringNan(x, hn::Exp(floats, hidingNan(bounded))));
}

HWY_INLINE Floats cosine(Floats x)
{
    // Highway's cosine holds only up to 39,000. Beyond that a float has hardly any phase left to lose.
    const Floats turns = hn::Mul(x, all(0.5F * std::numbers::inv_pi_v<float>));
    const Floats reduced = hn::Mul(hn::Sub(turns, hn::Round(turns)), all(2 * std::numbers::pi_v<float>));
    const Floats angle = hn::IfThenElse(hn::Lt(hn::Abs(x), all(39000)), x, reduced);
    return restoringNan(angle, hn::Cos(floats, hidingNan(angle)));
}

template <Function Kind>
HWY_INLINE Floats evaluate(Floats x)
{
    if constexpr (Kind == Function::Relu)
        return hn::IfThenZeroElse(hn::Lt(x, all(0)), x);
    if constexpr (Kind == Function::Logistic)
        return hn::Div(all(1), hn::Add(all(1), boundedExp(hn::Neg(x))));
    if constexpr (Kind == Function::Tanh)
        return restoringNan(x, hn::Tanh(floats, hn::Clamp(hidingNan(x), all(-20), all(20))));
    if constexpr (Kind == Function::Cos)
        return cosine(x);
    if constexpr (Kind == Function::Square)
        return hn::Mul(x, x);
    if constexpr (Kind == Function::Step)
        return hn::IfThenElseZero(hn::Gt(x, all(0)), all(1));
    if constexpr (Kind == Function::IsZero)
        return hn::IfThenElseZero(hn::Eq(x, all(0)), all(1));
    if constexpr (Kind == Function::Clip)
        return hn::Clamp(x, all(0), all(1));
    if constexpr (Kind == Function::Exp)
        return boundedExp(x);
    return hn::Add(hn::Max(x, all(0)), hn::Log1p(floats, boundedExp(hn::Neg(hn::Abs(x)))));
}

template <Function Kind>
HWY_NOINLINE void applyToVectors(float* values, std::size_t vectors, float factor)
{
    for (; vectors > 0; --vectors, values += lanes)
        store(evaluate<Kind>(hn::Mul(load(values), all(factor))), values);
}

Index paddedLengthKernel(Index count)
{
    return (count + lanes - 1) / lanes * lanes;
}

void applyFunctionKernel(Function function, float* values, std::size_t count, float factor)
{
    static constexpr void (*loops[])(float*, std::size_t, float) = {
        applyToVectors<Function::Relu>,    applyToVectors<Function::Logistic>, applyToVectors<Function::Tanh>,
        applyToVectors<Function::Cos>,     applyToVectors<Function::Square>,   applyToVectors<Function::Step>,
        applyToVectors<Function::IsZero>,  applyToVectors<Function::Clip>,     applyToVectors<Function::Exp>,
        applyToVectors<Function::Softplus>};
    const auto loop = loops[int(function)];
    loop(values, count / lanes, factor);
    // The last values pass through the same code, so that they round alike.
    if (const std::size_t rest = count % lanes) {
        float padded[lanes] = {};
        std::copy_n(values + count - rest, rest, padded);
        loop(padded, 1, factor);
        std::copy_n(padded, rest, values + count - rest);
    }
}

} // namespace
} // namespace cambium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cambium {

HWY_EXPORT(paddedLengthKernel);
HWY_EXPORT(applyFunctionKernel);

Index paddedLength(Index count)
{
    return HWY_DYNAMIC_DISPATCH(paddedLengthKernel)(count);
}

void applyFunction(Function function, std::span<float> values, float factor)
{
    HWY_DYNAMIC_DISPATCH(applyFunctionKernel)(function, values.data(), values.size(), factor);
}

void softmaxRows(std::span<float> values, Index columns)
{
    for (std::size_t first = 0; first < values.size(); first += columns) {
        const std::span<float> row = values.subspan(first, columns);
        float largest = row.front();
        for (const float value : row)
            largest = std::max(largest, value);
        for (float& value : row)
            value -= largest;
    }
    applyFunction(Function::Exp, values);
    for (std::size_t first = 0; first < values.size(); first += columns) {
        const std::span<float> row = values.subspan(first, columns);
        const float sum = std::accumulate(row.begin(), row.end(), 0.0F);
        for (float& value : row)
            value /= sum;
    }
}

} // namespace cambium
#endif
