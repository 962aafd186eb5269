// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/kernels/products.h"

#include "core/base/kernels/instruction_sets.h"

#include <algorithm>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/base/kernels/products.cpp"
#include <hwy/foreach_target.h>

#include "core/base/kernels/lanes.h"

HWY_BEFORE_NAMESPACE();
namespace cambium::HWY_NAMESPACE {
namespace {

// A block of the left operand stays in the second-level cache, and a panel of the right one in the first.
constexpr Index blockRows = 240;
constexpr Index blockDepth = 256;
constexpr Index panelWidth = 2 * lanes;
// Twelve sums, two operands and a broadcast fill AVX2's sixteen registers.
constexpr int tileRows = 6;
constexpr int loneRowVectors = 8;
constexpr Index closeTogether = 6000;

template <Term Kind>
HWY_INLINE Floats addTerm(Floats a, Floats b, Floats sum)
{
    if constexpr (Kind == Term::Product)
        return hn::MulAdd(a, b, sum);
    const Floats difference = hn::Sub(a, b);
    if constexpr (Kind == Term::SquaredDifference)
        return hn::MulAdd(difference, difference, sum);
    if constexpr (Kind == Term::AbsoluteDifference)
        return hn::Add(hn::Abs(difference), sum);
    const Floats total = hn::Add(a, b);
    return hn::Add(hn::IfThenZeroElse(hn::Eq(total, all(0)), hn::Div(hn::Mul(difference, difference), total)), sum);
}

/// Rows of whole vectors.
template <class Float>
struct Strip
{
    Float* data;
    std::ptrdiff_t step;

