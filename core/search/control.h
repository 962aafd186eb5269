// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/stop.h"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace cambium {

/// The handle by which any thread steers one run, and the run's clock, which starts at construction.
class RunControl
{
public:
    /// The generation in progress finishes first.
    void pause();
    void resume();
    /// Pauses after one more generation.
    void step();
    /// Ends the search and keeps its best pipeline; the final fit follows.
    void stop();
    /// Ends the final fit too, so that the run throws Stopped.
    void cancel();

    /// True while the run really waits between two generations.
    bool isWaiting() const;
    /// Time that counts towards the limit, which waiting does not.
    double elapsedSeconds() const;
    /// Counts time that was spent before this object existed, as a resumed run must.
    void addElapsed(double seconds);

    /// For the driver: blocks while the run is paused.
    void awaitTurn();
    StopToken searchToken() const { return m_search.get_token(); }
    StopToken cancelToken() const { return m_cancel.get_token(); }

private:
    using Clock = std::chrono::steady_clock;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_paused = false;
    int m_stepsGranted = 0;
    bool m_searching = false;
    bool m_waiting = false;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_waitingSince;
    std::stop_source m_search;
    std::stop_source m_cancel;
};

} // namespace cambium
