// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/run/run_file.h"
#include "tests/core/run/recorded_run.h"
#include "tests/support/errors.h"

#include <QTemporaryDir>

#include <sqlite3.h>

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

TEST_F(RunFile, ResumesFromBeforeItsFirstCheckpointAndFromItsFinalFit)
{
    const RunPlan plan = quickPlan(quickSettings());
    const RecordedRun unbroken = recordRun(plan);
    for (const bool inFinalFit : {false, true}) {
        {
            RunWriter writer(path, plan);
            RunControl control;
            const auto onEvent = [&](const Event& event) {
                if (!inFinalFit && std::holds_alternative<Born>(event))
                    control.cancel();
            };
            EXPECT_THROW(executeRun(plan, control, writer.recording({onEvent, [&] { control.cancel(); }})), Stopped);
        }
        const StoredRun stored = loadRun(path);
        const std::optional<Checkpoint> checkpoint = stored.checkpoint();
        EXPECT_EQ(checkpoint.has_value(), inFinalFit);
        EXPECT_FALSE(stored.summary);
        const Model model = write(stored.plan, checkpoint ? &*checkpoint : nullptr).result.model;
        EXPECT_TRUE(modelToBytes(model) == modelToBytes(unbroken.result.model));
        EXPECT_TRUE(repeatablePart(loadRun(path).events) == repeatablePart(unbroken.events));
    }
}

TEST_F(RunFile, KeepsItsPermissionsAndItsLinksWhenItIsReplaced)
{
    write(quickPlan(quickSettings()));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    const QFile::Permissions permissions = QFile::permissions(path);
    const QString link = folder.filePath("link.cambium");
    QFile::link(path, link);
    saveRun(loadRun(link), link, false);
    EXPECT_FALSE(loadRun(path).hasData);
    EXPECT_EQ(QFile::permissions(path), permissions);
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
    // All that a writer leaves if it is killed at once.
    saveFile(path + ".lock", QByteArray());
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

TEST_F(RunFile, RefusesWhatWouldOverflowOrExhaustItsReader)
{
    write(quickPlan(quickSettings()));
    const StoredRun sound = loadRun(path);
    const auto lastGeneration = [](StoredRun & run) -> auto&
    {
        return std::get<GenerationFinished>(run.events.back());
    };
    const std::vector<std::function<void(StoredRun&)>> alterations{
        [&](StoredRun& run) { lastGeneration(run).seconds = 1e300; },
        [&](StoredRun& run) { lastGeneration(run).fits = std::numeric_limits<std::int64_t>::max(); },
        [](StoredRun& run) { run.summary->fitness = 1e300; },
        [](StoredRun& run) { run.checkpointEvents = 1; },
        [](StoredRun& run) {
            const auto id = PipelineId(std::ranges::count(run.events, Event(Born()).index(), &Event::index) + 1);
            run.events.emplace_back(Born{id, 7, "Vote(Member(LDA(data)), Member(QDA(data)))"});
        },
        [](StoredRun& run) { run.plan.searchRows.assign(1000, 0); },
        [](StoredRun& run) { run.plan.settings.pipelineTemplate = "Selector-Selector-Selector-Classifier"; },
        [](StoredRun& run) {
            run.events.emplace_back(SwarmMoved{7, std::vector<Combination>(7)});
        }};
    for (std::size_t at = 0; at < alterations.size(); ++at) {
        StoredRun altered = sound;
        alterations[at](altered);
        saveRun(altered, path, true);
        EXPECT_THAT([&] { loadRun(path); }, failsWith("damaged")) << at;
    }
}

TEST_F(RunFile, RefusesATableThatComputesItsRows)
{
    write(quickPlan(quickSettings()));
    sqlite3* connection = nullptr;
    sqlite3_open(qPrintable(path), &connection);
    // These are the very bytes that were saved, so only the table's definition gives it away.
    const char* alteration = "ALTER TABLE log RENAME bytes TO saved; ALTER TABLE log ADD bytes AS (saved)";
    EXPECT_EQ(sqlite3_exec(connection, alteration, nullptr, nullptr, nullptr), SQLITE_OK);
    sqlite3_close(connection);
    EXPECT_THAT([&] { loadRun(path); }, failsWith("damaged"));
}

TEST_F(RunFile, AModelThatWouldFillTheMemoryIsNeitherSavedNorOpened)
{
    Model model{makeBlobs(10, 2, 2, 1).schema};
    // 2 columns become 3, 6, 21 and 231; sixteen copies of those become seven million, and those ten times over.
    std::vector<FormPtr> parts{identity(2)};
    const auto columns = [&] { return parts.back()->outputColumns(); };
    for (int step = 0; step < 4; ++step)
        parts.push_back(std::make_shared<PairProducts>(columns()));
    parts.push_back(concatenate(std::vector(16, identity(columns()))));
    parts.push_back(concatenate(std::vector<FormPtr>(10, std::make_shared<PairProducts>(columns()))));
    parts.push_back(std::make_shared<SelectColumns>(columns(), std::vector<Index>{0, 1}));
    model.form = chain(parts);
    EXPECT_THAT([&] { saveModel(model, path); }, failsWith("values for each row"));
    EXPECT_THAT([&] { modelFromBytes(modelToBytes(model), "model"); }, failsWith("values for each row"));
}

} // namespace
} // namespace cambium
