// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <vector>

namespace cambium {

/// What calling every row at or above `threshold` positive would catch.
struct Cut
{
    float threshold = 0;
    Index truePositives = 0;
    Index falsePositives = 0;
};

/// One cut for each distinct probability of `positive`, highest first, so the last one holds the totals.
/// ROC, precision-recall and gains curves are all drawn from these.
std::vector<Cut> rankRows(std::span<const Label> truth, MatrixView probabilities, Label positive);

/// Both are NaN unless there are positive and negative rows.
double areaUnderRoc(std::span<const Cut> cuts);
double averagePrecision(std::span<const Cut> cuts);

} // namespace cambium
