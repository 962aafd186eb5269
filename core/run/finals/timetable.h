// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// A timed run ends its search early enough for the finals and the final fit, and cuts those short if it must.

#include "core/run/finals/shortlist.h"
#include "core/run/run.h"

#include <atomic>
#include <thread>

namespace cambium {

/// A stop token that fires at a time on the run's clock, and soon after the user stops the run.
class Alarm
{
public:
    /// `grace` is how long it waits after a Stop, or after its own start if that is later. Cancel fires it at once.
    Alarm(const RunControl& control, double grace);

    /// It has no time until this is called.
    void setTo(double seconds);
    StopToken token() const { return m_source.get_token(); }

private:
    const RunControl& m_control;
    std::stop_source m_source;
    std::atomic<double> m_time = std::numeric_limits<double>::infinity();
    std::stop_callback<std::function<void()>> m_link;
    std::jthread m_thread;
};

/// The fresh folds that finalists are scored on. They follow from the plan alone.
struct FinalsDesign
{
    explicit FinalsDesign(const RunPlan& plan);

    /// A sample of the training rows.
    Index rows = 0;
    int splits = 1;
    /// Of a split of many rows, a few folds are enough.
    int foldsPerSplit = 1;
};

/// Foresees how long the end of a run will take, from the fits that were timed so far.
class Timetable
{
public:
    explicit Timetable(const RunPlan& plan);

    /// When the search must end and when the finals must, on the run's clock. Infinite if the run has no time limit.
    double endOfSearch(std::span<const Finalist> finalists) const;
    double endOfFinals(std::span<const Finalist> finalists) const;
    double endOfRun() const;

    /// On one thread: all of a finalist's fresh folds, and its fit on all the training rows.
    double secondsForFinals(const Finalist& finalist) const;
    double secondsForFinalFit(const Finalist& finalist) const;
    /// The same on the search's rows alone.
    double secondsForFitOnSample(const Finalist& finalist) const;
    /// The part of a final fit that answers for the test rows, on all threads.
    double secondsForTest(const Finalist& finalist) const;
    /// For final fits of these lengths, side by side.
    double secondsForFinalFits(std::vector<double> lengths) const;
    double threads() const { return m_threads; }

private:
    double secondsOf(const Finalist& finalist, double trainingRows, double predictedRows) const;

    const RunPlan& m_plan;
    FinalsDesign m_design;
    double m_limit;
    int m_threads;
};

} // namespace cambium
