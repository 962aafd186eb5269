// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/random.h"
#include "ui/compare/comparison_charts.h"
#include "ui/runs/combination_model.h"
#include "ui/runs/lineage.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

#include <malloc.h>

namespace cambium {
namespace {

/// A made-up run with all that can pile up: a pipeline that never dies, an unbroken line of descent, a swarm that
/// stays in one cell, and a failure in every generation.
class LongRun : public testing::Test
{
protected:
    void runUntil(int last)
    {
        const std::string text = "DecisionTree(RFE(data))";
        for (int generation = history.generations().size(); generation <= last; ++generation) {
            history.add(SwarmMoved{generation, {cell}});
            const PipelineId parent = heir;
            const auto bear = [&] {
                const PipelineId id = history.pipelineCount() + 1;
                history.add(
                    Born{id, generation, text, 2, Variation::Move, parent ? std::vector{parent} : std::vector<int>()});
                return id;
            };
            const auto score = [&](PipelineId id) {
                const double fitness = random.uniform(0, 1);
                history.add(Scored{id, generation, fitness, fitness});
            };
            if (generation == 0)
                bear();
            const PipelineId loser = bear();
            heir = bear();
            for (const PipelineId id : {heir, loser, elder})
                score(id);
            history.add(Died{bear(), generation, DeathCause::Failed, "RFE", "No."});
            history.add(Died{loser, generation});
            if (parent != 0) {
                score(parent);
                history.add(Died{parent, generation});
            }
            history.add(GenerationFinished{generation, elder, {elder}, generation, generation});
        }
    }

    /// The look-ups that every chart and table of a run takes.
    qint64 workOfRedrawing(int generation)
    {
        const qint64 before = history.scratch().lookUps();
        fitnessChart(history, generation);
        lifetimeChart(history, generation, elder);
        sizeChart(history, generation, elder);
        operatorChart(history, generation);
        combinationChart(history, generation, elder);
        gapChart({}, history);
        familyTree(history, generation, history.bornBy(generation));
        PopulationModel().present(history, generation);
        CombinationModel().present(history, generation);
        history.setbacks(generation);
        return history.scratch().lookUps() - before;
    }

    static constexpr PipelineId elder = 1;
    const Combination cell{"RFE", "", "DecisionTree"};
    QTemporaryDir folder;
    History history{Metric::Accuracy, {folder.path(), 256 << 10}};
    Random random{1};
    PipelineId heir = 0;
};

TEST_F(LongRun, HoldsItsMemoryLevel)
{
    const auto heapBytes = [] { return qint64(mallinfo2().uordblks + mallinfo2().hblkhd); };
    if (heapBytes() == 0)
        GTEST_SKIP() << "A sanitizer has replaced the allocator.";
    runUntil(1000);
    const qint64 early = heapBytes();
    runUntil(8000);
    // Less than one number for each of the 21,000 further pipelines.
    EXPECT_LT(heapBytes() - early, 21'000 * 4);
}

TEST_F(LongRun, RedrawsWithTheSameWorkWhenEightTimesAsLong)
{
    runUntil(1000);
    const qint64 now = workOfRedrawing(1000);
    const qint64 rewound = workOfRedrawing(500);
    runUntil(8000);
    EXPECT_LT(workOfRedrawing(8000), 1.3 * now);
    EXPECT_LT(workOfRedrawing(4000), 1.3 * rewound);
}

TEST_F(LongRun, ShowsThePastAsItWas)
{
    const auto everythingAt = [&](int generation) {
        return toCsv(fitnessChart(history, generation)) + toCsv(lifetimeChart(history, generation, elder)) +
               toCsv(sizeChart(history, generation, elder)) + toCsv(operatorChart(history, generation)) +
               toCsv(combinationChart(history, generation, elder)) +
               lifeStory(history, generation, history.bornBy(generation) - 1).toUtf8();
    };
    runUntil(600);
    const QByteArray live = everythingAt(600);
    runUntil(2000);
    EXPECT_EQ(everythingAt(600), live);
}

TEST_F(LongRun, AveragesTheOperatorsSharesOnScreenOnly)
{
    runUntil(59);
    const QList<QPointF> shown = operatorChart(history, 59).series.at(0).points;
    EXPECT_EQ(shown.size(), 20);
    EXPECT_EQ(shown.back(), QPointF(58, 1));
    EXPECT_EQ(operatorChart(history, 59, Detail::Whole).series.at(0).points.size(), 60);
}

TEST_F(LongRun, SamplesAChartWithoutFalsifyingIt)
{
    runUntil(2000);
    EXPECT_EQ(fitnessChart(history, 2000, Detail::Whole).series.at(0).points.size(), 2001);
    for (const int generation : {0, 700, 2000}) {
        const Series whole = combinationChart(history, generation, elder, Detail::Whole).series.at(1);
        const Series sample = combinationChart(history, generation, elder).series.at(1);
        EXPECT_EQ(whole.points.size(), 2 * generation + 3);
        EXPECT_LT(sample.points.size(), 560);
        for (const QPointF& point : sample.points)
            ASSERT_EQ(point, whole.points[int(point.x()) - 1]);
        EXPECT_EQ(history.combinations(generation).at(cell).best, whole.keys.back());
    }
}

} // namespace
} // namespace cambium
