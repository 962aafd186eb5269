// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Eigen's decompositions, which are slow to compile and so appear in one source file. Matrices are square and dense.

#include "core/base/matrix.h"

#include <vector>

namespace cambium {

struct Spectrum
{
    /// Largest first.
    std::vector<double> values;
    /// Unit vectors, one after another.
    std::vector<double> vectors;

    std::span<const double> vector(Index at) const
    {
        return std::span(vectors).subspan(at * values.size(), values.size());
    }
};

/// The eigenvalues and eigenvectors of a symmetric matrix. Throws FitError if it is not finite.
Spectrum spectrumOf(std::span<const double> symmetric, Index size);

/// The lower triangle L with L L' equal to a positive definite matrix.
class CholeskyFactor
{
public:
    /// Throws FitError if rounding has left the matrix indefinite.
    CholeskyFactor(std::vector<double> matrix, Index size);

    /// Multiplies by the inverse of L.
    void solve(std::span<double> vector) const;
    /// Multiplies by the inverse of L'.
    void solveTransposed(std::span<double> vector) const;

private:
    std::vector<double> m_factor;
    Index m_size;
};

} // namespace cambium
