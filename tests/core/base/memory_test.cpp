// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"

#include <QDir>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace cambium {
namespace {

double limitAmong(const std::map<QString, QByteArray>& files)
{
    const QTemporaryDir root;
    for (const auto& [name, contents] : files) {
        QDir().mkpath(QFileInfo(root.filePath(name)).path());
        saveFile(root.filePath(name), contents);
    }
    return controlGroupLimitBytes(root.path().toStdString());
}

TEST(Memory, TheLowestLimitOfAContainerOrAnyGroupAboveCounts)
{
    EXPECT_EQ(limitAmong({}), INFINITY);
    EXPECT_EQ(limitAmong({{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/memory.max", "536870912\n"}}), 536870912);
    EXPECT_EQ(limitAmong({{"proc/self/cgroup", "0::/jobs/7\n"},
                          {"sys/fs/cgroup/jobs/memory.max", "1000\n"},
                          {"sys/fs/cgroup/jobs/7/memory.max", "max\n"},
                          {"sys/fs/cgroup/others/memory.max", "10\n"}}),
              1000);
    EXPECT_EQ(limitAmong({{"proc/self/cgroup", "5:cpu,cpuacct:/a\n4:memory:/docker/a\n"},
                          {"sys/fs/cgroup/memory/memory.limit_in_bytes", "2000\n"}}),
              2000);
}

TEST(Memory, AGateLetsInWhatFitsAndAGiantAlone)
{
    MemoryGate gate(100);
    std::atomic<int> held = 0;
    std::atomic<int> passed = 0;
    withThreads(8, [&] {
        parallelFor(200, [&](Index job) {
            const int bytes = job % 20 == 0 ? 500 : 40;
            gate.pass(bytes, {}, [&] {
                EXPECT_LE(held += bytes, std::max(bytes, 100));
                std::this_thread::sleep_for(std::chrono::microseconds(50));
                held -= bytes;
                ++passed;
            });
        });
    });
    EXPECT_EQ(passed, 200);
}

} // namespace
} // namespace cambium
