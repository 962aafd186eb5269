// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "tests/support/synthetic.h"
#include "tests/ui/support/driving.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/job.h"

#include <gmock/gmock.h>

#include <QThreadPool>

namespace cambium {
namespace {

TEST(Format, SpellsNumbersForReading)
{
    EXPECT_EQ(formatCount(1, "%1 row", "%1 rows"), "1 row");
    EXPECT_EQ(formatCount(8100, "%1 row", "%1 rows"), "8,100 rows");
    EXPECT_EQ(formatScore(0.84151), "0.842");
    EXPECT_EQ(formatPercent(0.616), "62%");
    EXPECT_EQ(formatNumber(125000.4), "125,000");
    EXPECT_EQ(formatSeconds(0.0411), "41 ms");
    EXPECT_EQ(formatSeconds(0.9999), "1 s");
    EXPECT_EQ(formatSeconds(59.7), "1 min");
    EXPECT_EQ(formatSeconds(185), "3 min 5 s");
    EXPECT_EQ(formatSeconds(5400), "1 h 30 min");
    EXPECT_FALSE(plainToolTip("<b>x</b>").contains("<b>"));
}

TEST(Job, DeliversOnlyTheLatestResult)
{
    Job job;
    std::vector<int> delivered;
    const auto keep = [&](int result) { delivered.push_back(result); };
    job.start(
        {}, [](const JobContext&) { return 1; }, keep);
    QThreadPool::globalInstance()->waitForDone();
    job.start(
        {}, [](const JobContext&) { return 2; }, keep);
    ASSERT_TRUE(waitUntil([&] { return !job.isRunning(); }));
    EXPECT_THAT(delivered, testing::ElementsAre(2));
}

TEST(Job, ReportsAnErrorInPlaceOfTheResult)
{
    Job job;
    QString message;
    QObject::connect(&job, &Job::failed, &job, [&](const QString& text) { message = text; });
    job.start(
        {}, [](const JobContext&) { throw Error("No such column."); }, [] { ADD_FAILURE(); });
    ASSERT_TRUE(waitUntil([&] { return !job.isRunning(); }));
    EXPECT_EQ(message, "No such column.");
}

TEST(Workspace, GoesOnOnlyOnceTheSearchHasStopped)
{
    Workspace workspace;
    int stops = 0;
    int calls = 0;
    QObject::connect(&workspace, &Workspace::stopRequested, &workspace, [&] { ++stops; });
    workspace.searchBegan();

    answerDialog("Cancel");
    EXPECT_FALSE(workspace.afterSearchStops(nullptr, [&] { ++calls; }));
    EXPECT_EQ(stops, 0);

    answerDialog("Stop and keep");
    EXPECT_TRUE(workspace.afterSearchStops(nullptr, [&] { ++calls; }));
    EXPECT_EQ(stops, 1);
    EXPECT_EQ(calls, 0);
    workspace.searchEnded();
    EXPECT_TRUE(waitUntil([&] { return calls == 1; }));
}

TEST(Dialogs, AddTheSuffixThatWasLeftOut)
{
    const QTemporaryDir folder;
    answerFileDialog(folder.filePath("mine"));
    EXPECT_EQ(askSavePath(nullptr, {}, "a.cambium-model", {}), folder.filePath("mine.cambium-model"));
}

TEST(MainWindow, NamesTheTable)
{
    MainWindow window;
    auto dataset = std::make_shared<Dataset>(makeBlobs(1200, 2, 2, 1));
    dataset->name = "blobs.csv";
    window.workspace().setDataset(dataset);
    EXPECT_EQ(window.windowTitle(), "blobs.csv");
    EXPECT_TRUE(visibleText(window).contains("blobs.csv · 1,200 rows"));
}

} // namespace
} // namespace cambium
