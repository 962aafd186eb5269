// SPDX-License-Identifier: GPL-3.0-only
// The files in released/ were written by released versions and are never made again: they must open for ever.

#include "core/base/files.h"
#include "core/run/run_file.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace cambium {
namespace {

const QString firstVersion = CAMBIUM_SOURCE_DIR "/tests/core/run/released/1/";

/// From a copy, as opening a run may write to it.
StoredRun openReleased(const QString& name)
{
    const QTemporaryDir folder;
    saveFile(folder.filePath(name), readFile(firstVersion + name, 1 << 20));
    return loadRun(folder.filePath(name));
}

TEST(Released, AModelOfEveryFormPredictsAsItDid)
{
    const Model model = loadModel(firstVersion + "every_form.cambium-model");
    const Matrix probabilities = model.probabilities(openReleased("tpot.cambium").plan.dataset->cells);
    const QByteArrayList lines = readFile(firstVersion + "predictions.csv", 1 << 20).trimmed().split('\n');
    ASSERT_EQ(lines.size(), probabilities.rows() + 1);
    for (Index row = 0; row < probabilities.rows(); ++row)
        EXPECT_NEAR(probabilities(row, 1), lines[row + 1].trimmed().split(',').last().toDouble(), 1e-3);
}

TEST(Released, RunsOpenWholeAndGoOn)
{
    for (const char* name : {"tpot.cambium", "niaaml2.cambium"}) {
        StoredRun run = openReleased(name);
        const RunSummary summary = run.summary.value();
        EXPECT_EQ(summary.generations, 2);
        EXPECT_EQ(std::get<GenerationFinished>(run.events.back()).best, summary.winner);
        EXPECT_EQ(scoreOn(run.plan, run.model.value(), run.plan.testRows), summary.testScore);

        run.plan.settings.generations = 3;
        const Checkpoint checkpoint = run.checkpoint().value();
        RunControl control;
        EXPECT_GT(executeRun(run.plan, control, {}, &checkpoint).summary.evaluations, summary.evaluations);
    }
}

} // namespace
} // namespace cambium
