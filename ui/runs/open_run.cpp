// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/open_run.h"

#include "core/base/error.h"

#include <QElapsedTimer>

#include <atomic>

namespace cambium {
namespace {

/// Often enough to look alive, and seldom enough to leave the cores to the search.
constexpr int collectingMilliseconds = 250;
constexpr int longestFoldingMilliseconds = 15;

} // namespace

/// What the search's threads share with the window's.
struct OpenRun::Channel
{
    RunResult execute(const RunPlan& plan, const QString& path, Checkpoint* from)
    {
        std::optional<RunWriter> writer;
        const auto noteProblem = [this](const QString& problem) {
            const std::scoped_lock lock(mutex);
            savingProblem = problem;
        };
        const auto onEvent = [&](const Event& event) {
            // The search has read its past by now, and a long one is large.
            if (from)
                from->events = std::vector<Event>();
            if (writer && std::holds_alternative<GenerationFinished>(event))
                noteProblem(writer->problem());
            const std::scoped_lock lock(mutex);
            events.push_back(event);
        };
        // A search that cannot be saved is still worth running.
        try {
            if (!path.isEmpty())
                writer.emplace(path, plan, from);
        } catch (const Error& error) {
            noteProblem(error.message());
        }
        const RunObserver observer{onEvent, [this] { finalFit = true; }};
        RunResult result = executeRun(plan, control, writer ? writer->recording(observer) : observer, from);
        if (writer) {
            writer->finish(result);
            noteProblem(writer->problem());
        }
        return result;
    }

    RunControl control;
    std::atomic<bool> finalFit = false;
    std::mutex mutex;
    std::vector<Event> events;
    QString savingProblem;
};

OpenRun::Loaded::Loaded(const QString& file, const std::optional<NewTotal>& total) : path(file)
{
    if (!total) {
        stored = streamRun(file, [this](const RunPlan& plan) {
            history = History(plan.settings.metric);
            return [this](const Event& event) { history.add(event); };
        });
        return;
    }
    stored = loadRun(file);
    history = History(stored.plan.settings.metric);
    goesOn = stored.hasData;
    if (goesOn) {
        total->applyTo(stored.plan.settings);
        stored.summary.reset();
        stored.model.reset();
        from = stored.checkpoint();
        stored.events.resize(from ? from->events.size() : 0);
    }
    for (const Event& event : std::exchange(stored.events, {}))
        history.add(event);
}

OpenRun::OpenRun(Loaded loaded)
    : m_plan(std::make_shared<RunPlan>(std::move(loaded.stored.plan))), m_channel(std::make_shared<Channel>()),
      m_history(std::move(loaded.history)), m_state(State::Ended), m_summary(std::move(loaded.stored.summary)),
      m_model(std::move(loaded.stored.model)), m_hasData(loaded.stored.hasData), m_path(std::move(loaded.path))
{
    m_interrupted = !m_summary && !loaded.goesOn;
    if (m_interrupted)
        m_failure = tr("This run never finished, so it has no model.");
    if (loaded.goesOn) {
        m_state = State::Searching;
        launch(std::move(loaded.from));
    }
}

OpenRun::OpenRun(RunPlan plan, const Start& start)
    : m_plan(std::make_shared<RunPlan>(std::move(plan))), m_channel(std::make_shared<Channel>()),
      m_history(m_plan->settings.metric), m_path(start.path)
{
    if (start.stepwise)
        step();
    launch({});
}

void OpenRun::launch(std::optional<Checkpoint> from)
{
    const auto checkpoint = from ? std::make_shared<Checkpoint>(std::move(*from)) : nullptr;
    const auto work = [plan = m_plan, channel = m_channel, path = m_path, checkpoint](const JobContext& context) {
        const std::stop_callback onStop(context.stop, [&] { channel->control.cancel(); });
        return channel->execute(*plan, path, checkpoint.get());
    };
    m_job.start({}, work, [this](RunResult result) { m_arrived = std::move(result); });
    connect(&m_job, &Job::failed, this, [this](const QString& message) { m_failure = message; });
    connect(&m_job, &Job::ended, this, [this] { m_timer.start(0); });
    connect(&m_timer, &QTimer::timeout, this, &OpenRun::collect);
    m_timer.start(collectingMilliseconds);
}

QString OpenRun::savingProblem() const
{
    const std::scoped_lock lock(m_channel->mutex);
    return m_channel->savingProblem;
}

void OpenRun::collect()
{
    // Read before the events are taken, so that a paused run's history is whole.
    const bool waiting = m_channel->control.isWaiting();
    std::vector<Event> arrived;
    {
        const std::scoped_lock lock(m_channel->mutex);
        arrived.swap(m_channel->events);
    }
    std::ranges::move(arrived, std::back_inserter(m_backlog));

    const bool grows = !m_backlog.empty();
    QElapsedTimer clock;
    for (clock.start(); !m_backlog.empty() && clock.elapsed() < longestFoldingMilliseconds; m_backlog.pop_front())
        m_history.add(m_backlog.front());
    if (!m_backlog.empty()) {
        m_timer.start(0);
        return;
    }
    m_timer.start(collectingMilliseconds);
    if (grows)
        Q_EMIT advanced();

    if (!m_job.isRunning()) {
        m_timer.stop();
        if (auto result = std::exchange(m_arrived, {})) {
            m_summary = std::move(result->summary);
            m_model = std::move(result->model);
            m_shortfall = result->shortfall;
        } else if (m_failure.isEmpty()) {
            m_interrupted = isSaved();
            m_failure = tr("The final fit was cancelled, so this run has no model.");
        }
        setState(State::Ended);
        Q_EMIT ended();
    } else if (m_channel->finalFit) {
        setState(State::Finishing);
    } else {
        setState(m_state == State::Pausing && waiting ? State::Paused : m_state);
    }
}

void OpenRun::setState(State state)
{
    m_state = state;
    Q_EMIT ticked();
}

double OpenRun::seconds() const
{
    if (isGoing())
        return m_channel->control.elapsedSeconds();
    if (m_summary)
        return m_summary->seconds;
    return m_history.generations().empty() ? 0 : m_history.generations().back().seconds;
}

double OpenRun::progress() const
{
    const auto& finished = m_history.generations();
    return shareOfBudgetSpent(m_plan->settings, finished.empty() ? GenerationRecord() : finished.back(), seconds());
}

void OpenRun::pause()
{
    if (m_state != State::Searching)
        return;
    m_channel->control.pause();
    setState(State::Pausing);
}

void OpenRun::resume()
{
    if (m_state != State::Pausing && m_state != State::Paused)
        return;
    m_channel->control.resume();
    setState(State::Searching);
}

void OpenRun::step()
{
    if (m_state != State::Searching && m_state != State::Paused)
        return;
    m_channel->control.step();
    setState(State::Pausing);
}

void OpenRun::stop()
{
    if (!isGoing())
        return;
    m_channel->control.stop();
    setState(State::Finishing);
}

void OpenRun::cancel()
{
    if (isGoing())
        m_channel->control.cancel();
}

} // namespace cambium
