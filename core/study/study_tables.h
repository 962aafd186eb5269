// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// A study's results as tables to read and to publish. Their numbers are spelled alike in every locale.

#include "core/study/quantities.h"
#include "core/study/text_table.h"

namespace cambium {

/// Such as "20 generations"; empty if the plan has no budgets.
QString describeBudget(const StudyPlan& plan, int budget);
/// `title`, and the slice's budget if it has one.
QString titleAtBudget(const QString& title, const StudySlice& slice);

/// Each arm's test score on each table, the best in bold: Table 1 of Evans, Xue and Zhang.
TextTable scoreTable(const StudySlice& slice);
/// Age, generations, gap and complexity, as in their Table 2, and the time taken.
TextTable behaviourTable(const StudySlice& slice);
/// Every arm against the baseline. Adjusted p-values below 0.05 are bold.
TextTable testTable(const StudySlice& slice);
/// The jobs that failed, and then what the checks on the tables found.
TextTable problemTable(const StudyResults& results);

/// Such as "iris, static, round 1, half 2".
QString describeJob(const StudyPlan& plan, int number);

} // namespace cambium
