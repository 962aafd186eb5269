// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/kernels/scatter.h"

#include "core/base/kernels/instruction_sets.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/kernels/scatter.cpp"
#include <hwy/foreach_target.h>

#include "core/base/kernels/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace cambium::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<double> doubles;
constexpr Index doubleLanes = Index(hn::MaxLanes(doubles));
constexpr Index tileHeight = 4;
constexpr Index tileWidth = 2 * doubleLanes;
constexpr Index rowsAtOnce = 96;

HWY_INLINE void addTile(const double* left, const double* right, Index rows, std::ptrdiff_t step, double* out,
                        std::ptrdiff_t outStep)
{
    hn::Vec<hn::ScalableTag<double>> sums[tileHeight][2];
    for (int r = 0; r < tileHeight; ++r) {
        for (int v = 0; v < 2; ++v)
            sums[r][v] = hn::LoadU(doubles, out + r * outStep + v * doubleLanes);
    }
    for (; rows > 0; --rows, left += step, right += step) {
        for (int r = 0; r < tileHeight; ++r) {
            for (int v = 0; v < 2; ++v)
                sums[r][v] =
                    hn::MulAdd(hn::Set(doubles, left[r]), hn::LoadU(doubles, right + v * doubleLanes), sums[r][v]);
        }
    }
    for (int r = 0; r < tileHeight; ++r) {
        for (int v = 0; v < 2; ++v)
            hn::StoreU(sums[r][v], doubles, out + r * outStep + v * doubleLanes);
    }
}

void scatterKernel(MatrixView x, const double* centre, const float* weights, const StopToken& stop, double* out)
{
    constexpr Index unit = std::max(tileHeight, tileWidth);
    const Index columns = x.columns();
    const std::ptrdiff_t padded = (columns + unit - 1) / unit * unit;
    // An odd number of cache lines between rows spreads a column over all the cache's sets.
    const std::ptrdiff_t step = ((padded + 7) / 8 | 1) * 8;
    std::vector<double> block(rowsAtOnce * step);
    std::vector<double> sums(padded * padded);
    for (Index row = 0; row < x.rows();) {
        Index filled = 0;
        for (; row < x.rows() && filled < rowsAtOnce; ++row) {
            if (weights && weights[row] == 0)
                continue;
            const double factor = weights ? std::sqrt(double(weights[row])) : 1;
            double* next = block.data() + filled++ * step;
            for (Index column = 0; column < columns; ++column)
                next[column] = factor * (x(row, column) - centre[column]);
        }
        for (Index j = 0; j < columns; j += tileWidth) {
            throwIfStopped(stop);
            for (Index i = 0; i < std::min(columns, j + tileWidth); i += tileHeight)
                addTile(&block[i], &block[j], filled, step, &sums[i * padded + j], padded);
        }
    }
    for (std::ptrdiff_t i = 0; i < columns; ++i) {
        for (std::ptrdiff_t j = i; j < columns; ++j)
            out[i * columns + j] = out[j * columns + i] = sums[i * padded + j];
    }
}

} // namespace
} // namespace cambium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cambium {

HWY_EXPORT(scatterKernel);

std::vector<double> scatterMatrix(MatrixView x, std::span<const double> centre, std::span<const float> weights,
                                  const StopToken& stop)
{
    std::vector<double> sums(std::size_t(x.columns()) * x.columns());
    const float* weightsOrNull = weights.empty() ? nullptr : weights.data();
    HWY_DYNAMIC_DISPATCH(scatterKernel)(x, centre.data(), weightsOrNull, stop, sums.data());
    return sums;
}

} // namespace cambium
#endif
