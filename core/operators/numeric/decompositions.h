// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Decompositions of square, dense matrices. Eigen's own cannot be stopped, so these are built from its smaller steps.

#include "core/base/matrix.h"
#include "core/base/stop.h"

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
Spectrum spectrumOf(std::span<const double> symmetric, Index size, const StopToken& stop);

/// The lower triangle L with L L' equal to a positive definite matrix.
class CholeskyFactor
{
public:
    /// Throws FitError if rounding has left the matrix indefinite.
    CholeskyFactor(std::vector<double> matrix, Index size, const StopToken& stop);

    /// Multiplies by the inverse of L.
    void solve(std::span<double> vector) const;
    /// Multiplies by the inverse of L'.
    void solveTransposed(std::span<double> vector) const;

private:
    std::vector<double> m_factor;
    Index m_size;
};

} // namespace cambium
