// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"

#include <functional>

namespace cambium {

/// The processor threads that this process may use.
int availableThreads();

/// Runs `work` on the calling thread, and lets the parallel loops inside it use `threads` threads in all.
void withThreads(int threads, const std::function<void()>& work);

/// Calls `body(0)` to `body(count - 1)`, starting them in that order on whichever threads are idle.
/// Bodies write their results by index, so that the outcome never depends on the threads. Loops may nest.
/// The first exception ends the loop and is thrown again here.
void parallelFor(Index count, const std::function<void(Index)>& body);

} // namespace cambium
