// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/run.h"

#include <mutex>
#include <thread>

namespace cambium {

/// Shows a run's progress on standard error: a bar on a terminal, and elsewhere a line every few seconds.
/// While it exists, Ctrl-C stops the search and keeps its best pipeline; a second one ends the program.
class ProgressDisplay
{
public:
    ProgressDisplay(const RunSettings& settings, RunControl& control);
    ~ProgressDisplay();

    RunObserver observer();

private:
    void observe(const Event& event);
    void show();

    const RunSettings& m_settings;
    RunControl& m_control;
    const bool m_onTerminal;
    std::mutex m_mutex;
    std::map<PipelineId, double> m_fitness;
    GenerationFinished m_progress;
    std::optional<double> m_bestFitness;
    bool m_fitting = false;
    double m_nextShowing = 0;
    std::jthread m_ticker;
};

} // namespace cambium
