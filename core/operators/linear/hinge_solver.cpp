// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/linear/solvers.h"

#include "core/operators/numeric/dlib_without_blas.h"

#include <dlib/svm/sparse_kernel.h>
#include <dlib/svm/svm_c_linear_dcd_trainer.h>

namespace cambium {
namespace {

using SparseRow = std::vector<std::pair<unsigned long, double>>;
using HingeTrainer = dlib::svm_c_linear_dcd_trainer<dlib::sparse_linear_kernel<SparseRow>>;

/// Each row ends with a 1 for the intercept, which also tells dlib the width when the last columns are all zero.
std::vector<SparseRow> sparseRows(MatrixView x)
{
    std::vector<SparseRow> rows(x.rows());
    for (Index row = 0; row < x.rows(); ++row) {
        for (Index column = 0; column < x.columns(); ++column) {
            if (x(row, column) != 0)
                rows[row].emplace_back(column, x(row, column));
        }
        rows[row].emplace_back(x.columns(), 1);
    }
    return rows;
}

} // namespace

FormPtr hingeMargins(const Training& training, double cost, SolverLimits limits)
{
    const std::vector<SparseRow> rows = sparseRows(training.x());
    // dlib cannot be interrupted, so it makes short runs that each go on from the last.
    const int passesPerRun = int(std::clamp(5e7 / double(training.x().size()), 1.0, double(limits.iterations)));
    HingeTrainer trainer(cost);
    trainer.include_bias(false);
    trainer.set_epsilon(limits.tolerance);
    trainer.set_max_iterations(passesPerRun);
    return oneVsRestMargins(training, [&](Label positive) {
        const std::vector<float> signs = signsFor(training.targets, positive);
        const std::vector<double> sides(signs.begin(), signs.end());
        HingeTrainer::optimizer_state state;
        Plane plane(training.x().columns() + 1);
        for (int passes = 0; passes < limits.iterations; passes += passesPerRun) {
            throwIfStopped(training.stop);
            const auto found = trainer.train(rows, sides, state);
            Plane next(plane.size());
            for (const auto& [column, weight] : found.basis_vectors(0))
                next[column] = weight;
            const double change = dlib::length(dlib::mat(next) - dlib::mat(plane));
            plane = std::move(next);
            if (change <= limits.tolerance * dlib::length(dlib::mat(plane)))
                break;
        }
        return plane;
    });
}

Estimate estimateHinge(const Shape& shape, SolverLimits limits)
{
    // Rows that have settled are skipped. With scaled columns most do, and with badly scaled ones hardly any.
    const double passes = 0.3 * limits.iterations;
    return linearEstimate(shape, planeCount(shape) * passes * shape.rows * (20 + shape.columns),
                          shape.rows * (64 + 32 * shape.columns));
}

} // namespace cambium
