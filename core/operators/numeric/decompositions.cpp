// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/numeric/decompositions.h"

#include "core/operators/numeric/checks.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace cambium {

using SquareView = Eigen::Map<const Eigen::MatrixXd>;

Spectrum spectrumOf(std::span<const double> symmetric, Index size)
{
    const SquareView matrix(symmetric.data(), size, size);
    if (!matrix.allFinite())
        throwOverflow();
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(matrix);
    if (solver.info() != Eigen::Success)
        throwOverflow();
    Spectrum spectrum;
    for (Index at = size - 1; at >= 0; --at) {
        const double* vector = solver.eigenvectors().col(at).data();
        spectrum.values.push_back(solver.eigenvalues()[at]);
        spectrum.vectors.insert(spectrum.vectors.end(), vector, vector + size);
    }
    return spectrum;
}

CholeskyFactor::CholeskyFactor(std::vector<double> matrix, Index size) : m_factor(std::move(matrix)), m_size(size)
{
    Eigen::Map<Eigen::MatrixXd> factor(m_factor.data(), size, size);
    if (Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(factor).info() != Eigen::Success)
        throwOverflow();
}

void CholeskyFactor::solve(std::span<double> vector) const
{
    Eigen::Map<Eigen::VectorXd> side(vector.data(), m_size);
    SquareView(m_factor.data(), m_size, m_size).triangularView<Eigen::Lower>().solveInPlace(side);
}

void CholeskyFactor::solveTransposed(std::span<double> vector) const
{
    Eigen::Map<Eigen::VectorXd> side(vector.data(), m_size);
    SquareView(m_factor.data(), m_size, m_size).transpose().triangularView<Eigen::Upper>().solveInPlace(side);
}

} // namespace cambium
