// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/runs/run_cursor.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

class QProgressBar;

namespace cambium {

/// A search's buttons and progress and, at the end, its test score.
class TransportBar : public Card
{
    Q_DECLARE_TR_FUNCTIONS(cambium::TransportBar)

public:
    /// What the page does for the buttons that need more than the run.
    struct Commands
    {
        /// Is told whether to pause after the first generation.
        std::function<void(bool)> start;
        std::function<void()> saveModel;
        std::function<void()> extend;
    };

    TransportBar(RunCursor& cursor, const Commands& commands);

    /// The same commands, for the menu.
    QList<QAction*> menuActions() const { return {m_start, m_pause, m_step, m_stop, m_extend, m_save}; }
    QAction* saveAction() const { return m_save; }

private:
    QAction* addCommand(const QString& text, const QKeySequence& shortcut, const std::function<void()>& command);
    void refresh();

    RunCursor& m_cursor;
    QBoxLayout* m_row;
    std::map<QAction*, QPushButton*> m_buttons;
    QAction* m_start;
    QAction* m_pause;
    QAction* m_step;
    QAction* m_stop;
    QAction* m_cancel;
    QAction* m_extend;
    QAction* m_save;
    QProgressBar* m_progress;
    ElidedLabel* m_status;
    QLabel* m_headline;
    QLabel* m_baseline;
    QMetaObject::Connection m_ticking;
};

} // namespace cambium
