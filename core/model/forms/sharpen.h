// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/form.h"

namespace cambium {

/// Raises each row's probabilities to a power and scales them to add up to 1 again. Below 1 it flattens them.
class Sharpen final : public Form
{
public:
    static constexpr const char* kind = "sharpen";
    /// Added to each probability first, so that a classifier which is certain can still be doubted.
    static constexpr float doubt = 1e-4F;
    static FormPtr load(const FormRecord& record);

    Sharpen(Index columns, float power);

    float power() const { return m_power; }

    Index inputColumns() const override { return m_columns; }
    Index outputColumns() const override { return m_columns; }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return sizeof(*this); }

private:
    Index m_columns;
    float m_power;
};

} // namespace cambium
