// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/results/examination.h"
#include "ui/shell/page.h"

#include <QCoreApplication>
#include <QStandardItemModel>

class QComboBox;
class QStackedLayout;
class QTableView;

namespace cambium {

class Banner;
class Delivery;

/// From a finished run to a model in use: whether to trust a pipeline, what it does, and how to take it away.
class ResultsPage : public Page
{
    Q_DECLARE_TR_FUNCTIONS(cambium::ResultsPage)

public:
    explicit ResultsPage(Workspace& workspace);

    bool isSaving() const override;
    QAction* saveAction() const override { return actions().first(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeLeaderboardCard();
    QWidget* makeWorkArea();
    void listRuns();
    void showRun(int position);
    void appendToLeaderboard(const Candidate& candidate, bool ticked);
    QString addEdit(Candidate edit);
    std::vector<Candidate> tickedCandidates() const;

    Workspace& m_workspace;
    Examination m_examination;
    /// Those that have a result and their data, newest first.
    std::vector<std::shared_ptr<OpenRun>> m_runs;
    std::map<const OpenRun*, std::vector<Candidate>> m_edits;
    std::vector<Candidate> m_candidates;
    QStandardItemModel m_leaderboard;
    QComboBox* m_runChoice;
    QTableView* m_leaderboardView;
    Delivery* m_delivery;
    Banner* m_notice;
    QStackedLayout* m_faces;
};

} // namespace cambium
