// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>

namespace cambium {

int availableThreads()
{
    return tbb::info::default_concurrency();
}

void withThreads(int threads, const std::function<void()>& work)
{
    // oneTBB starts no more threads than the machine has cores unless this is raised.
    const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism,
                                        std::max(threads, availableThreads()));
    tbb::task_arena(threads).execute(work);
}

void parallelFor(Index count, const std::function<void(Index)>& body)
{
    const Index workers = std::min(count, tbb::this_task_arena::max_concurrency());
    std::atomic<Index> next = 0;
    const auto takeTurns = [&](Index /*worker*/) {
        try {
            for (Index index = next++; index < count; index = next++)
                body(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    if (workers <= 1) {
        takeTurns(0);
        return;
    }
    // Without isolation a thread that waits here could start an outer loop's task in the middle of its own.
    // The isolated context keeps an outer loop's exception from cancelling this one, which would return half done.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(Index(0), workers, takeTurns, tbb::simple_partitioner(), context); });
}

} // namespace cambium
