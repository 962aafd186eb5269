// SPDX-License-Identifier: GPL-3.0-only
#include "tests/core/run/recorded_run.h"

#include <gmock/gmock.h>

namespace cambium {
namespace {

TEST(Repeatability, TheSeedAloneDecidesTheLog)
{
    for (const Option<Method>& method : optionsOf<Method>()) {
        SCOPED_TRACE(method.name);
        const auto logOf = [&](Seed seed, int threads) {
            RunSettings settings = quickSettings(method.value);
            settings.generations = 2;
            settings.seed = seed;
            settings.threads = threads;
            return repeatablePart(recordRun(quickPlan(settings)).events);
        };
        const std::vector<Event> log = logOf(0, 1);
        EXPECT_TRUE(logOf(0, 2) == log && logOf(0, 8) == log);
        EXPECT_FALSE(logOf(42, 1) == log);
    }
}

TEST(Repeatability, ARunThatTheClockCutsShortIsAPrefixOfALongerOne)
{
    for (const Option<Method>& method : optionsOf<Method>()) {
        SCOPED_TRACE(method.name);
        RunSettings settings = quickSettings(method.value);
        settings.generations = 1000;
        settings.seconds = 1000;
        const RunPlan plan = quickPlan(settings);
        // Load is played by moving the run's clock on.
        const RecordedRun loaded = recordRun(plan, [](const Event& event, RunControl& control) {
            if (std::holds_alternative<GenerationFinished>(event))
                control.addElapsed(300);
        });
        const int last = loaded.result.summary.generations;
        ASSERT_THAT(last, testing::AllOf(testing::Ge(2), testing::Lt(1000)));
        const RecordedRun idle = recordRun(plan, [&](const Event& event, RunControl& control) {
            if (const auto* finished = std::get_if<GenerationFinished>(&event); finished && finished->generation > last)
                control.stop();
        });
        const auto sharedGenerations = [&](std::vector<Event> events) {
            std::erase_if(events, [&](const Event& event) {
                return std::visit([&](const auto& each) { return each.generation > last; }, event);
            });
            return repeatablePart(std::move(events));
        };
        EXPECT_GT(idle.result.summary.generations, last);
        EXPECT_TRUE(sharedGenerations(loaded.events) == sharedGenerations(idle.events));
    }
}

} // namespace
} // namespace cambium
