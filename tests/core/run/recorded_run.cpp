// SPDX-License-Identifier: GPL-3.0-only
#include "tests/core/run/recorded_run.h"

#include <algorithm>

namespace cambium {

RunSettings quickSettings(Method method, FitnessMode fitness)
{
    return {.method = method,
            .fitness = fitness,
            .preset = Preset::Light,
            .generations = 6,
            .population = 6,
            .innerEvaluations = 12,
            .folds = 3,
            .repeats = 2,
            .seed = 42};
}

std::vector<RunSettings> everyQuickSetting()
{
    std::vector<RunSettings> all;
    for (const Option<Method>& method : optionsOf<Method>()) {
        for (const Option<FitnessMode>& fitness : optionsOf<FitnessMode>()) {
            all.push_back(quickSettings(method.value, fitness.value));
            // Between them these use every optimiser.
            all.back().optimiser = OptimiserKind(all.size() % 6);
            all.back().innerOptimiser = OptimiserKind((all.size() + 1) % 6);
        }
    }
    return all;
}

RunPlan quickPlan(const RunSettings& settings, Dataset dataset)
{
    return planRun(std::make_shared<Dataset>(std::move(dataset)), settings);
}

RecordedRun recordRun(const RunPlan& plan, const std::function<void(const Event&, RunControl&)>& steer)
{
    RecordedRun run;
    RunControl control;
    const auto keep = [&](const Event& event) {
        run.events.push_back(event);
        if (steer)
            steer(event, control);
    };
    run.result = executeRun(plan, control, {keep});
    return run;
}

std::vector<Event> repeatablePart(std::vector<Event> events)
{
    for (Event& event : events) {
        std::visit(
            [](auto& each) {
                if constexpr (requires { each.seconds; })
                    each.seconds = 0;
            },
            event);
    }
    std::ranges::stable_sort(events, {}, [](const Event& event) {
        return std::visit(
            [&](const auto& each) {
                if constexpr (requires { each.id; })
                    return std::tuple(each.generation, event.index(), each.id);
                else
                    return std::tuple(each.generation, event.index(), 0);
            },
            event);
    });
    return events;
}

} // namespace cambium
