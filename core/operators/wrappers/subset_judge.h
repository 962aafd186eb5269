// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/operator.h"

#include <unordered_map>

namespace cambium {

/// Which columns are kept.
using ColumnMask = std::vector<bool>;

/// Rates subsets of one matrix's columns by a logistic model's mistakes on a fifth of the rows, as NiaAML does.
/// A cost depends on nothing but its mask, so every wrapper selector on that matrix shares one judge and its memory.
class SubsetJudge
{
public:
    explicit SubsetJudge(const Training& training);

    /// For each mask, 1 minus the accuracy. Keeping nothing costs more than any mistake can.
    std::vector<double> costsOf(std::span<const ColumnMask> masks, const StopToken& stop) const;

    /// The work of rating one new mask that keeps half the columns.
    static double workPerMask(const Shape& shape);

private:
    /// Standardised columns as rows, so that loops run along the table's rows, and then a row of ones.
    struct Part
    {
        Matrix columns;
        std::vector<Label> labels;
    };

    struct Memory
    {
        std::mutex mutex;
        std::unordered_map<ColumnMask, double> costs;
    };

    double rate(const ColumnMask& mask, const StopToken& stop) const;
    /// Improves `weights`, which has a row per margin, on the given rows of the training part.
    void fitLogistic(const Matrix& columns, Matrix& weights, int iterations, const StopToken& stop) const;
    /// A row for each class. Of two classes the first has no weights, and its margin is 0.
    Matrix marginsOf(const Matrix& weights, const Matrix& columns) const;

    Index m_classes;
    Part m_training;
    Part m_validation;
    /// The model of all the columns, from which every subset's model starts.
    Matrix m_fullWeights;
    std::unique_ptr<Memory> m_memory = std::make_unique<Memory>();
};

} // namespace cambium
