// SPDX-License-Identifier: GPL-3.0-only
#include "ui/study/study_panel.h"

#include "core/study/study.h"
#include "ui/shell/workspace.h"
#include "ui/study/plan_form.h"
#include "ui/study/study_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/job.h"
#include "ui/widgets/recent_files.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <mutex>

namespace cambium {

/// What a running study leaves for the window, which collects it twice a second however fast the jobs end.
struct StudyPanel::Mailbox
{
    struct Mail
    {
        /// The study as it stood when it began.
        std::optional<StudyResults> start;
        std::vector<JobOutcome> outcomes;
        std::optional<double> secondsLeft;
    };

    QString folder;
    std::mutex mutex;
    Mail mail;
};

StudyPanel::StudyPanel(Workspace& workspace)
    : m_workspace(workspace), m_running(new Job(this)), m_opening(new Job(this)), m_ticker(new QTimer(this)),
      m_form(new PlanForm(workspace)), m_view(new StudyView),
      m_placeholder(
          makePlaceholder(tr("Does one setting beat another?"),
                          tr("A study runs every arm on the same halves of many tables, and tests whether "
                             "the differences are more than luck.\nAdd tables and run it, or open a study."))),
      m_banner(new Banner), m_progress(new QProgressBar), m_status(new ElidedLabel)
{
    Card* settings = makeSettingsCard(m_form);
    settings->setTitle(tr("Plan"));
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(makeControls());
    column->addWidget(m_banner);
    column->addWidget(makeJobBar(*m_opening));
    column->addWidget(m_placeholder, 1);
    column->addWidget(m_view, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, theme::gap, 0, 0);
    layout->setSpacing(theme::gap);
    layout->addWidget(settings);
    layout->addLayout(column, 1);

    connect(m_ticker, &QTimer::timeout, this, &StudyPanel::collectMail);
    connect(&workspace, &Workspace::stopRequested, m_running, &Job::cancel);
    connect(m_running, &Job::ended, this, [this] {
        m_ticker->stop();
        collectMail();
        m_mailbox.reset();
        m_outlook.clear();
        refresh();
        m_workspace.searchEnded();
    });
    for (const Job* job : {m_running, m_opening})
        connect(job, &Job::failed, m_banner, &Banner::fail);
    refresh();
}

QWidget* StudyPanel::makeControls()
{
    m_start = makeButton(tr("Run the plan…"), ButtonRole::Primary, [this] { startNew(); });
    m_open = makeButton(tr("Open a study…"), ButtonRole::Plain, [this] { browse(); });
    m_resume = makeButton(tr("Resume"), ButtonRole::Plain, [this] { run(m_view->results()->plan, m_folder); });
    m_resume->setToolTip(plainToolTip(tr("Runs this study’s searches that have no result, failed ones included.")));
    m_stop = makeButton(tr("Stop and keep"), ButtonRole::Plain, [this] { m_running->cancel(); });
    m_progress->setTextVisible(false);

    auto* card = new Card;
    card->body()->setDirection(QBoxLayout::LeftToRight);
    card->body()->setContentsMargins(10, 8, 13, 8);
    for (QPushButton* button : {m_start, m_open, m_resume, m_stop})
        card->body()->addWidget(button);
    card->body()->addSpacing(8);
    card->body()->addWidget(m_progress, 1);
    card->body()->addWidget(m_status, 4);
    return card;
}

void StudyPanel::startNew()
{
    StudyPlan plan;
    if (!showingErrors(this, [&] { plan = m_form->plan(); }))
        return;
    if (const QString folder = askSavePath(this, tr("Name a new folder for the study"), "study", {}); !folder.isEmpty())
        run(plan, folder);
}

void StudyPanel::run(const StudyPlan& plan, const QString& folder)
{
    m_workspace.afterSearchStops(this, [this, plan, folder] {
        m_opening->cancel();
        m_banner->clear();
        m_mailbox = std::make_shared<Mailbox>();
        m_mailbox->folder = folder;
        const auto work = [plan, mailbox = m_mailbox](const JobContext& context) {
            StudyFolder study = StudyFolder::start(plan, mailbox->folder, context.stop);
            const auto post = [&](const StudyProgress& progress, const JobOutcome* outcome) {
                const std::scoped_lock lock(mailbox->mutex);
                if (outcome)
                    mailbox->mail.outcomes.push_back(*outcome);
                else
                    mailbox->mail.start = study.results();
                mailbox->mail.secondsLeft = progress.secondsLeft;
            };
            runStudy(study, localWorkers(study.results().plan), context.stop, post);
        };
        m_workspace.searchBegan();
        m_running->start({}, work, [] {});
        m_ticker->start(500);
        m_outlook = tr("checking the tables");
        refresh();
    });
}

void StudyPanel::browse()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a study’s folder"), m_folder);
    if (!folder.isEmpty())
        open(folder);
}

void StudyPanel::open(const QString& folder)
{
    if (m_mailbox)
        return m_banner->warn(tr("A study is running. Stop it before you open another."));
    m_banner->clear();
    m_opening->start(
        tr("Opening the study"),
        [folder](const JobContext& /*context*/) { return StudyFolder::open(folder).results(); },
        [this, folder](StudyResults results) {
            m_folder = QDir::cleanPath(folder);
            noteRecentFile(m_folder);
            m_form->setPlan(results.plan);
            m_view->setResults(std::move(results));
            refresh();
        });
}

void StudyPanel::collectMail()
{
    Mailbox::Mail mail;
    {
        const std::scoped_lock lock(m_mailbox->mutex);
        std::swap(mail, m_mailbox->mail);
    }
    if (!mail.start && mail.outcomes.empty())
        return;
    if (mail.start) {
        m_folder = m_mailbox->folder;
        m_view->setResults(std::move(*mail.start));
    }
    m_view->addOutcomes(mail.outcomes);
    m_outlook = mail.secondsLeft ? tr("about %1 left").arg(formatSeconds(*mail.secondsLeft)) : QString();
    refresh();
}

void StudyPanel::refresh()
{
    const StudyResults* results = m_view->results();
    const bool going = m_mailbox != nullptr;
    const int finished = results ? results->finishedCount() : 0;
    const int total = results ? results->plan.jobCount() : 0;
    const int failed = results ? results->failedCount() : 0;
    m_start->setEnabled(!going);
    m_open->setEnabled(!going);
    m_resume->setVisible(!going && finished < total);
    m_stop->setVisible(going);
    m_progress->setVisible(going);
    m_progress->setRange(0, total);
    m_progress->setValue(finished + failed);
    m_placeholder->setVisible(!results);
    m_view->setVisible(results != nullptr);
    m_status->setText(joinFacts(
        {QFileInfo(m_folder).fileName(),
         results ? tr("%1 of %2 searches finished").arg(formatCount(finished), formatCount(total)) : QString(),
         failed > 0 ? tr("%1 failed").arg(formatCount(failed)) : QString(), m_outlook}));
}

} // namespace cambium
