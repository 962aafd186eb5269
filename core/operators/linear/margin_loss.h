// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/linear/one_vs_rest.h"

namespace cambium {

/// The second derivatives of a loss, held about the rows' weighted centre so that large means cost no digits.
struct Curvature
{
    /// With respect to the intercept.
    double total = 0;
    std::vector<double> centre;
    /// Of the centred columns: a square matrix, or only its diagonal.
    std::vector<double> scatter;
};

/// C times the summed loss of a plane that parts one class from the rest.
class MarginLoss
{
public:
    enum class Kind { Logistic, SquaredHinge };

    MarginLoss(const Training& training, Kind kind, double cost, Label positive);

    Index columns() const { return m_training.x().columns(); }
    /// The share of the rows that are on the smaller side.
    double minorityShare() const;
    const StopToken& stop() const { return m_training.stop; }

    /// Also makes this the plane at which the derivatives are taken.
    double valueAt(std::span<const double> plane);
    void gradient(std::span<double> out);
    /// The squared hinge is flat for a row just outside the margin, which invites steps that overshoot.
    /// Such rows get up to `caution` times the curvature of those inside.
    Curvature curvature(std::span<const Index> columns, float caution = 0);
    Curvature diagonalCurvature();

private:
    struct Centred
    {
        std::vector<float> means;
        Matrix byColumn;
    };

    /// Leaves each row's curvature in `m_perRow`, and the scatter empty.
    Curvature weighRows(float caution);

    const Training& m_training;
    Kind m_kind;
    double m_cost;
    std::shared_ptr<const Centred> m_centred;
    std::vector<float> m_signs;
    /// Positive on the right side of the plane.
    std::vector<float> m_margins;
    std::vector<float> m_perRow;
    std::vector<float> m_perColumn;
};

/// Whether an objective that started at `initial` and now is `value` is within `tolerance` of its least, if a step
/// promises to lower it by `gain`.
bool gainIsNegligible(double gain, double value, double initial, double tolerance);

} // namespace cambium
