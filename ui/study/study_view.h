// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/study/job_outcome.h"

#include <QCoreApplication>
#include <QTabWidget>

class QComboBox;

namespace cambium {

class ChartView;
class TextTableCard;

/// A study's tables and charts, at the budget that the user picks.
class StudyView : public QTabWidget
{
    Q_DECLARE_TR_FUNCTIONS(cambium::StudyView)

public:
    StudyView();

    /// Null until a study is shown.
    const StudyResults* results() const { return m_results ? &*m_results : nullptr; }
    void setResults(StudyResults results);
    void addOutcomes(const std::vector<JobOutcome>& outcomes);

private:
    void present();

    std::optional<StudyResults> m_results;
    QComboBox* m_budget;
    TextTableCard* m_scores;
    TextTableCard* m_behaviour;
    TextTableCard* m_tests;
    TextTableCard* m_problems;
    ChartView* m_boxes;
    ChartView* m_ages;
    ChartView* m_times;
    ChartView* m_dominance;
};

} // namespace cambium
