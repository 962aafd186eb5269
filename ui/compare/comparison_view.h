// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/compare/comparison_charts.h"
#include "ui/runs/run_cursor.h"

class QBoxLayout;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace cambium {

class Banner;
class ChartView;
class OutcomeModel;

/// Runs a comparison, and shows its arms side by side as they go.
class ComparisonView : public QWidget
{
    Q_OBJECT

public:
    struct Side
    {
        QString title;
        std::shared_ptr<OpenRun> run;
    };

    static constexpr int repeatedSeeds = 10;

    ComparisonView();

    /// Replaces the arms that it ran before. If `keep`, the runs are saved under Recent.
    void start(const Comparison& comparison, bool keep);
    void stop();
    /// Runs the comparison with many seeds, out of sight, and shows the paired differences.
    void repeat(const Comparison& comparison);
    /// A saved run stays beside the arms until it is dropped.
    void addSavedRun(const QString& path);
    void dropSavedRuns();

    /// The arms, then the saved runs.
    std::vector<Side> sides() const;
    bool hasSavedRuns() const { return !m_saved.empty(); }
    bool isGoing() const;
    bool isRepeating() const { return m_repeating.isRunning(); }
    const Repeats& repeats() const { return m_repeats; }

Q_SIGNALS:
    void changed();

private:
    void makeColumns(std::size_t count);
    void rebuild();
    void refresh();
    void presentRepeats(Repeats repeats);
    QString caveat() const;

    std::vector<Side> m_arms;
    std::vector<Side> m_saved;
    Repeats m_repeats;
    Job m_planning;
    Job m_loading;
    Job m_repeating;
    QTimer m_refreshing;
    Banner* m_problem;
    Banner* m_caveat;
    std::vector<ChartView*> m_gapViews;
    /// Each holds a card for every side.
    QBoxLayout* m_gapRow;
    QBoxLayout* m_lifetimeRow;
    QBoxLayout* m_pipelineRow;
    QTabBar* m_tabs;
    ChartView* m_differences;
    QLabel* m_verdict;
    OutcomeModel* m_outcomes;
    QWidget* m_table;
};

} // namespace cambium
