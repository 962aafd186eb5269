// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/random.h"
#include "core/run/scratch_list.h"

#include <gmock/gmock.h>

#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>
#include <optional>
#include <sys/resource.h>

namespace cambium {
namespace {

/// Grows two lists in one file far past its cache, changing and checking them at random against plain vectors.
void exerciseLists(const QString& folder)
{
    using Words = std::vector<std::optional<std::string>>;
    ScratchFile file({folder, 16 << 10});
    ScratchList<int> numbers(file);
    ScratchList<Words> sentences(file);
    std::vector<Words> expected;
    Random random(1);
    const auto sentence = [&] {
        return Words{std::string(random.below(6000), char('a' + random.below(26))), std::nullopt, ""};
    };
    for (int count = 1; count <= 400; ++count) {
        numbers.append(3 * count);
        sentences.append(expected.emplace_back(sentence()));
        const int changed = random.below(count);
        sentences.set(changed, expected[changed] = sentence());
        const int limit = random.below(3 * count + 3);
        ASSERT_EQ(numbers.countUntil(limit), limit / 3);
    }
    for (int at = 0; at < sentences.size(); ++at)
        ASSERT_EQ(sentences[at], expected[at]);
    EXPECT_EQ(numbers.first(2).back(), 6);
    EXPECT_THROW(numbers.first(0).back(), std::out_of_range);
}

TEST(ScratchList, GivesBackWhatItTookAndLeavesNoFile)
{
    const QTemporaryDir folder;
    exerciseLists(folder.path());
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

TEST(ScratchList, LosesNothingWithoutAFolder)
{
    const QTemporaryDir folder;
    QFile obstacle(folder.filePath("file"));
    ASSERT_TRUE(obstacle.open(QIODevice::WriteOnly));
    exerciseLists(folder.filePath("file/below"));
}

TEST(ScratchList, LosesNothingWhenTheDiskFillsWithinAPage)
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100'000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &small), 0);
    const auto restore = qScopeGuard([&] {
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
    });
    exerciseLists(QTemporaryDir().path());
}

} // namespace
} // namespace cambium
