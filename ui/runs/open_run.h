// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/history.h"
#include "core/run/new_total.h"
#include "core/run/run_file.h"
#include "ui/widgets/job.h"

#include <QTimer>

#include <deque>

namespace cambium {

/// A run as the window holds it. The search goes on in the background, and its events reach the history in batches on
/// the window's thread, so views read it without locks.
class OpenRun : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Searching,
        /// Asked to pause, and finishing its generation.
        Pausing,
        Paused,
        /// The winner is being fitted and tested.
        Finishing,
        Ended
    };

    struct Start
    {
        /// Pauses after the first generation.
        bool stepwise = false;
        /// Where to save it as it goes, if anywhere.
        QString path;
    };

    /// A run file, read and folded. Throws Error; it is slow enough for a Job.
    struct Loaded
    {
        /// Given a total, the run goes on to it from its last checkpoint, once it is opened.
        explicit Loaded(const QString& file, const std::optional<NewTotal>& total = {});

        QString path;
        StoredRun stored;
        History history;
        std::optional<Checkpoint> from;
        bool goesOn = false;
    };

    OpenRun(RunPlan plan, const Start& start);
    explicit OpenRun(Loaded loaded);

    const RunPlan& plan() const { return *m_plan; }
    /// For background work that may outlive the run.
    const std::shared_ptr<const RunPlan>& sharedPlan() const { return m_plan; }
    const History& history() const { return m_history; }
    State state() const { return m_state; }
    bool isGoing() const { return m_state != State::Ended; }
    /// Both are empty until the run has ended well. A run that was saved without data has no model.
    const std::optional<RunSummary>& summary() const { return m_summary; }
    const std::optional<Model>& model() const { return m_model; }
    bool hasData() const { return m_hasData; }
    /// True if it was cut short, and its file holds what is needed to go on.
    bool canCarryOn() const { return m_interrupted && m_hasData; }
    /// True if it has a result, and its file holds what is needed to go further.
    bool canExtend() const { return m_summary && m_hasData && isSaved(); }
    bool isSaved() const { return !m_path.isEmpty() && savingProblem().isEmpty(); }
    /// True if it has a model that its file should hold and does not.
    bool isAtRisk() const { return m_model && !savingProblem().isEmpty(); }
    /// Its file; empty if it has none.
    const QString& path() const { return m_path; }
    /// Why it could not be saved there, if it could not.
    QString savingProblem() const;
    /// Why an ended run has no result.
    const QString& failure() const { return m_failure; }
    /// As in RunResult. A run file does not keep this.
    const QString& shortfall() const { return m_shortfall; }
    /// Without pauses.
    double seconds() const;
    /// How far the run is towards the nearest of its limits, from 0 to 1.
    double progress() const;

    void pause();
    void resume();
    void step();
    /// Ends the search and keeps its best pipeline.
    void stop();
    /// Gives up the final fit too.
    void cancel();

Q_SIGNALS:
    /// The history has grown.
    void advanced();
    /// The state has changed, or the clock has moved on.
    void ticked();
    void ended();

private:
    struct Channel;

    void launch(std::optional<Checkpoint> from);
    void collect();
    void setState(State state);

    std::shared_ptr<const RunPlan> m_plan;
    std::shared_ptr<Channel> m_channel;
    History m_history;
    State m_state = State::Searching;
    std::optional<RunSummary> m_summary;
    std::optional<Model> m_model;
    bool m_hasData = true;
    bool m_interrupted = false;
    QString m_path;
    /// Held back until the last events are in the history.
    std::optional<RunResult> m_arrived;
    QString m_failure;
    QString m_shortfall;
    std::deque<Event> m_backlog;
    QTimer m_timer;
    Job m_job;
};

} // namespace cambium
