// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/control.h"

namespace cambium {

void RunControl::pause()
{
    const std::scoped_lock lock(m_mutex);
    m_paused = true;
    m_stepsGranted = 0;
}

void RunControl::resume()
{
    const std::scoped_lock lock(m_mutex);
    m_paused = false;
    m_changed.notify_all();
}

void RunControl::step()
{
    const std::scoped_lock lock(m_mutex);
    m_paused = true;
    // A generation in progress is itself the step.
    m_stepsGranted = m_searching ? 0 : 1;
    m_changed.notify_all();
}

void RunControl::stop()
{
    m_search.request_stop();
}

void RunControl::cancel()
{
    m_cancel.request_stop();
    stop();
}

bool RunControl::isWaiting() const
{
    const std::scoped_lock lock(m_mutex);
    return m_waiting;
}

double RunControl::elapsedSeconds() const
{
    const std::scoped_lock lock(m_mutex);
    return std::chrono::duration<double>((m_waiting ? m_waitingSince : Clock::now()) - m_start).count();
}

void RunControl::addElapsed(double seconds)
{
    const std::scoped_lock lock(m_mutex);
    m_start -= std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

void RunControl::awaitTurn()
{
    std::unique_lock lock(m_mutex);
    m_searching = false;
    m_waiting = true;
    m_waitingSince = Clock::now();
    m_changed.wait(lock, m_search.get_token(), [this] { return !m_paused || m_stepsGranted > 0; });
    m_start += Clock::now() - m_waitingSince;
    m_stepsGranted = 0;
    m_waiting = false;
    m_searching = true;
}

} // namespace cambium
