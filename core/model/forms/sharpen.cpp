// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/sharpen.h"

#include "core/base/kernels/functions.h"

#include <algorithm>
#include <cmath>

namespace cambium {

Sharpen::Sharpen(Index columns, float power) : m_columns(columns), m_power(power)
{
    requireWellFormed(columns > 0 && power > 0 && std::isfinite(power));
}

FormPtr Sharpen::load(const FormRecord& record)
{
    return std::make_shared<Sharpen>(record.integer("columns"), record.real("power"));
}

Matrix Sharpen::apply(MatrixView input, const StopToken& /*stop*/) const
{
    Matrix output(input.rows(), m_columns);
    std::ranges::transform(input.values(), output.data(),
                           [&](float probability) { return m_power * std::log(probability + doubt); });
    softmaxRows(output.values(), m_columns);
    return output;
}

FormRecord Sharpen::record() const
{
    return {.kind = kind, .realArrays = {{"power", {m_power}}}, .integerArrays = {{"columns", {m_columns}}}};
}

} // namespace cambium
