// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/matrix.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace cambium {

Matrix::Matrix(Index rows, Index columns)
    : m_data(std::make_unique_for_overwrite<float[]>(std::size_t(rows) * std::size_t(columns))), m_rows(rows),
      m_columns(columns)
{}

Matrix::Matrix(Index rows, Index columns, float value) : Matrix(rows, columns)
{
    std::fill_n(data(), size(), value);
}

Matrix::Matrix(std::initializer_list<std::initializer_list<float>> rows)
    : Matrix(Index(rows.size()), std::empty(rows) ? 0 : Index(rows.begin()->size()))
{
    float* next = data();
    for (const auto& row : rows)
        next = std::copy_n(row.begin(), m_columns, next);
}

Matrix::Matrix(MatrixView view) : Matrix(view.rows(), view.columns())
{
    std::copy_n(view.data(), size(), data());
}

Matrix::Matrix(Matrix&& other) noexcept
    : m_data(std::move(other.m_data)), m_rows(std::exchange(other.m_rows, 0)),
      m_columns(std::exchange(other.m_columns, 0))
{}

Matrix& Matrix::operator=(Matrix other) noexcept
{
    m_data = std::move(other.m_data);
    m_rows = other.m_rows;
    m_columns = other.m_columns;
    return *this;
}

bool Matrix::operator==(const Matrix& other) const
{
    return m_rows == other.m_rows && m_columns == other.m_columns &&
           (size() == 0 || std::memcmp(data(), other.data(), bytes()) == 0);
}

Matrix takeRows(MatrixView matrix, std::span<const Index> rows)
{
    Matrix taken(Index(rows.size()), matrix.columns());
    for (Index row = 0; row < taken.rows(); ++row)
        std::copy_n(matrix.row(rows[row]).data(), matrix.columns(), taken.row(row).data());
    return taken;
}

Matrix takeColumns(MatrixView matrix, std::span<const Index> columns)
{
    Matrix taken(matrix.rows(), Index(columns.size()));
    for (Index row = 0; row < taken.rows(); ++row) {
        for (Index column = 0; column < taken.columns(); ++column)
            taken(row, column) = matrix(row, columns[column]);
    }
    return taken;
}

Matrix joinColumns(std::span<const MatrixView> parts)
{
    Index columns = 0;
    for (const MatrixView part : parts)
        columns += part.columns();
    Matrix joined(parts.empty() ? 0 : parts.front().rows(), columns);
    float* next = joined.data();
    for (Index row = 0; row < joined.rows(); ++row) {
        for (const MatrixView part : parts)
            next = std::copy_n(part.row(row).data(), part.columns(), next);
    }
    return joined;
}

Matrix transposed(MatrixView matrix)
{
    // Bands of rows keep both the reads and the writes within the cache.
    constexpr Index band = 32;
    Matrix result(matrix.columns(), matrix.rows());
    for (Index first = 0; first < matrix.rows(); first += band) {
        const Index end = std::min(first + band, matrix.rows());
        for (Index column = 0; column < matrix.columns(); ++column) {
            for (Index row = first; row < end; ++row)
                result(column, row) = matrix(row, column);
        }
    }
    return result;
}

bool allFinite(MatrixView matrix)
{
    // Tests the exponent bits with no early exit, so that the loop vectorises.
    constexpr std::uint32_t exponent = 0x7f800000;
    std::uint32_t found = 0;
    for (const float value : matrix.values())
        found |= std::uint32_t((std::bit_cast<std::uint32_t>(value) & exponent) == exponent);
    return found == 0;
}

Index largestAt(std::span<const float> values)
{
    return Index(std::max_element(values.begin(), values.end()) - values.begin());
}

} // namespace cambium