    Strip from(Index row) const { return {data + row * step, step}; }
};

template <Term Kind, int Rows, int Vectors>
HWY_INLINE void sumTile(const Operand& left, Index row, Strip<const float> right, Strip<const float> start,
                        Strip<float> out)
{
    Floats sums[Rows][Vectors];
#pragma GCC unroll 8
    for (int r = 0; r < Rows; ++r) {
#pragma GCC unroll 8
        for (int v = 0; v < Vectors; ++v)
            sums[r][v] = load(start.from(row + r).data + v * lanes);
    }
    const float* a = left.at(row, 0);
    const float* b = right.data;
    for (Index k = 0; k < left.columns; ++k, a += left.columnStep, b += right.step) {
#pragma GCC unroll 8
        for (int r = 0; r < Rows; ++r) {
#pragma GCC unroll 8
            for (int v = 0; v < Vectors; ++v)
                sums[r][v] = addTerm<Kind>(all(a[r * left.rowStep]), load(b + v * lanes), sums[r][v]);
        }
    }
#pragma GCC unroll 8
    for (int r = 0; r < Rows; ++r) {
#pragma GCC unroll 8
        for (int v = 0; v < Vectors; ++v)
            store(sums[r][v], out.from(row + r).data + v * lanes);
    }
}

template <Term Kind, int Vectors>
HWY_NOINLINE void sumPanel(Operand left, Strip<const float> right, Strip<const float> start, Strip<float> out)
{
    Index row = 0;
    for (; row + tileRows <= left.rows; row += tileRows)
        sumTile<Kind, tileRows, Vectors>(left, row, right, start, out);
    for (; row + 2 <= left.rows; row += 2)
        sumTile<Kind, 2, Vectors>(left, row, right, start, out);
    if (row < left.rows)
        sumTile<Kind, 1, Vectors>(left, row, right, start, out);
}

/// Copies some columns into consecutive rows of a panel's width, and pads them.
void pack(const Operand& source, Index firstColumn, Index width, float* panel)
{
    if (width % lanes == 0 && source.columnStep == 1) {
        for (Index row = 0; row < source.rows; ++row) {
            store(load(source.at(row, firstColumn)), panel + row * panelWidth);
            store(load(source.at(row, firstColumn + width - lanes)), panel + row * panelWidth + lanes);
        }
        return;
    }
    if (width < panelWidth)
        std::fill_n(panel, source.rows * panelWidth, 0.0F);
    for (Index column = 0; column < width; ++column) {
        for (Index row = 0; row < source.rows; ++row)
            panel[row * panelWidth + column] = *source.at(row, firstColumn + column);
    }
}

/// `start` has one row for all, a row for each of `left`'s, or no data.
template <Term Kind>
void sumBlock(const Operand& left, const Operand& right, const Operand& start, float* out)
{
    HWY_ALIGN static constexpr float zeros[loneRowVectors * lanes] = {};
    HWY_ALIGN float panel[blockDepth * panelWidth];
    HWY_ALIGN float edge[blockRows * panelWidth];
    const auto startAt = [&](Index column) {
        return start.data ? Strip<const float>{start.at(0, column), start.rows > 1 ? start.rowStep : 0}
                          : Strip<const float>{zeros, 0};
    };
    Index column = 0;
    if (left.rows == 1 && right.columnStep == 1) {
        for (; column + loneRowVectors * lanes <= right.columns; column += loneRowVectors * lanes)
            sumTile<Kind, 1, loneRowVectors>(left, 0, {right.at(0, column), right.rowStep}, startAt(column),
                                             {out + column, 0});
    }
    const auto panelAt = [&](Index first, Index width) {
        // Copying pays only if a panel is read often, or is too scattered to stay in the cache.
        if (right.columnStep == 1 && (left.rows <= tileRows || right.rows * right.rowStep <= closeTogether))
            return Strip<const float>{right.at(0, first), right.rowStep};
        pack(right, first, width, panel);
        return Strip<const float>{panel, panelWidth};
    };
    for (; column + panelWidth <= right.columns; column += panelWidth)
        sumPanel<Kind, 2>(left, panelAt(column, panelWidth), startAt(column), {out + column, right.columns});
    if (right.columns - column == lanes) {
        sumPanel<Kind, 1>(left, panelAt(column, lanes), startAt(column), {out + column, right.columns});
        return;
    }
    const Index width = right.columns - column;
    if (width == 0)
        return;
    // The last columns pass through a padded buffer, so that they get the same arithmetic as the others.
    HWY_ALIGN float firstStart[panelWidth] = {};
    Strip<const float> edgeStart = {firstStart, 0};
    if (start.data && start.rows > 1)
        edgeStart = {edge, panelWidth};
    if (start.data)
        pack(start, column, width, start.rows > 1 ? edge : firstStart);
    pack(right, column, width, panel);
    (width > lanes ? sumPanel<Kind, 2> : sumPanel<Kind, 1>)(left, {panel, panelWidth}, edgeStart, {edge, panelWidth});
    for (Index at = 0; at < width; ++at) {
        for (Index row = 0; row < left.rows; ++row)
            out[std::ptrdiff_t(row) * right.columns + column + at] = edge[row * panelWidth + at];
    }
}

Operand partOf(Operand whole, Index row, Index column, Index mostRows, Index mostColumns)
{
    whole.data = whole.at(row, column);
    whole.rows = std::min(mostRows, whole.rows - row);
    whole.columns = std::min(mostColumns, whole.columns - column);
    return whole;
}

void sumTermsKernel(Term term, Operand left, Operand right, float* out, const float* start, bool adds)
{
    const auto sum = term == Term::Product              ? sumBlock<Term::Product>
                     : term == Term::SquaredDifference  ? sumBlock<Term::SquaredDifference>
                     : term == Term::AbsoluteDifference ? sumBlock<Term::AbsoluteDifference>
                                                        : sumBlock<Term::ChiSquared>;
    for (Index row = 0; row < left.rows; row += blockRows) {
        float* outRows = out + std::ptrdiff_t(row) * right.columns;
        for (Index k = 0; k == 0 || k < left.columns; k += blockDepth) {
            const Operand block = partOf(left, row, k, blockRows, blockDepth);
            sum(block, partOf(right, k, 0, blockDepth, right.columns),
                k == 0 && !adds ? MatrixView(start, 1, right.columns) : MatrixView(outRows, block.rows, right.columns),
                outRows);
        }
    }
}

void dotRowsKernel(MatrixView matrix, const float* vector, float* out)
{
    for (Index row = 0; row < matrix.rows(); ++row)
        out[row] = dot(matrix.row(row).data(), vector, matrix.columns());
}

} // namespace
} // namespace cambium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cambium {

HWY_EXPORT(sumTermsKernel);
HWY_EXPORT(dotRowsKernel);

Operand transposeOf(MatrixView matrix)
{
    Operand operand(matrix);
    std::swap(operand.rows, operand.columns);
    std::swap(operand.rowStep, operand.columnStep);
    return operand;
}

void sumTerms(Term term, Operand left, Operand right, std::span<float> out, std::span<const float> start)
{
    HWY_DYNAMIC_DISPATCH(sumTermsKernel)(term, left, right, out.data(), start.empty() ? nullptr : start.data(), false);
}

void addProduct(Operand left, Operand right, std::span<float> out)
{
    HWY_DYNAMIC_DISPATCH(sumTermsKernel)(Term::Product, left, right, out.data(), nullptr, true);
}

Matrix product(Operand left, Operand right)
{
    Matrix result(left.rows, right.columns);
    multiply(left, right, result.values());
    return result;
}

void dotRows(MatrixView matrix, std::span<const float> vector, std::span<float> out)
{
    HWY_DYNAMIC_DISPATCH(dotRowsKernel)(matrix, vector.data(), out.data());
}

} // namespace cambium
#endif
