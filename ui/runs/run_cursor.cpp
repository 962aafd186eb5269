// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/run_cursor.h"

#include <QEvent>

namespace cambium {

void RunCursor::setRun(std::shared_ptr<OpenRun> run)
{
    if (m_run)
        m_run->disconnect(this);
    m_run = std::move(run);
    m_generation.reset();
    m_picked = 0;
    if (m_run) {
        connect(m_run.get(), &OpenRun::advanced, this, &RunCursor::announce);
        connect(m_run.get(), &OpenRun::ended, this, &RunCursor::announce);
    }
    announce();
}

const History& RunCursor::history() const
{
    static const History none;
    return m_run ? m_run->history() : none;
}

int RunCursor::lastGeneration() const
{
    const bool going = m_run && m_run->isGoing();
    return std::max(0, going ? history().latestGeneration() : history().generations().size() - 1);
}

void RunCursor::setGeneration(int generation)
{
    m_generation = generation < lastGeneration() ? std::optional(std::max(generation, 0)) : std::nullopt;
    announce();
}

bool RunCursor::followsBest() const
{
    return m_picked == 0 || m_picked > history().bornBy(generation());
}

PipelineId RunCursor::selected() const
{
    return followsBest() ? history().best(generation()) : m_picked;
}

void RunCursor::select(PipelineId id)
{
    m_picked = id;
    announce();
}

void RunCursor::watch(QWidget* view, const std::function<void()>& refresh)
{
    m_watchers.push_back({view, refresh});
    view->installEventFilter(this);
    connect(view, &QObject::destroyed, this,
            [this, view] { std::erase_if(m_watchers, [&](const Watcher& watcher) { return watcher.view == view; }); });
}

bool RunCursor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show) {
        for (Watcher& watcher : m_watchers) {
            if (watcher.view == watched && std::exchange(watcher.stale, false))
                watcher.refresh();
        }
    }
    return false;
}

void RunCursor::announce()
{
    for (Watcher& watcher : m_watchers)
        watcher.stale = true;
    if (!std::exchange(m_refreshing, true))
        QTimer::singleShot(0, Qt::PreciseTimer, this, &RunCursor::refreshNext);
    Q_EMIT changed();
}

void RunCursor::refreshNext()
{
    // In turn, so that dragging the slider does not starve the last views.
    for (std::size_t tried = 0; tried < m_watchers.size(); ++tried) {
        Watcher& watcher = m_watchers[m_nextWatcher++ % m_watchers.size()];
        if (watcher.stale && watcher.view->isVisible()) {
            watcher.stale = false;
            watcher.refresh();
            QTimer::singleShot(1, Qt::PreciseTimer, this, &RunCursor::refreshNext);
            return;
        }
    }
    m_refreshing = false;
}

} // namespace cambium
