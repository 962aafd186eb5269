// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/linear/margin_loss.h"

#include "core/base/kernels/products.h"
#include "core/base/kernels/scatter.h"
#include "core/model/forms/arithmetic.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/moments.h"

#include <algorithm>
#include <numeric>

namespace cambium {
namespace {

double preciseSum(std::span<const float> values)
{
    return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), [](double value) { return value; });
}

} // namespace

MarginLoss::MarginLoss(const Training& training, Kind kind, double cost, Label positive)
    : m_training(training), m_kind(kind), m_cost(cost), m_signs(signsFor(training.targets, positive)),
      m_margins(m_signs.size()), m_perRow(m_signs.size()), m_perColumn(columns())
{
    m_centred = training.features.shared<Centred>([&] {
        const std::vector<float> means = checkedFloats(columnMoments(training).means);
        return Centred{means, transposed(subtract(means)->apply(training.x(), training.stop))};
    });
}

double MarginLoss::minorityShare() const
{
    return (1 - std::abs(preciseSum(m_signs)) / double(m_signs.size())) / 2;
}

double MarginLoss::valueAt(std::span<const double> plane)
{
    throwIfStopped(stop());
    std::copy_n(plane.begin(), columns(), m_perColumn.begin());
    const std::vector<float>& means = m_centred->means;
    const auto atCentre = float(std::inner_product(means.begin(), means.end(), plane.begin(), plane.back()));
    multiply(asRow(m_perColumn), m_centred->byColumn, m_margins);
    std::ranges::transform(m_margins, m_signs, m_margins.begin(),
                           [=](float margin, float sign) { return sign * (margin + atCentre); });
    if (m_kind == Kind::Logistic) {
        m_perRow = m_margins;
        applyFunction(Function::Softplus, m_perRow, -1);
    } else {
        std::ranges::transform(m_margins, m_perRow.begin(), [](float margin) { return 1 - margin; });
        applyFunction(Function::Relu, m_perRow);
        applyFunction(Function::Square, m_perRow);
    }
    return m_cost * preciseSum(m_perRow);
}

void MarginLoss::gradient(std::span<double> out)
{
    if (m_kind == Kind::Logistic) {
        m_perRow = m_margins;
        applyFunction(Function::Logistic, m_perRow, -1);
    } else {
        std::ranges::transform(m_margins, m_perRow.begin(), [](float margin) { return 1 - margin; });
        applyFunction(Function::Relu, m_perRow, 2);
    }
    std::ranges::transform(m_perRow, m_signs, m_perRow.begin(), std::multiplies());
    dotRows(m_centred->byColumn, m_perRow, m_perColumn);
    out.back() = -m_cost * preciseSum(m_perRow);
    for (Index column = 0; column < columns(); ++column)
        out[column] = m_centred->means[column] * out.back() - m_cost * m_perColumn[column];
}

Curvature MarginLoss::weighRows(float caution)
{
    if (m_kind == Kind::Logistic) {
        std::ranges::transform(m_margins, m_perRow.begin(), [](float margin) { return -std::abs(margin); });
        applyFunction(Function::Logistic, m_perRow);
        // Rows far from the plane add next to nothing, and skipping them is what makes late steps cheap.
        const float negligible = 1e-4F * std::ranges::max(m_perRow);
        for (float& share : m_perRow)
            share = share > negligible ? float(m_cost) * share * (1 - share) : 0;
    } else {
        std::ranges::transform(m_margins, m_perRow.begin(), [caution, weight = float(2 * m_cost)](float margin) {
            return weight * (margin < 1 ? 1 : caution * std::max(2 - margin, 0.0F));
        });
    }
    Curvature curvature{std::max(preciseSum(m_perRow), 1e-30), std::vector<double>(columns())};
    dotRows(m_centred->byColumn, m_perRow, m_perColumn);
    for (Index column = 0; column < columns(); ++column)
        curvature.centre[column] = m_centred->means[column] + m_perColumn[column] / curvature.total;
    return curvature;
}

Curvature MarginLoss::curvature(std::span<const Index> columns, float caution)
{
    const Curvature all = weighRows(caution);
    Curvature chosen{all.total};
    for (const Index column : columns)
        chosen.centre.push_back(all.centre[column]);
    const Matrix& x = m_training.x();
    chosen.scatter = std::ssize(columns) == x.columns()
                         ? scatterMatrix(x, chosen.centre, m_perRow, stop())
                         : scatterMatrix(takeColumns(x, columns), chosen.centre, m_perRow, stop());
    return chosen;
}

Curvature MarginLoss::diagonalCurvature()
{
    const Matrix& x = m_training.x();
    Curvature curvature = weighRows(0);
    curvature.scatter.resize(columns());
    for (Index row = 0; row < x.rows(); ++row) {
        if (m_perRow[row] == 0)
            continue;
        for (Index column = 0; column < x.columns(); ++column) {
            const double deviation = x(row, column) - curvature.centre[column];
            curvature.scatter[column] += m_perRow[row] * deviation * deviation;
        }
    }
    return curvature;
}

bool gainIsNegligible(double gain, double value, double initial, double tolerance)
{
    // Classes that a plane parts cleanly drive the value towards 0, so the start sets a floor to the scale.
    return gain <= 3e-3 * tolerance * (value + 0.01 * initial);
}

} // namespace cambium
