// SPDX-License-Identifier: GPL-3.0-only
// The files in released/ were written by released versions and are never made again: they must open for ever.

#include "core/base/files.h"
#include "core/run/run_file.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace cambium {
namespace {

const QString released = CAMBIUM_SOURCE_DIR "/tests/core/run/released/";

/// From a copy, as opening a run may write to it.
StoredRun openReleased(const QString& name)
{
    const QTemporaryDir folder;
    saveFile(folder.filePath("copy.cambium"), readFile(released + name, 1 << 20));
    return loadRun(folder.filePath("copy.cambium"));
}

TEST(Released, ModelsOfEveryFormPredictAsTheyDid)
{
    for (const char* name : {"1/every_form.cambium-model", "2/vote.cambium-model"}) {
        const Model model = loadModel(released + name);
        const Matrix probabilities = model.probabilities(openReleased("1/tpot.cambium").plan.dataset->cells);
        const QByteArrayList lines = readFile(released + name[0] + "/predictions.csv", 1 << 20).trimmed().split('\n');
        ASSERT_EQ(lines.size(), probabilities.rows() + 1);
        for (Index row = 0; row < probabilities.rows(); ++row)
            EXPECT_NEAR(probabilities(row, 1), lines[row + 1].trimmed().split(',').last().toDouble(), 1e-3);
    }
}

TEST(Released, RunsOpenWholeAndGoOn)
{
    for (const char* name : {"1/tpot.cambium", "1/niaaml2.cambium", "2/vote.cambium"}) {
        StoredRun run = openReleased(name);
        const RunSummary summary = run.summary.value();
        EXPECT_EQ(summary.generations, 2);
        if (summary.ensemble.empty()) {
            EXPECT_EQ(std::get<GenerationFinished>(run.events.back()).best, summary.winner);
        }
        EXPECT_EQ(summary.ensemble.empty(), name[0] == '1');
        EXPECT_EQ(run.model.value().pipeline, summary.deliveredPipeline());
        EXPECT_EQ(scoreOn(run.plan, run.model.value(), run.plan.testRows), summary.deliveredTestScore());

        run.plan.settings.generations = 3;
        const Checkpoint checkpoint = run.checkpoint().value();
        RunControl control;
        EXPECT_GT(executeRun(run.plan, control, {}, &checkpoint).summary.evaluations, summary.evaluations);
    }
}

} // namespace
} // namespace cambium
