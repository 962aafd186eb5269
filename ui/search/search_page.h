// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/runs/run_cursor.h"
#include "ui/shell/page.h"

#include <QCoreApplication>

class QLabel;
class QStackedLayout;

namespace cambium {

class Banner;
class SettingsPanel;

/// Sets up a search, starts it, and shows it as it runs. It also opens and replays saved runs.
class SearchPage : public Page
{
    Q_DECLARE_TR_FUNCTIONS(cambium::SearchPage)

public:
    explicit SearchPage(Workspace& workspace);

    void open(const QString& path) override;
    bool isSaving() const override { return m_saving.isRunning(); }
    QAction* saveAction() const override { return m_saveAction; }
    RunCursor& runCursor() { return m_cursor; }

private:
    QWidget* makeSidebar();
    QWidget* makeWorkArea();
    /// Asks once about a column that gives the target away.
    bool acceptsLeaks(const std::shared_ptr<const Dataset>& dataset, bool stepwise);
    void start(bool stepwise);
    void showRun(const std::shared_ptr<OpenRun>& run);
    /// Given a total, the run goes on to it.
    void load(const QString& path, const std::optional<NewTotal>& total);
    void extend();
    void adopt(OpenRun::Loaded loaded);
    void followTable();
    void describeBudget();
    void describeRun();
    void saveModel();
    void saveCopy(bool withData);
    void copyCommand();

    Workspace& m_workspace;
    RunCursor m_cursor;
    Job m_opening;
    Job m_saving;
    Job m_sizing;
    SettingsPanel* m_settings;
    QLabel* m_budget;
    /// What the last action came to, and what is wrong with the run on show.
    Banner* m_notice;
    Banner* m_trouble;
    QLabel* m_saved;
    QStackedLayout* m_faces;
    QWidget* m_carryOn = nullptr;
    QAction* m_saveAction = nullptr;
    QAction* m_refit = nullptr;
    QList<QAction*> m_copyActions;
    /// What an opened run's settings replaced. Those were sized for its table, so these return with the next.
    std::optional<RunSettings> m_ownSettings;
    std::weak_ptr<const Dataset> m_leakAccepted;
};

} // namespace cambium
