// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/numeric/checks.h"

#include "core/base/fit_error.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cambium {

void throwOverflow()
{
    throw FitError(Phrase::tr("The numbers grew too large to compute with. Scale the columns first."));
}

float checkedFloat(double value)
{
    if (std::isnan(value) || std::abs(value) > std::numeric_limits<float>::max())
        throwOverflow();
    return float(value);
}

std::vector<float> checkedFloats(std::span<const double> values)
{
    std::vector<float> floats(values.size());
    std::ranges::transform(values, floats.begin(), checkedFloat);
    return floats;
}

Matrix checkedFinite(Matrix matrix)
{
    if (!allFinite(matrix))
        throwOverflow();
    return matrix;
}

void requireNotNegative(MatrixView x)
{
    if (std::ranges::any_of(x.values(), [](float value) { return value < 0; }))
        throw FitError(Phrase::tr("This step cannot take negative values. Put MinMaxScaler before it."));
}

} // namespace cambium
