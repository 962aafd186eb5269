// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/study/study_plan.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace cambium {

class Workspace;

/// Edits a study's plan, and opens and saves it.
class PlanForm : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(cambium::PlanForm)

public:
    explicit PlanForm(Workspace& workspace);

    /// Throws Error if what the user has entered is no valid plan.
    StudyPlan plan() const;
    void setPlan(const StudyPlan& plan);

private:
    void addTableRows(QBoxLayout& layout, Workspace& workspace);
    void addArmRows(QBoxLayout& layout);
    void addFileRow(QBoxLayout& layout);
    void addTable(const QString& path, const ReadOptions& reading);
    /// A position past the last arm adds one.
    void editArm(int position);
    void showLists();

    std::vector<StudyTable> m_tables;
    std::vector<StudyArm> m_arms;
    QListWidget* m_tableList;
    QListWidget* m_armList;
    QComboBox* m_budgetOption;
    QLineEdit* m_budgets;
    QSpinBox* m_rounds;
    QLineEdit* m_seed;
};

} // namespace cambium
