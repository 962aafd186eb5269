// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/memory.h"

#include <QScopeGuard>

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>

#include <sys/resource.h>
#include <unistd.h>

namespace cambium {

double controlGroupLimitBytes(const std::filesystem::path& root)
{
    double lowest = std::numeric_limits<double>::infinity();
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string number, controllers, group;
         std::getline(std::getline(std::getline(groups, number, ':'), controllers, ':'), group);) {
        // Version 2 has one tree for all controllers, and version 1 has one for each.
        if (!controllers.empty() && controllers != "memory")
            continue;
        const char* file = controllers.empty() ? "memory.max" : "memory.limit_in_bytes";
        std::filesystem::path folder = root / "sys/fs/cgroup" / controllers;
        for (const std::filesystem::path& part : std::filesystem::path(group)) {
            folder /= part.relative_path();
            if (double bytes = 0; std::ifstream(folder / file) >> bytes)
                lowest = std::min(lowest, bytes);
        }
    }
    return lowest;
}

double availableMemoryBytes()
{
    rlimit addressSpace{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &addressSpace);
    return std::min({double(sysconf(_SC_PHYS_PAGES)) * double(sysconf(_SC_PAGESIZE)), double(addressSpace.rlim_cur),
                     controlGroupLimitBytes("/")});
}

void MemoryGate::pass(double bytes, const StopToken& stop, const std::function<void()>& job)
{
    {
        std::unique_lock lock(m_mutex);
        m_left.wait(lock, stop, [&] { return m_jobs == 0 || m_held + bytes <= m_budget; });
        throwIfStopped(stop);
        m_held += bytes;
        ++m_jobs;
    }
    const auto leave = qScopeGuard([&] {
        const std::scoped_lock lock(m_mutex);
        m_held -= bytes;
        --m_jobs;
        m_left.notify_all();
    });
    job();
}

} // namespace cambium
