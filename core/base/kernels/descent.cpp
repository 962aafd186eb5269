// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/kernels/descent.h"

#include "core/base/kernels/instruction_sets.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/kernels/descent.cpp"
#include <hwy/foreach_target.h>

#include "core/base/kernels/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace cambium::HWY_NAMESPACE {
namespace {

HWY_INLINE Floats timesSlope(Floats change, std::optional<Function> activation, Floats output)
{
    if (activation == Function::Relu)
        return hn::IfThenElseZero(hn::Gt(output, all(0)), change);
    if (!activation)
        return change;
    return hn::Mul(change, hn::NegMulAdd(output, output, activation == Function::Tanh ? all(1) : output));
}

void propagateBackKernel(MatrixView laterSlopes, MatrixView laterWeights, std::optional<Function> activation,
                         float* layer)
{
    const Index width = laterWeights.columns();
    for (Index row = 0; row < laterSlopes.rows(); row += propagatedRows) {
        for (Index unit = 0; unit < width; unit += lanes) {
            Floats changes[propagatedRows];
            for (Floats& change : changes)
                change = all(0);
            for (Index later = 0; later < laterWeights.rows(); ++later) {
                const Floats weights = load(&laterWeights.row(later)[unit]);
                for (Index r = 0; r < propagatedRows; ++r)
                    changes[r] = hn::MulAdd(all(laterSlopes(row + r, later)), weights, changes[r]);
            }
#pragma GCC unroll 8
            for (Index r = 0; r < propagatedRows; ++r) {
                float* output = layer + std::ptrdiff_t(row + r) * width + unit;
                store(timesSlope(changes[r], activation, load(output)), output);
            }
        }
    }
}

constexpr float meanDecay = 0.9F;
constexpr float squareDecay = 0.999F;

HWY_INLINE Floats zeroBelow(Floats values, float least)
{
    return hn::IfThenZeroElse(hn::Lt(hn::Abs(values), all(least)), values);
}

void stepAdamKernel(std::span<float> weights, const float* gradient, float* means, float* squares, double rate,
                    double step)
{
    const Floats size = all(float(rate * std::sqrt(1 - std::pow(squareDecay, step)) / (1 - std::pow(meanDecay, step))));
    for (std::size_t at = 0; at < weights.size(); at += lanes) {
        // The weights of idle units fade for ever. These floors keep them from turning subnormal, and slow.
        const Floats slope = zeroBelow(load(gradient + at), 1e-16F);
        const Floats mean =
            zeroBelow(hn::MulAdd(all(meanDecay), load(means + at), hn::Mul(all(1 - meanDecay), slope)), 1e-25F);
        const Floats square = hn::MulAdd(all(squareDecay), load(squares + at),
                                         hn::MulAdd(hn::Mul(all(1 - squareDecay), slope), slope, all(1e-35F)));
        store(mean, means + at);
        store(square, squares + at);
        store(hn::NegMulAdd(size, hn::Div(mean, hn::Add(hn::Sqrt(square), all(1e-8F))), load(&weights[at])),
              &weights[at]);
    }
}

/// The loss's slope, with its sign turned.
HWY_INLINE float pullOf(RowLoss loss, float margin, float steepest)
{
    switch (loss) {
    case RowLoss::Hinge:
        return float(margin <= 1);
    case RowLoss::Perceptron:
        return float(margin <= 0);
    case RowLoss::Logistic:
        return 1 / (1 + std::exp(std::min(std::max(margin, -30.0F), 30.0F)));
    default:
        return hn::GetLane(
            hn::Clamp(all(2 - 2 * margin), all(0), all(loss == RowLoss::ModifiedHuber ? 4.0F : steepest)));
    }
}

double descendKernel(const Epoch& epoch, Matrix& plane, float& intercept, float* margins)
{
    const Index width = epoch.x.columns();
    float* weights = plane.row(0).data();
    float* down = plane.row(1).data();
    float* up = plane.row(2).data();
    float offset = intercept;
    Floats squares = all(0);
    Floats sizes = all(0);
    for (std::size_t step = 0; step < epoch.order.size(); ++step) {
        const float* row = epoch.x.row(epoch.order[step]).data();
        const float sign = epoch.signs[epoch.order[step]];
        const float rate = epoch.rates[step];
        margins[step] = sign * (dot(weights, row, width) + offset);
        const float move = sign * rate * pullOf(epoch.loss, margins[step], epoch.steepest);
        if (epoch.movesIntercept)
            offset += move;
        const Floats kept = all(std::max(0.0F, 1 - rate * epoch.l2Penalty));
        const Floats owed = all(rate * epoch.l1Penalty);
        Floats rowSquares = all(0);
        Floats rowSizes = all(0);
        for (Index at = 0; at < width; at += lanes) {
            Floats weight = load(weights + at);
            rowSquares = hn::MulAdd(weight, weight, rowSquares);
            rowSizes = hn::Add(hn::Abs(weight), rowSizes);
            weight = hn::MulAdd(all(move), load(row + at), hn::Mul(weight, kept));
            if (epoch.l1Penalty > 0) {
                const Floats mayFall = hn::Add(load(down + at), owed);
                const Floats mayRise = hn::Add(load(up + at), owed);
                const Floats paid = hn::Clamp(weight, hn::Neg(mayRise), mayFall);
                weight = hn::Sub(weight, paid);
                store(hn::Sub(mayFall, paid), down + at);
                store(hn::Add(mayRise, paid), up + at);
            }
            store(weight, weights + at);
        }
        squares = hn::Add(squares, rowSquares);
        sizes = hn::Add(sizes, rowSizes);
    }
    intercept = offset;
    return (epoch.l2Penalty > 0 ? 0.5 * epoch.l2Penalty * sumOf(squares) : 0) + double(epoch.l1Penalty) * sumOf(sizes);
}

} // namespace
} // namespace cambium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cambium {

HWY_EXPORT(propagateBackKernel);
HWY_EXPORT(stepAdamKernel);
HWY_EXPORT(descendKernel);

void propagateBack(MatrixView laterSlopes, MatrixView laterWeights, std::optional<Function> activation,
                   std::span<float> layer)
{
    HWY_DYNAMIC_DISPATCH(propagateBackKernel)(laterSlopes, laterWeights, activation, layer.data());
}

void stepAdam(std::span<float> weights, std::span<const float> gradient, std::span<float> means,
              std::span<float> squares, double rate, double step)
{
    HWY_DYNAMIC_DISPATCH(stepAdamKernel)(weights, gradient.data(), means.data(), squares.data(), rate, step);
}

double descend(const Epoch& epoch, Matrix& plane, float& intercept, std::span<float> margins)
{
    return HWY_DYNAMIC_DISPATCH(descendKernel)(epoch, plane, intercept, margins.data());
}

} // namespace cambium
#endif
