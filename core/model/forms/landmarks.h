// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The forms that compare each row with stored rows. Those are held a row to a column, as the kernels read them.

#include "core/base/kernels/products.h"
#include "core/model/form.h"

namespace cambium {

/// A measure of how alike two rows a and b are.
struct Kernel
{
    /// Model files hold these numbers.
    enum class Shape {
        /// exp(-gamma * sum (a - b)²)
        Gaussian = 0,
        /// exp(-gamma * sum |a - b|)
        Laplacian = 1,
        /// exp(-gamma * sum (a - b)² / (a + b)), where a term with a + b = 0 is 0
        ChiSquared = 2,
        /// -sum (a - b)² / (a + b), likewise
        AdditiveChiSquared = 3,
        /// (gamma * a.b + offset) ^ degree
        Polynomial = 4,
        /// tanh(gamma * a.b + offset)
        Sigmoid = 5
    };
    static constexpr int highestDegree = 10;

    Shape shape = Shape::Gaussian;
    float gamma = 1;
    float offset = 0;
    int degree = 1;

    /// What is summed over the columns.
    Term term() const;
    /// Compares every row with every column of `landmarks`.
    void compare(Operand rows, Operand landmarks, std::span<float> out) const;
};

/// `kernel(x, landmarks) * weights`, with a row of weights per landmark.
class KernelMap final : public Form
{
public:
    static constexpr const char* kind = "kernel";
    static FormPtr load(const FormRecord& record);

    KernelMap(Kernel kernel, Matrix landmarks, Matrix weights);

    const Kernel& kernel() const { return m_kernel; }
    const Matrix& landmarks() const { return m_landmarks; }
    const Matrix& weights() const { return m_weights; }

    Index inputColumns() const override { return m_landmarks.rows(); }
    Index outputColumns() const override { return m_weights.columns(); }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return m_landmarks.bytes() + 2 * m_weights.bytes(); }

private:
    Kernel m_kernel;
    Matrix m_landmarks;
    Matrix m_weights;
    Matrix m_weightsByOutput;
};

/// Each class's share of the votes of the nearest landmarks. Of equally near ones, the earlier votes.
class Neighbours final : public Form
{
public:
    struct Voting
    {
        Index neighbours = 1;
        /// 1 for Manhattan distance, 2 for Euclidean.
        int power = 2;
        /// A vote counts 1 / distance; if any neighbour is at distance 0, only those vote.
        bool byDistance = false;
    };

    static constexpr const char* kind = "neighbours";
    static FormPtr load(const FormRecord& record);

    Neighbours(Matrix landmarks, std::vector<Label> labels, Index classCount, Voting voting);

    const Matrix& landmarks() const { return m_landmarks; }
    const std::vector<Label>& labels() const { return m_labels; }
    const Voting& voting() const { return m_voting; }

    Index inputColumns() const override { return m_landmarks.rows(); }
    Index outputColumns() const override { return m_classCount; }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return m_landmarks.bytes() + m_labels.size() * sizeof(Label); }

private:
    void vote(std::span<const float> distances, std::span<const Index> nearest, std::span<float> shares) const;

    Matrix m_landmarks;
    std::vector<Label> m_labels;
    Index m_classCount;
    Voting m_voting;
};

} // namespace cambium
