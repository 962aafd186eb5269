// SPDX-License-Identifier: GPL-3.0-only
// Keeps many threads busy on what they share. The `threads` preset runs this under ThreadSanitizer.

#include "core/base/parallel.h"
#include "core/evaluation/cache.h"
#include "tests/core/run/recorded_run.h"
#include "ui/runs/open_run.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QThreadPool>
#include <gmock/gmock.h>

/// Qt orders the end of its pool's threads with a lock that ThreadSanitizer cannot see.
// NOLINTNEXTLINE(readability-identifier-naming): ThreadSanitizer's name.
extern "C" Q_DECL_EXPORT const char* __tsan_default_suppressions()
{
    return "race:QWaitCondition::~QWaitCondition";
}

namespace cambium {
namespace {

/// With more threads than folds, so that the loops inside a fit run in parallel too.
RunSettings crowded(RunSettings settings)
{
    settings.threads = 8;
    return settings;
}

TEST(Threads, ShareFoldsAndFittedStepsWithoutChangingTheResult)
{
    for (const Method method : {Method::Tpot, Method::NiaAml2}) {
        RunSettings settings = quickSettings(method, FitnessMode::Static);
        settings.preset = Preset::Best;
        settings.generations = 1;
        settings.population = settings.innerEvaluations = method == Method::Tpot ? 14 : 4;
        settings.folds = 2;
        // Large networks and many finalists would take minutes under the sanitizer.
        settings.foldSeconds = 0.001;
        settings.ensemble = method == Method::Tpot ? Ensembling::Winners : Ensembling::None;
        settings.threads = 1;
        const Dataset table = makeMixedTable(60, 3, 1);
        EXPECT_TRUE(repeatablePart(recordRun(quickPlan(crowded(settings), table)).events) ==
                    repeatablePart(recordRun(quickPlan(settings, table)).events));
    }
}

TEST(Threads, FindWholeEntriesInACacheThatKeepsEvicting)
{
    constexpr std::size_t entryBytes = 1000;
    Cache<std::vector<CacheKey>> cache(8 * entryBytes);
    std::vector<char> hits(5000);
    withThreads(8, [&] {
        parallelFor(Index(hits.size()), [&](Index at) {
            const CacheKey key = Random(at).below(16);
            const std::vector<CacheKey> entry(3, key);
            if (const auto found = cache.find(key)) {
                hits[at] = 1;
                EXPECT_EQ(*found, entry);
            } else {
                cache.insert(key, std::make_shared<std::vector<CacheKey>>(entry), entryBytes);
            }
        });
    });
    EXPECT_THAT(std::ranges::count(hits, 1), testing::AllOf(testing::Gt(500), testing::Lt(4500)));
}

class WindowLink : public testing::Test
{
protected:
    /// This ends the pool's threads, so each test starts a new one: a hand-over that ThreadSanitizer can see.
    ~WindowLink() override { QThreadPool::globalInstance()->waitForDone(); }

    static RunPlan endlessPlan()
    {
        RunSettings settings = crowded(quickSettings());
        settings.generations = 1'000'000;
        return quickPlan(settings);
    }

    /// Meanwhile asks all that the window asks of a run that is going.
    static void await(const OpenRun& run, const std::function<bool()>& condition)
    {
        while (!condition() && run.isGoing()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            EXPECT_TRUE(run.savingProblem().isEmpty());
            EXPECT_GE(run.progress(), 0);
        }
    }

    int argumentCount = 1;
    std::string name = "threads_tests";
    char* arguments = name.data();
    QCoreApplication application{argumentCount, &arguments};
    QTemporaryDir folder;
};

TEST_F(WindowLink, StepsResumesAndStopsARunThatIsBeingSaved)
{
    const QString path = folder.filePath("run.cambium");
    OpenRun run(endlessPlan(), {.stepwise = true, .path = path});
    const auto generations = [&] { return int(run.history().generations().size()); };
    await(run, [&] { return run.state() == OpenRun::State::Paused && generations() > 0; });
    EXPECT_EQ(generations(), 1);
    run.resume();
    await(run, [&] { return generations() > 3; });
    run.stop();
    await(run, [] { return false; });
    ASSERT_TRUE(run.summary());
    EXPECT_EQ(run.summary()->generations, generations() - 1);
    EXPECT_TRUE(loadRun(path).summary == run.summary());
}

TEST_F(WindowLink, ARunMayBeClosedInTheMiddleOfAGeneration)
{
    const QString path = folder.filePath("run.cambium");
    {
        const OpenRun run(endlessPlan(), {.path = path});
        await(run, [&] { return !run.history().generations().empty(); });
    }
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
    EXPECT_TRUE(loadRun(path).checkpoint());
}

} // namespace
} // namespace cambium
