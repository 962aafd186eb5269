// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/quantile_map.h"

#include <algorithm>

namespace cambium {
namespace {

float interpolate(std::span<const float> knots, std::span<const float> values, float x)
{
    // The last knot not above x. Unlike std::upper_bound, this search has no branch to mispredict.
    std::size_t at = 0;
    for (std::size_t count = knots.size(); count > 1; count -= count / 2)
        at += knots[at + count / 2] <= x ? count / 2 : 0;
    if (x <= knots[at] || at + 1 == knots.size())
        return values[at];
    const double share = (double(x) - knots[at]) / (double(knots[at + 1]) - knots[at]);
    return float(values[at] + share * (values[at + 1] - values[at]));
}

} // namespace

QuantileMap::QuantileMap(Matrix knots, Matrix values) : m_knots(std::move(knots)), m_values(std::move(values))
{
    requireWellFormed(m_knots.size() > 0 && m_knots.rows() == m_values.rows() &&
                      m_knots.columns() == m_values.columns());
    for (Index column = 0; column < m_knots.rows(); ++column)
        requireWellFormed(std::ranges::is_sorted(m_knots.row(column)));
}

FormPtr QuantileMap::load(const FormRecord& record)
{
    return std::make_shared<QuantileMap>(record.matrix("knots"), record.matrix("values"));
}

Matrix QuantileMap::apply(MatrixView input, const StopToken& stop) const
{
    Matrix byColumn = transposed(input);
    for (Index column = 0; column < input.columns(); ++column) {
        throwIfStopped(stop);
        for (float& value : byColumn.row(column))
            value = interpolate(m_knots.row(column), m_values.row(column), value);
    }
    return transposed(byColumn);
}

FormRecord QuantileMap::record() const
{
    FormRecord record{.kind = kind};
    record.setMatrix("knots", m_knots);
    record.setMatrix("values", m_values);
    return record;
}

} // namespace cambium
