// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <memory>

class QLabel;
class QProgressBar;
class QPushButton;
class QTimer;

namespace cambium {

class Banner;
class Job;
class PlanForm;
class StudyView;
class Workspace;
struct StudyPlan;

/// Builds a study's plan, runs it, and shows any study's folder.
class StudyPanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(cambium::StudyPanel)

public:
    explicit StudyPanel(Workspace& workspace);

    void open(const QString& folder);

private:
    struct Mailbox;

    QWidget* makeControls();
    void startNew();
    void run(const StudyPlan& plan, const QString& folder);
    void browse();
    void collectMail();
    void refresh();

    Workspace& m_workspace;
    Job* m_running;
    Job* m_opening;
    QTimer* m_ticker;
    /// Null unless a study is running.
    std::shared_ptr<Mailbox> m_mailbox;
    /// Of the study on show.
    QString m_folder;
    /// While it runs: what it is doing, or the time left.
    QString m_outlook;
    PlanForm* m_form;
    StudyView* m_view;
    QWidget* m_placeholder;
    Banner* m_banner;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_start = nullptr;
    QPushButton* m_open = nullptr;
    QPushButton* m_resume = nullptr;
    QPushButton* m_stop = nullptr;
};

} // namespace cambium
