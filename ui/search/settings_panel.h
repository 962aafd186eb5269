// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/settings.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace cambium {

/// Edits a search's settings. It shows only those that the chosen method and fitness use.
class SettingsPanel : public QWidget
{
    Q_OBJECT

public:
    SettingsPanel();

    /// Whatever is hidden has its default.
    RunSettings settings() const;
    void setSettings(const RunSettings& settings);
    /// A separate test table takes the place of the share of test rows.
    void setHasTestTable(bool has);

Q_SIGNALS:
    void changed();

private:
    using Condition = std::function<bool()>;

    struct NumberField
    {
        QString caption;
        QString help;
        double lowest = 0;
        double highest = 0;
        /// What stands just below the lowest number, for a setting that is unset or zero.
        QString unset;
        /// With "%", the editor shows a share in hundredths, and with " ms", seconds in thousandths.
        QString suffix;
        Condition applies;
    };

    template <class Enum>
    void addOption(Enum RunSettings::*member, const QString& caption, const Condition& applies = {});
    template <class Number>
    void addNumber(Number RunSettings::*member, const NumberField& field);
    /// `show` puts the setting into the editor, and `reset` gives it its default.
    void addRow(QWidget* row, const Condition& applies, const std::function<void()>& show,
                const std::function<void(RunSettings&)>& reset = {});
    void addGoal();
    void addScoring();
    void addTimeLimit();
    void addOperators();
    void addLimits();
    void addVariation();
    void addValidation();
    void addMachine();
    void beginSection(const QString& title);
    void explain(const QString& text);
    void edit(const std::function<void()>& change);

    struct Row
    {
        QWidget* widget = nullptr;
        Condition applies;
        std::function<void()> show;
        std::function<void(RunSettings&)> reset;
    };

    RunSettings m_settings;
    bool m_hasTestTable = false;
    std::vector<Row> m_rows;
    QBoxLayout* m_column;
    /// Where addRow() puts rows: the column, or the latest section.
    QBoxLayout* m_target;
    QLabel* m_help;
    bool m_showing = false;
};

} // namespace cambium
