// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>

namespace cambium {

/// A row or column number. The limits on tables keep both far below 2^31.
using Index = std::int32_t;
/// A class, as its position among the sorted class names.
using Label = std::int32_t;

/// Consecutive rows of a matrix that someone else owns.
class MatrixView
{
public:
    MatrixView() = default;
    MatrixView(const float* data, Index rows, Index columns) : m_data(data), m_rows(rows), m_columns(columns) {}

    Index rows() const { return m_rows; }
    Index columns() const { return m_columns; }
    std::size_t size() const { return offset(m_rows); }
    const float* data() const { return m_data; }
    std::span<const float> values() const { return {m_data, size()}; }
    std::span<const float> row(Index row) const { return {m_data + offset(row), std::size_t(m_columns)}; }
    float operator()(Index row, Index column) const { return m_data[offset(row) + column]; }
    MatrixView slice(Index firstRow, Index rows) const { return {m_data + offset(firstRow), rows, m_columns}; }

private:
    std::size_t offset(Index row) const { return std::size_t(row) * std::size_t(m_columns); }

    const float* m_data = nullptr;
    Index m_rows = 0;
    Index m_columns = 0;
};

/// Floats, row after row with no padding.
class Matrix
{
public:
    Matrix() = default;
    /// Leaves the values unset, for callers that write every one.
    Matrix(Index rows, Index columns);
    Matrix(Index rows, Index columns, float value);
    Matrix(std::initializer_list<std::initializer_list<float>> rows);
    explicit Matrix(MatrixView view);
    Matrix(const Matrix& other) : Matrix(other.view()) {}
    Matrix(Matrix&& other) noexcept;
    Matrix& operator=(Matrix other) noexcept;
    ~Matrix() = default;

    Index rows() const { return m_rows; }
    Index columns() const { return m_columns; }
    std::size_t size() const { return view().size(); }
    std::size_t bytes() const { return size() * sizeof(float); }

    MatrixView view() const { return {m_data.get(), m_rows, m_columns}; }
    operator MatrixView() const { return view(); }

    const float* data() const { return m_data.get(); }
    float* data() { return m_data.get(); }
    std::span<const float> values() const { return view().values(); }
    std::span<float> values() { return {data(), size()}; }
    std::span<const float> row(Index row) const { return view().row(row); }
    std::span<float> row(Index row) { return {data() + std::size_t(row) * m_columns, std::size_t(m_columns)}; }
    float operator()(Index row, Index column) const { return view()(row, column); }
    float& operator()(Index row, Index column) { return m_data[std::size_t(row) * m_columns + column]; }

    /// True if both have the same shape and the same bits, so that a gap equals a gap.
    bool operator==(const Matrix& other) const;

private:
    std::unique_ptr<float[]> m_data;
    Index m_rows = 0;
    Index m_columns = 0;
};

Matrix takeRows(MatrixView matrix, std::span<const Index> rows);
Matrix takeColumns(MatrixView matrix, std::span<const Index> columns);
/// Puts matrices of equal height side by side.
Matrix joinColumns(std::span<const MatrixView> parts);
Matrix transposed(MatrixView matrix);
bool allFinite(MatrixView matrix);
/// The position of the largest value; the first of equals.
Index largestAt(std::span<const float> values);

} // namespace cambium
