// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/runs/run_cursor.h"

class QBoxLayout;
class QPushButton;

namespace cambium {

class Banner;

/// A few paragraphs with buttons, beside the real views that the buttons drive. A lesson quotes no score in its text:
/// what it measures appears as its finding.
class Lesson : public QWidget
{
public:
    using TableSource = std::function<Dataset()>;

    explicit Lesson(const QString& title);

    void say(const QString& paragraph);
    /// The button is enabled while `available` holds.
    void offer(const QString& text, const std::function<void()>& action, const std::function<bool()>& available = {});
    void add(QWidget* control);
    void setViews(QWidget* views);
    /// Asked for the sentence beneath the text whenever something has happened.
    void setFinding(std::function<QString()> finding) { m_finding = std::move(finding); }

    /// Replaces the cursor's run. Lessons' runs are not saved.
    void startRun(const TableSource& table, const RunSettings& settings, bool stepwise);
    bool runIs(OpenRun::State state) const { return m_cursor.run() && m_cursor.run()->state() == state; }
    RunCursor& runCursor() { return m_cursor; }
    Job& job() { return m_job; }
    void refresh();

private:
    RunCursor m_cursor;
    Job m_job;
    QBoxLayout* m_text;
    Banner* m_banner;
    std::function<QString()> m_finding;
    QString m_problem;
    std::vector<std::pair<QPushButton*, std::function<bool()>>> m_buttons;
};

} // namespace cambium
