// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "core/data/generated.h"
#include "core/data/reading.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

namespace cambium {
namespace {

TEST(GeneratedTable, LiesOnItsShapesWithoutNoise)
{
    const Dataset moons = generateTable({Pattern::Moons, 0, 50});
    const Dataset circles = generateTable({Pattern::Circles, 0, 50});
    EXPECT_THAT(moons.targets.classSizes(), testing::ElementsAre(25, 25));
    for (Index row = 0; row < 50; ++row) {
        const bool second = moons.targets.labels[row] == 1;
        const auto moon = moons.cells.row(row);
        EXPECT_NEAR(std::hypot(moon[0] - second, moon[1] - 0.5 * second), 1, 1e-6);
        EXPECT_NEAR(std::hypot(circles.cells.row(row)[0], circles.cells.row(row)[1]), second ? 0.4 : 1, 1e-6);
    }
}

TEST(GeneratedTable, ReadsBackFromItsFile)
{
    const QTemporaryDir folder;
    saveFile(folder.filePath("moons.csv"), generateCsv({}));
    const Dataset read = readDataset(folder.filePath("moons.csv"));
    const Dataset made = generateTable({});
    EXPECT_EQ(read.targets, made.targets);
    EXPECT_TRUE(std::ranges::equal(read.cells.values(), made.cells.values()));
}

} // namespace
} // namespace cambium
