// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "core/run/run_file.h"
#include "tests/core/run/recorded_run.h"
#include "tests/support/errors.h"

#include <QTemporaryDir>

namespace cambium {
namespace {

class RunFile : public testing::Test
{
protected:
    RecordedRun write(const RunPlan& plan, const Checkpoint* from = nullptr)
    {
        RecordedRun run;
        RunWriter writer(path, plan, from);
        RunControl control;
        run.result = executeRun(plan, control,
                                writer.recording({[&](const Event& event) { run.events.push_back(event); }}), from);
        writer.finish(run.result);
        EXPECT_TRUE(writer.problem().isEmpty());
        return run;
    }

    QTemporaryDir folder;
    QString path = folder.filePath("run.cambium");
};

TEST_F(RunFile, HoldsTheWholeRun)
{
    RunSettings settings = quickSettings(Method::NiaAml2);
    settings.monitoringFraction = 0.1;
    settings.seed = std::numeric_limits<Seed>::max();
    settings.space = spaceFromText(R"({"operators": {"PCA": false}})", chosenSpace(settings));
    const RunPlan plan = quickPlan(settings);
    const RecordedRun run = write(plan);

    const StoredRun stored = loadRun(path);
    EXPECT_TRUE(stored.events == run.events);
    EXPECT_TRUE(stored.summary == run.result.summary);
    EXPECT_TRUE(stored.plan.settings == plan.settings);
    EXPECT_EQ(stored.plan.monitoringRows, plan.monitoringRows);
    EXPECT_EQ(stored.plan.dataset->cells, plan.dataset->cells);
    EXPECT_EQ(scoreOn(stored.plan, stored.model.value(), stored.plan.testRows), run.result.summary.testScore);
}

TEST_F(RunFile, AResumedRunEndsAsAnUnbrokenOneWould)
{
    for (RunSettings settings : everyQuickSetting()) {
        SCOPED_TRACE(toArguments(settings).join(' ').toStdString());
        RecordedRun unbroken = recordRun(quickPlan(settings));
        settings.generations = 2;
        write(quickPlan(settings));
        StoredRun stored = loadRun(path);
        stored.plan.settings.generations = 6;
        const Checkpoint checkpoint = stored.checkpoint().value();
        const RunSummary resumed = write(stored.plan, &checkpoint).result.summary;
        unbroken.result.summary.seconds = resumed.seconds;
        EXPECT_TRUE(resumed == unbroken.result.summary);
        EXPECT_TRUE(repeatablePart(loadRun(path).events) == repeatablePart(unbroken.events));
    }
}

TEST_F(RunFile, WithoutDataItReplaysAndHoldsNoValue)
{
    const RecordedRun run = write(quickPlan(quickSettings()));
    ASSERT_TRUE(readFile(path, 1 << 24).contains("green"));
    saveRun(loadRun(path), path, false);
    EXPECT_FALSE(readFile(path, 1 << 24).contains("green"));
    const StoredRun stored = loadRun(path);
    EXPECT_TRUE(stored.events == run.events && stored.summary == run.result.summary);
    EXPECT_FALSE(stored.hasData || stored.model || stored.plan.dataset->cells.rows() > 0);
}

TEST_F(RunFile, HasOneWriterAtATime)
{
    const RunPlan plan = quickPlan(quickSettings());
    const RunWriter first(path, plan);
    EXPECT_THAT([&] { RunWriter(path, plan).problem(); }, failsWith("Another search is writing"));
}

TEST_F(RunFile, RefusesOtherFilesDamageAndImpossibleEvents)
{
    write(quickPlan(quickSettings()));
    const QByteArray bytes = readFile(path, 1 << 24);
    StoredRun impossible = loadRun(path);
    impossible.events.emplace_back(Died{9999, 7});
    saveRun(impossible, path, true);
    EXPECT_THAT([&] { loadRun(path); }, failsWith("damaged"));

    // SQLite keeps the format version in bytes 60 to 63.
    const std::vector<std::pair<QByteArray, const char*>> cases{
        {"a,b\n1,2\n", "not a Cambium run"},
        {bytes.first(bytes.size() / 2), "damaged"},
        {QByteArray(bytes).replace("green", "GREEN"), "damaged"},
        {QByteArray(bytes).replace(63, 1, "\3"), "newer"}};
    for (const auto& file : cases) {
        saveFile(path, file.first);
        EXPECT_THAT([&] { loadRun(path); }, failsWith(file.second));
    }
}

} // namespace
} // namespace cambium
