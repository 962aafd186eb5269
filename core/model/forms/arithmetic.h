// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The forms that do plain arithmetic on each row.

#include "core/base/kernels/functions.h"
#include "core/model/form.h"

namespace cambium {

/// `x * weights + bias`, with a row of weights per input column.
class Affine final : public Form
{
public:
    static constexpr const char* kind = "affine";
    static FormPtr load(const FormRecord& record);

    Affine(Matrix weights, std::vector<float> bias);

    const Matrix& weights() const { return m_weights; }
    const std::vector<float>& bias() const { return m_bias; }

    Index inputColumns() const override { return m_weights.rows(); }
    Index outputColumns() const override { return m_weights.columns(); }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return m_weights.bytes() + m_bias.size() * sizeof(float); }

private:
    Matrix m_weights;
    std::vector<float> m_bias;
};

/// `(x - offset) / divisor`, column by column.
class Rescale final : public Form
{
public:
    static constexpr const char* kind = "rescale";
    static FormPtr load(const FormRecord& record);

    Rescale(std::vector<float> offsets, std::vector<float> divisors);

    const std::vector<float>& offsets() const { return m_offsets; }
    const std::vector<float>& divisors() const { return m_divisors; }

    Index inputColumns() const override { return Index(m_offsets.size()); }
    Index outputColumns() const override { return inputColumns(); }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return 2 * m_offsets.size() * sizeof(float); }

private:
    std::vector<float> m_offsets;
    std::vector<float> m_divisors;
};

/// One function of every value.
class Elementwise final : public Form
{
public:
    static constexpr const char* kind = "elementwise";
    static FormPtr load(const FormRecord& record);

    Elementwise(Index columns, Function function);

    Function function() const { return m_function; }

    Index inputColumns() const override { return m_columns; }
    Index outputColumns() const override { return m_columns; }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return sizeof(*this); }

private:
    Index m_columns;
    Function m_function;
};

/// Divides each row by its size, and leaves a row of zeros as it is.
class NormaliseRows final : public Form
{
public:
    /// Model files hold these numbers. Softmax takes the exponential of each value, and then the L1 norm.
    enum class Norm { L1 = 0, L2 = 1, Max = 2, Softmax = 3 };

    static constexpr const char* kind = "normalise";
    static FormPtr load(const FormRecord& record);

    NormaliseRows(Index columns, Norm norm);

    Norm norm() const { return m_norm; }

    Index inputColumns() const override { return m_columns; }
    Index outputColumns() const override { return m_columns; }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return sizeof(*this); }

private:
    Index m_columns;
    Norm m_norm;
};

/// The product of every pair of columns i <= j, ordered by i and then j.
class PairProducts final : public Form
{
public:
    static constexpr const char* kind = "pair_products";
    static constexpr Index mostInputColumns = 4096;
    static FormPtr load(const FormRecord& record);

    explicit PairProducts(Index inputColumns);

    Index inputColumns() const override { return m_inputColumns; }
    Index outputColumns() const override { return m_inputColumns * (m_inputColumns + 1) / 2; }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return sizeof(*this); }

private:
    Index m_inputColumns;
};

/// An empty bias is zero.
FormPtr affine(Matrix weights, std::vector<float> bias = {});
FormPtr rescale(std::vector<float> offsets, std::vector<float> divisors);
/// `x - offset`.
FormPtr subtract(std::vector<float> offsets);
FormPtr elementwise(Index columns, Function function);
FormPtr normaliseRows(Index columns, NormaliseRows::Norm norm);
FormPtr softmax(Index columns);

} // namespace cambium
