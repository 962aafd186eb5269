// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/matrix.h"
#include "core/base/parallel.h"
#include "core/base/random.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <cmath>

namespace cambium {
namespace {

TEST(Matrix, RearrangesRowsAndColumns)
{
    const Matrix matrix{{1, 2, 3}, {4, 5, 6}};
    EXPECT_EQ(transposed(matrix), (Matrix{{1, 4}, {2, 5}, {3, 6}}));
    EXPECT_EQ(takeRows(matrix, std::vector{1}), (Matrix{{4, 5, 6}}));
    const Matrix ends = takeColumns(matrix, std::vector{2, 0});
    EXPECT_EQ(joinColumns(std::vector<MatrixView>{ends, matrix}), (Matrix{{3, 1, 1, 2, 3}, {6, 4, 4, 5, 6}}));
}

TEST(Matrix, FindsValuesThatAreNotFinite)
{
    EXPECT_TRUE(allFinite(Matrix{{0, -3e38F}}));
    EXPECT_FALSE(allFinite(Matrix{{0, NAN}}));
    EXPECT_FALSE(allFinite(Matrix{{-INFINITY, 1}}));
}

TEST(Random, FollowsThePublishedSequence)
{
    Random random(1234567);
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(Random(random.state()).next(), 3203168211198807973U);
}

TEST(Random, DrawsAStandardNormal)
{
    Random random(1);
    constexpr int draws = 20000;
    double sum = 0;
    double squares = 0;
    for (int draw = 0; draw < draws; ++draw) {
        const double value = random.normal();
        sum += value;
        squares += value * value;
    }
    EXPECT_NEAR(sum / draws, 0, 0.03);
    EXPECT_NEAR(squares / draws, 1, 0.03);
}

TEST(Parallel, VisitsEveryIndexOfNestedLoopsOnce)
{
    std::vector<int> visits(400);
    withThreads(8, [&] {
        parallelFor(20, [&](Index outer) { parallelFor(20, [&](Index inner) { ++visits[outer * 20 + inner]; }); });
    });
    EXPECT_THAT(visits, testing::Each(1));
}

TEST(Parallel, PassesAnExceptionOn)
{
    EXPECT_THROW(parallelFor(50, [](Index) { throw Error("no"); }), Error);
}

TEST(Files, AFailedSaveLeavesTheOldFile)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("kept");
    saveFile(path, "old");
    const auto failHalfWay = [](QIODevice& file) {
        file.write("new");
        throw Error("no");
    };
    EXPECT_THROW(saveFile(path, failHalfWay), Error);
    EXPECT_EQ(readFile(path, 3), "old");
    EXPECT_THROW(readFile(path, 2), Error);
}

} // namespace
} // namespace cambium
