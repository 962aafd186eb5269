// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <utility>

namespace cambium {
namespace {

#ifdef __SANITIZE_THREAD__
// ThreadSanitizer cannot see how oneTBB hands work over, so its build starts plain threads.

thread_local int allowedThreads = availableThreads();

void runWithThreads(int threads, const std::function<void()>& work)
{
    const int before = std::exchange(allowedThreads, threads);
    try {
        work();
    } catch (...) {
        allowedThreads = before;
        throw;
    }
    allowedThreads = before;
}

int threadsForLoops()
{
    return allowedThreads;
}

template <class Work>
void runOnWorkers(Index workers, const Work& work)
{
    std::vector<std::future<void>> helpers;
    const int share = std::max(1, allowedThreads / 2);
    for (Index worker = 1; worker < workers; ++worker)
        helpers.push_back(std::async(std::launch::async, [&] { runWithThreads(share, work); }));
    runWithThreads(share, work);
    for (std::future<void>& helper : helpers)
        helper.get();
}

#else

void runWithThreads(int threads, const std::function<void()>& work)
{
    // oneTBB starts no more threads than the machine has cores unless this is raised.
    const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism,
                                        std::max(threads, availableThreads()));
    tbb::task_arena(threads).execute(work);
}

int threadsForLoops()
{
    return tbb::this_task_arena::max_concurrency();
}

template <class Work>
void runOnWorkers(Index workers, const Work& work)
{
    // Without isolation a thread that waits here could start an outer loop's task in the middle of its own.
    // The isolated context keeps an outer loop's exception from cancelling this one, which would return half done.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    const auto task = [&](Index /*worker*/) { work(); };
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(Index(0), workers, task, tbb::simple_partitioner(), context); });
}

#endif

} // namespace

int availableThreads()
{
    return tbb::info::default_concurrency();
}

void withThreads(int threads, const std::function<void()>& work)
{
    runWithThreads(threads, work);
}

void parallelFor(Index count, const std::function<void(Index)>& body)
{
    // Relaxed, so that taking a turn orders nothing and hides no race between bodies.
    constexpr auto relaxed = std::memory_order_relaxed;
    std::atomic<Index> next = 0;
    const auto takeTurns = [&] {
        try {
            for (Index index = next.fetch_add(1, relaxed); index < count; index = next.fetch_add(1, relaxed))
                body(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    if (const Index workers = std::min(count, threadsForLoops()); workers > 1)
        runOnWorkers(workers, takeTurns);
    else
        takeTurns();
}

} // namespace cambium
