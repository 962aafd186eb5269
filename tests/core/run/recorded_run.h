// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/run.h"
#include "tests/support/synthetic.h"

namespace cambium {

struct RecordedRun
{
    RunResult result;
    std::vector<Event> events;

    template <class Kind>
    std::vector<Kind> all() const
    {
        std::vector<Kind> found;
        for (const Event& event : events) {
            if (const auto* wanted = std::get_if<Kind>(&event))
                found.push_back(*wanted);
        }
        return found;
    }
};

/// A few generations of a small, light population.
RunSettings quickSettings(Method method = Method::Tpot, FitnessMode fitness = FitnessMode::Dynamic);
/// Every method in every fitness mode.
std::vector<RunSettings> everyQuickSetting();
RunPlan quickPlan(const RunSettings& settings, Dataset dataset = makeMixedTable(120, 3, 1));

/// `steer` sees each event, and may stop the run.
RecordedRun recordRun(const RunPlan& plan, const std::function<void(const Event&, RunControl&)>& steer = {});

/// The events without what the clock and the threads decide: their times, and their order within a generation.
std::vector<Event> repeatablePart(std::vector<Event> events);

} // namespace cambium
