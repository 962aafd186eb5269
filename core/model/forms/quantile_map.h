// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/form.h"

namespace cambium {

/// A broken line for each column, level beyond its ends. Both matrices have a row per column.
/// Knots never decrease, and an input that equals several takes the value of the last.
class QuantileMap final : public Form
{
public:
    static constexpr const char* kind = "quantile_map";
    static FormPtr load(const FormRecord& record);

    QuantileMap(Matrix knots, Matrix values);

    const Matrix& knots() const { return m_knots; }
    const Matrix& values() const { return m_values; }

    Index inputColumns() const override { return m_knots.rows(); }
    Index outputColumns() const override { return m_knots.rows(); }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return m_knots.bytes() + m_values.bytes(); }

private:
    Matrix m_knots;
    Matrix m_values;
};

} // namespace cambium
