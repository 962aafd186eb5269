// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Matrix products and distances, on the widest vectors that the processor has.

#include "core/base/matrix.h"

namespace cambium {

/// A matrix read with any step between its rows and its columns, so that transposing copies nothing.
struct Operand
{
    Operand(MatrixView view) : data(view.data()), rows(view.rows()), columns(view.columns()), rowStep(view.columns()) {}
    Operand(const Matrix& matrix) : Operand(matrix.view()) {}

    const float* at(Index row, Index column) const { return data + row * rowStep + column * columnStep; }

    const float* data;
    Index rows;
    Index columns;
    std::ptrdiff_t rowStep;
    std::ptrdiff_t columnStep = 1;
};

Operand transposeOf(MatrixView matrix);

inline MatrixView asRow(std::span<const float> values)
{
    return {values.data(), 1, Index(values.size())};
}

enum class Term {
    Product,
    SquaredDifference,
    AbsoluteDifference,
    /// (a - b)² / (a + b), and 0 where a + b is.
    ChiSquared
};

/// Sets `out(i, j)` to `start[j]` (0 if there is none) plus the sum over k of `term(left(i, k), right(k, j))`.
/// Terms are added in the order of k, so a row's result does not depend on the other rows.
void sumTerms(Term term, Operand left, Operand right, std::span<float> out, std::span<const float> start = {});

inline void multiply(Operand left, Operand right, std::span<float> out, std::span<const float> start = {})
{
    sumTerms(Term::Product, left, right, out, start);
}

/// Adds the product to what `out` holds.
void addProduct(Operand left, Operand right, std::span<float> out);

Matrix product(Operand left, Operand right);

/// Sets `out[i]` to the dot product of row i with `vector`. Suits long rows.
void dotRows(MatrixView matrix, std::span<const float> vector, std::span<float> out);

} // namespace cambium
