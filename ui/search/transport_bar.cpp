// SPDX-License-Identifier: GPL-3.0-only
#include "ui/search/transport_bar.h"

#include "core/base/error.h"
#include "ui/widgets/format.h"

#include <QAction>
#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>

#include <cmath>

namespace cambium {
namespace {

using State = OpenRun::State;

QString statusOf(const OpenRun& run)
{
    const History& history = run.history();
    const std::int64_t proposed = history.generations().empty() ? 0 : history.generations().back().evaluations;
    const QString evaluations =
        formatCount(run.summary() ? run.summary()->evaluations : std::max<qint64>(proposed, history.pipelineCount()),
                    Tr::tr("%1 evaluation"), Tr::tr("%1 evaluations"));
    const QString generation = Tr::tr("Generation %1").arg(formatCount(std::max(0, history.latestGeneration())));
    switch (run.state()) {
    case State::Searching: {
        const double done = run.progress();
        const double left = std::ceil(run.seconds() * (1 - done) / done);
        return joinFacts(
            {generation, done > 0 && left > 0 ? Tr::tr("%1 left").arg(formatSeconds(left)) : QString(), evaluations});
    }
    case State::Pausing:
        return Tr::tr("Pausing when this generation has finished…");
    case State::Paused:
        return joinFacts({Tr::tr("Paused"), generation, evaluations});
    case State::Finishing:
        return Tr::tr("Choosing, fitting and testing the model…");
    case State::Ended:
        break;
    }
    return joinFacts({Tr::tr("%1 in %2").arg(evaluations, formatSeconds(run.seconds())),
                      run.summary() && run.summary()->winner != 0 && run.summary()->ensemble.empty()
                          ? Tr::tr("fitness %1").arg(formatScore(run.summary()->fitness))
                          : QString()});
}

void setPrimary(QPushButton& button, bool primary)
{
    const char* role = primary ? "primary" : "plain";
    if (button.property("role") != role) {
        button.setProperty("role", role);
        button.style()->polish(&button);
    }
}

} // namespace

TransportBar::TransportBar(RunCursor& cursor, const Commands& commands)
    : m_cursor(cursor), m_row(new QHBoxLayout), m_progress(new QProgressBar), m_status(new ElidedLabel),
      m_headline(makeLabel({}, TextRole::Heading)), m_baseline(makeLabel({}, TextRole::Muted))
{
    body()->setContentsMargins(10, 5, 13, 5);
    body()->addLayout(m_row);
    m_row->setSpacing(7);
    // One state's buttons come before the last one's go, which must not widen the window.
    setMinimumWidth(700);
    const auto run = [this] { return m_cursor.run(); };
    m_save = addCommand(tr("Save model…"), {}, commands.saveModel);
    m_pause = addCommand({}, Qt::CTRL | Qt::Key_P,
                         [=] { run()->state() == State::Searching ? run()->pause() : run()->resume(); });
    m_start = addCommand({}, Qt::CTRL | Qt::Key_R, [=] { commands.start(false); });
    m_step =
        addCommand(tr("Step"), Qt::Key_F10, [=] { run() && run()->isGoing() ? run()->step() : commands.start(true); });
    m_extend = addCommand(tr("Extend…"), Qt::CTRL | Qt::Key_E, commands.extend);
    m_stop = addCommand({}, Qt::CTRL | Qt::Key_Period, [=] { run()->stop(); });
    m_cancel = addCommand(tr("Give up"), {}, [=] { run()->cancel(); });
    m_buttons[m_cancel]->setToolTip(tr("Cancel the final fit. The run will have no model."));
    m_buttons[m_extend]->setToolTip(tr("Go on with this run, to a new total of time or generations"));
    m_buttons[m_step]->setToolTip(tr("Run one generation, and pause"));
    m_buttons[m_save]->setToolTip(plainToolTip(tr("Fits the model again on all rows, the test rows included, and "
                                                  "saves it. The Search menu can switch that off.")));
    m_buttons[m_pause]->setMinimumWidth(80);

    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setMaximumWidth(340);
    m_row->addSpacing(8);
    m_row->addWidget(m_progress, 2);
    m_row->addSpacing(4);
    m_row->addWidget(m_status, 3);
    auto* score = new QVBoxLayout;
    score->setSpacing(0);
    score->addWidget(m_headline, 0, Qt::AlignRight);
    score->addWidget(m_baseline, 0, Qt::AlignRight);
    m_row->addLayout(score);
    // As high as both lines of the score, so that the views stay put when it comes.
    m_row->addStrut(36);

    connect(&cursor, &RunCursor::changed, this, [this] {
        disconnect(m_ticking);
        if (m_cursor.run())
            m_ticking = connect(m_cursor.run().get(), &OpenRun::ticked, this, &TransportBar::refresh);
        refresh();
    });
    refresh();
}

QAction* TransportBar::addCommand(const QString& text, const QKeySequence& shortcut,
                                  const std::function<void()>& command)
{
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, command);
    m_buttons[action] = makeButton(text, ButtonRole::Plain, [action] { action->trigger(); });
    m_row->addWidget(m_buttons[action]);
    return action;
}

