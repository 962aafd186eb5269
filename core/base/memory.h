// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/stop.h"

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>

namespace cambium {

/// The memory that this process may use: the machine's, or less if a container or a resource limit says so.
double availableMemoryBytes();

/// The lowest limit of this process's control groups, as the files under `root` tell it; infinite if there is none.
double controlGroupLimitBytes(const std::filesystem::path& root);

/// Lets jobs run side by side only while their memory fits in a budget. A job that is over it runs alone.
class MemoryGate
{
public:
    explicit MemoryGate(double budgetBytes) : m_budget(budgetBytes) {}

    /// Waits for room, and runs `job`, which must not pass the same gate again. Throws Stopped.
    void pass(double bytes, const StopToken& stop, const std::function<void()>& job);

private:
    std::mutex m_mutex;
    std::condition_variable_any m_left;
    double m_budget;
    double m_held = 0;
    int m_jobs = 0;
};

} // namespace cambium
