// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/comparison.h"
#include "ui/shell/page.h"

#include <QCoreApplication>

class QAbstractButton;
class QComboBox;
class QLabel;
class QProgressBar;
class QSpinBox;
class QTabWidget;

namespace cambium {

class ComparisonView;
class StudyPanel;
class TablePicker;

/// Runs static and dynamic fitness, and perhaps other arms, on the same rows with the same seed and budget.
/// A second tab holds studies.
class ComparePage : public Page
{
    Q_DECLARE_TR_FUNCTIONS(cambium::ComparePage)

public:
    explicit ComparePage(Workspace& workspace);

    /// Opens a study's folder.
    void open(const QString& path) override;

private:
    QWidget* makeSettings();
    QWidget* makeControls();
    Comparison comparison() const;
    void refresh();

    Workspace& m_workspace;
    ComparisonView* m_view;
    TablePicker* m_table;
    QComboBox* m_method;
    QComboBox* m_preset;
    QComboBox* m_metric;
    QComboBox* m_budget;
    QSpinBox* m_population;
    QSpinBox* m_seed;
    std::vector<std::pair<Arm, QAbstractButton*>> m_furtherArms;
    QAbstractButton* m_start = nullptr;
    QAbstractButton* m_stop = nullptr;
    QAbstractButton* m_repeat = nullptr;
    QAbstractButton* m_drop = nullptr;
    QProgressBar* m_progress;
    QLabel* m_status;
    QTabWidget* m_tabs;
    StudyPanel* m_study;
    bool m_busy = false;
};

} // namespace cambium
