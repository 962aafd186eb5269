// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/numeric/decompositions.h"

#include "core/base/sequence.h"
#include "core/operators/numeric/checks.h"

#include <Eigen/Cholesky>
#include <Eigen/Householder>
#include <Eigen/Jacobi>

#include <algorithm>

namespace cambium {
namespace {

using SquareView = Eigen::Map<const Eigen::MatrixXd>;

/// Columns that are worked on together: few enough to stay in the cache, and to take well under a second.
constexpr Index panelColumns = 32;

/// A symmetric matrix as Q T Q', with T tridiagonal and Q orthogonal. See Golub and Van Loan, section 8.3.
struct Tridiagonal
{
    Eigen::VectorXd diagonal;
    /// Entry i lies between the diagonal's i and i + 1.
    Eigen::VectorXd beside;
    Eigen::MatrixXd basis;
};

/// The product of the reflections I - strength v v', whose vectors are stored below the diagonal.
Eigen::MatrixXd productOfReflections(const Eigen::MatrixXd& vectors, const Eigen::VectorXd& strengths,
                                     const StopToken& stop)
{
    const auto size = Index(vectors.rows());
    Eigen::MatrixXd basis(size, size);
    for (Index first = 0; first < size; first += panelColumns) {
        const Index end = std::min(first + panelColumns, size);
        basis.middleCols(first, end - first).setZero();
        basis.diagonal().segment(first, end - first).setOnes();
        for (Index step = end - 2; step >= 0; --step) {
            throwIfStopped(stop);
            const auto vector = vectors.col(step).tail(size - step - 1);
            for (Index column = std::max(first, step + 1); column < end; ++column) {
                auto part = basis.col(column).tail(vector.size());
                part -= strengths[step] * vector.dot(part) * vector;
            }
        }
    }
    return basis;
}

Tridiagonal tridiagonalOf(Eigen::MatrixXd matrix, const StopToken& stop)
{
    const auto size = Index(matrix.rows());
    Eigen::VectorXd beside = Eigen::VectorXd::Zero(size);
    Eigen::VectorXd strengths(size);
    Eigen::VectorXd scratch(size);
    for (Index step = 0; step + 1 < size; ++step) {
        throwIfStopped(stop);
        const Index left = size - step - 1;
        auto vector = matrix.col(step).tail(left);
        vector.makeHouseholderInPlace(strengths[step], beside[step]);
        vector[0] = 1;
        // Reflecting the rest from both sides takes v w' + w v' from it.
        auto rest = matrix.bottomRightCorner(left, left);
        auto partner = scratch.head(left);
        partner.noalias() = rest.selfadjointView<Eigen::Lower>() * (strengths[step] * vector);
        partner -= strengths[step] / 2 * partner.dot(vector) * vector;
        rest.selfadjointView<Eigen::Lower>().rankUpdate(vector, partner, -1);
    }
    return {matrix.diagonal(), std::move(beside), productOfReflections(matrix, strengths, stop)};
}

/// One implicit QR step with Wilkinson's shift on rows `first` to `last`, which shrinks the last entry beside them.
void chaseBulge(Tridiagonal& matrix, Index first, Index last)
{
    auto& [diagonal, beside, basis] = matrix;
    const double half = (diagonal[last - 1] - diagonal[last]) / 2;
    const double corner = beside[last - 1];
    const double shift = diagonal[last] - corner * corner / (half + std::copysign(std::hypot(half, corner), half));
    double kept = diagonal[first] - shift;
    double bulge = beside[first];
    for (Index at = first; at < last; ++at) {
        Eigen::JacobiRotation<double> turn;
        double length = 0;
        turn.makeGivens(kept, bulge, &length);
        basis.applyOnTheRight(at, at + 1, turn);
        if (at > first)
            beside[at - 1] = length;
        const double cosine = turn.c();
        const double sine = -turn.s();
        const double mixed = sine * (diagonal[at + 1] - diagonal[at]) + 2 * cosine * beside[at];
        diagonal[at] += sine * mixed;
        diagonal[at + 1] -= sine * mixed;
        kept = beside[at] = cosine * mixed - beside[at];
        bulge = sine * beside[at + 1];
        beside[at + 1] *= cosine;
    }
}

/// Leaves the eigenvalues on the diagonal and their vectors in the basis. The entries must be scaled to about 1.
void diagonalise(Tridiagonal& matrix, const StopToken& stop)
{
    const auto splitsAfter = [&](Index at) {
        constexpr double rounding = std::numeric_limits<double>::epsilon();
        const double scale = std::abs(matrix.diagonal[at]) + std::abs(matrix.diagonal[at + 1]) + rounding;
        if (std::abs(matrix.beside[at]) <= rounding * scale)
            matrix.beside[at] = 0;
        return matrix.beside[at] == 0;
    };
    // An eigenvalue takes two steps or so.
    auto stepsLeft = 30 * matrix.diagonal.size();
    for (auto last = Index(matrix.diagonal.size() - 1); last > 0; --last) {
        while (!splitsAfter(last - 1)) {
            throwIfStopped(stop);
            if (stepsLeft-- == 0)
                throwOverflow();
            Index first = last - 1;
            while (first > 0 && !splitsAfter(first - 1))
                --first;
            chaseBulge(matrix, first, last);
        }
    }
}

} // namespace

Spectrum spectrumOf(std::span<const double> symmetric, Index size, const StopToken& stop)
{
    const SquareView matrix(symmetric.data(), size, size);
    if (!matrix.allFinite())
        throwOverflow();
    const double scale = std::max(matrix.cwiseAbs().maxCoeff(), std::numeric_limits<double>::min());
    throwIfStopped(stop);
    Tridiagonal solved = tridiagonalOf(matrix / scale, stop);
    diagonalise(solved, stop);

    std::vector<Index> order = sequenceOf(size);
    std::ranges::stable_sort(order, {}, [&](Index at) { return -solved.diagonal[at]; });
    Spectrum spectrum;
    spectrum.vectors.reserve(symmetric.size());
    for (const Index at : order) {
        throwIfStopped(stop);
        const double* vector = solved.basis.col(at).data();
        spectrum.values.push_back(scale * solved.diagonal[at]);
        spectrum.vectors.insert(spectrum.vectors.end(), vector, vector + size);
    }
    return spectrum;
}

CholeskyFactor::CholeskyFactor(std::vector<double> matrix, Index size, const StopToken& stop)
    : m_factor(std::move(matrix)), m_size(size)
{
    Eigen::Map<Eigen::MatrixXd> factor(m_factor.data(), size, size);
    for (Index first = 0; first < size; first += panelColumns) {
        throwIfStopped(stop);
        const Index width = std::min(panelColumns, size - first);
        const auto finished = factor.bottomLeftCorner(size - first, first);
        auto panel = factor.block(first, first, size - first, width);
        panel.noalias() -= finished * finished.topRows(width).transpose();
        Eigen::Ref<Eigen::MatrixXd> top = panel.topRows(width);
        const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> corner(top);
        if (corner.info() != Eigen::Success)
            throwOverflow();
        corner.matrixU().solveInPlace<Eigen::OnTheRight>(panel.bottomRows(size - first - width));
    }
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
