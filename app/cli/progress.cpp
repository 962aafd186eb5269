// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/progress.h"

#include "app/cli/console.h"
#include "core/base/error.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <iostream>

namespace cambium {
namespace {

constexpr const char* eraseLine = "\r\033[K";
std::atomic<bool> interrupted = false;

void noteInterrupt(int signal)
{
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

ProgressDisplay::ProgressDisplay(const RunSettings& settings, RunControl& control)
    : m_settings(settings), m_control(control), m_onTerminal(isatty(STDERR_FILENO) != 0)
{
    std::signal(SIGINT, noteInterrupt);
    std::signal(SIGTERM, noteInterrupt);
    m_ticker = std::jthread([this](const StopToken& done) {
        for (; !done.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
            if (interrupted)
                m_control.stop();
            show();
        }
    });
}

ProgressDisplay::~ProgressDisplay()
{
    m_ticker = {};
    if (m_onTerminal)
        std::cerr << eraseLine;
}

RunObserver ProgressDisplay::observer()
{
    return {.onEvent = [this](const Event& event) { observe(event); },
            .onFinalFit =
                [this] {
                    const std::scoped_lock lock(m_mutex);
                    m_fitting = true;
                }};
}

void ProgressDisplay::observe(const Event& event)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto* scoring = std::get_if<Scored>(&event)) {
        m_fitness[scoring->id] = scoring->fitness;
    } else if (const auto* death = std::get_if<Died>(&event)) {
        m_fitness.erase(death->id);
    } else if (const auto* finished = std::get_if<GenerationFinished>(&event)) {
        m_progress = *finished;
        if (m_fitness.contains(finished->best))
            m_bestFitness = m_fitness[finished->best];
    }
}

void ProgressDisplay::show()
{
    const std::scoped_lock lock(m_mutex);
    const double seconds = m_control.elapsedSeconds();
    if (seconds < m_nextShowing || (!m_onTerminal && !m_bestFitness))
        return;
    m_nextShowing = seconds + (m_onTerminal ? 0.1 : 5);

    QString line = Tr::tr("scoring the first pipelines");
    if (m_fitting) {
        line = Tr::tr("choosing and fitting the result");
    } else if (m_bestFitness) {
        line = Tr::tr("generation %1, %2 evaluations, best fitness %3")
                   .arg(m_progress.generation)
                   .arg(m_progress.evaluations)
                   .arg(*m_bestFitness, 0, 'f', 4);
    }
    if (!m_onTerminal) {
        printNote(Tr::tr("%1 s: %2").arg(seconds, 0, 'f', 0).arg(line));
        return;
    }
    constexpr int width = 16;
    const int filled = int(width * shareOfBudgetSpent(m_settings, m_progress, seconds));
    std::cerr << eraseLine << '[' << std::string(filled, '#') << std::string(width - filled, '-') << "] "
              << line.toStdString();
}

} // namespace cambium