void TransportBar::refresh()
{
    const OpenRun* run = m_cursor.run().get();
    const State state = run ? run->state() : State::Ended;
    const bool going = state != State::Ended;
    const bool searching = going && state != State::Finishing;
    const RunSummary* summary = run && run->summary() ? &*run->summary() : nullptr;

    const auto offer = [&](QAction* action, const QString& text, bool shown, bool enabled, bool primary) {
        action->setText(text);
        action->setEnabled(shown && enabled);
        QPushButton& button = *m_buttons[action];
        button.setText(text);
        button.setVisible(shown);
        button.setEnabled(enabled);
        setPrimary(button, primary);
    };
    offer(m_save, m_save->text(), run && run->model(), true, true);
    offer(m_pause, state == State::Paused || state == State::Pausing ? tr("Resume") : tr("Pause"), searching, true,
          true);
    offer(m_start, run ? tr("Start again") : tr("Start"), true, true, !going && !(run && run->model()));
    offer(m_step, m_step->text(), true, state != State::Pausing && state != State::Finishing, false);
    offer(m_extend, m_extend->text(), run && run->canExtend(), true, false);
    offer(m_stop, tr("Stop and keep"), searching, true, false);
    offer(m_cancel, m_cancel->text(), state == State::Finishing, true, false);

    m_progress->setVisible(going);
    m_progress->setRange(0, searching || !going ? 1000 : 0);
    m_progress->setValue(going ? int(1000 * run->progress()) : 0);
    m_status->setText(run ? statusOf(*run) : tr("The settings on the left are a good start for most tables."));

    m_headline->clear();
    m_baseline->clear();
    m_baseline->setVisible(summary != nullptr);
    m_headline->setVisible(!summary || summary->deliveredTestScore());
    if (summary && summary->deliveredTestScore()) {
        // The tree beside it shows one pipeline, which a vote's score must not be taken for.
        m_headline->setText((summary->ensemble.empty() ? tr("Test score %1") : tr("Test score %1 for a vote"))
                                .arg(formatScore(*summary->deliveredTestScore())));
        m_headline->setToolTip(plainToolTip(tr("%1 on %2 rows that the search never saw.")
                                                .arg(infoOf(run->plan().settings.metric).title.translated(),
                                                     formatCount(std::ssize(run->plan().testRows)))));
        m_baseline->setText(
            tr("against %1 for the commonest class").arg(formatScore(summary->baselineScore.value_or(NAN))));
        return;
    }
    m_headline->setToolTip({});
    const int latest = m_cursor.lastGeneration();
    if (summary)
        m_baseline->setText(tr("No rows were kept for a test"));
    else if (const PipelineId best = m_cursor.history().best(latest))
        m_headline->setText(
            tr("Best fitness %1").arg(formatScore(m_cursor.history().pipeline(best).fitnessAt(latest))));
}

} // namespace cambium
