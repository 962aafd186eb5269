// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <vector>

namespace cambium {

/// Each class's tallies from a confusion matrix. A ratio with nothing to divide by is 0, as in scikit-learn.
class ClassTallies
{
public:
    ClassTallies(std::span<const Label> truth, std::span<const Label> predicted, Index classCount);
    ClassTallies(std::vector<Index> actual, std::vector<Index> predicted, std::vector<Index> correct);

    Index classCount() const { return Index(m_actual.size()); }
    Index actual(Label label) const { return m_actual[label]; }
    Index predicted(Label label) const { return m_predicted[label]; }
    Index correct(Label label) const { return m_correct[label]; }

    double precision(Label label) const;
    double recall(Label label) const;
    double f1(Label label) const;
    double accuracy() const;
    double kappa() const;

private:
    Index m_rows;
    std::vector<Index> m_actual;
    std::vector<Index> m_predicted;
    std::vector<Index> m_correct;
};

} // namespace cambium
