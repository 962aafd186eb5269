// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/data/dialect_form.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace cambium {

class ClassBars;

/// The Data page's settings: the target and its classes, how rows are split, and how the file is written.
class TablePanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(cambium::TablePanel)

public:
    TablePanel(OptionsHandler onChange, std::function<void(const QString&)> onTestPath);

    void present(const OpenTable& open);

private:
    QWidget* makeRowSettings();
    QComboBox* makeRoleCombo(Role role);
    QCheckBox* makeSwitch(const QString& text, bool ReadOptions::*member);
    void presentRole(QComboBox& combo, Role role, const QString& none);
    void presentClasses();

    OptionsHandler m_onChange;
    std::function<void(const QString&)> m_onTestPath;
    OpenTable m_open;
    QComboBox* m_target;
    QLabel* m_reason;
    ClassBars* m_classes;
    QComboBox* m_positive;
    QPushButton* m_restore;
    QComboBox* m_group;
    QComboBox* m_time;
    QComboBox* m_test;
    QCheckBox* m_dropRepeats;
    QCheckBox* m_keepCase;
    DialectForm* m_dialect;
};

} // namespace cambium
