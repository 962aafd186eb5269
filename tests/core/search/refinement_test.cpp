// SPDX-License-Identifier: GPL-3.0-only
// What the best preset adds to the published searches.

#include "core/pipeline/notation.h"
#include "core/pipeline/stacking.h"
#include "core/search/niaaml/components.h"
#include "core/search/niaaml/niaaml_search.h"
#include "core/search/presets.h"
#include "core/search/racing.h"
#include "core/search/tpot/tpot_search.h"

#include <gmock/gmock.h>

namespace cambium {
namespace {

TEST(Racing, BarsFollowTheLeadersFolds)
{
    // The deviation is 0.1.
    EXPECT_THAT(racingBars(std::vector{0.9, 0.7, 0.8, 0.9, 0.7}, 0.05),
                testing::ElementsAre(testing::DoubleNear(0.9 - 0.05 - 0.1, 1e-6),
                                     testing::DoubleNear(0.8 - 0.05 - 0.1 / std::sqrt(2), 1e-6)));
    EXPECT_THAT(racingBars(std::vector{0.9, 0.7}, 0), testing::IsEmpty());
}

TEST(Starters, AreSpeltAsTheNotationSpellsThemAndGuideASwarm)
{
    const Components components(presetSpace(Method::NiaAml2, Preset::Best), true);
    for (const std::string& text : startingPipelines()) {
        const Pipeline starter = parsePipeline(text);
        EXPECT_EQ(toText(starter), text);
        const Combination picked = components.namesOf(components.combinationAt(components.genesPicking(starter)));
        EXPECT_EQ(picked.classifier, starter.op->name);
        EXPECT_EQ(picked.transformer, starter.inputs.front().isLeaf() ? "" : starter.inputs.front().op->name);
        EXPECT_EQ(picked.selector, "");
    }
}

TEST(Nudging, StaysNearAndWithinTheRange)
{
    const Pipeline parent = parsePipeline("LogisticRegression(data, C=3.0)");
    const SearchSpace space = presetSpace(Method::Tpot, Preset::Best);
    const OperatorRange& range = *space.find(*parent.op);
    Random random(1);
    int near = 0;
    for (int draw = 0; draw < 1000; ++draw) {
        Pipeline child = parent;
        range.nudge(child, range.dimensions.back(), random);
        const double cost = child.arguments().real("C");
        ASSERT_TRUE(cost >= 0.01 && cost <= 1000);
        near += int(cost > 0.3 && cost < 30);
    }
    // A decade is one deviation of the step. A fresh draw would land there 400 times.
    EXPECT_NEAR(near, 683, 45);
}

TEST(RefinedSearch, KeepsSeveralFamiliesAndStacksOnlyOutOfFold)
{
    TpotSearch search(presetSpace(Method::Tpot, Preset::Best),
                      {.population = 12, .isRefined = true, .starters = startingPipelines()}, 1);
    Population population(Metric::Accuracy);
    Random random(1);
    int stacked = 0;
    for (int generation = 0; generation < 20; ++generation) {
        for (const Proposal& proposal : search.ask(population).proposals) {
            for (const Pipeline* node : proposal.pipeline.nodes()) {
                const bool isStacked = node != &proposal.pipeline && node->op->kind == OperatorKind::Classifier;
                EXPECT_EQ(stacksOutOfFold(*node), isStacked);
                stacked += int(isStacked);
            }
            const double fitness = random.uniform() + (proposal.pipeline.op->name == "RandomForest" ? 1 : 0);
            const PipelineId id = population.nextId();
            population.apply(Born{id, generation, toText(proposal.pipeline), proposal.pipeline.complexity()});
            population.apply(Scored{id, generation, fitness, fitness});
        }
        const std::vector<PipelineId> survivors = search.tell({}, population);
        for (PipelineId id = 1; id < population.nextId(); ++id) {
            if (population.living().contains(id) && std::ranges::count(survivors, id) == 0)
                population.apply(Died{id, generation});
        }
    }
    EXPECT_GT(stacked, 0);
    EXPECT_EQ(population.living().size(), 12);
    EXPECT_EQ(std::ranges::count_if(population.ranking(), [](const Individual* each) { return each->fitness > 1; }), 3);
}

TEST(Swarm, RefusesAStateWithARealNumberForAWholeOne)
{
    const auto swarm = makeNiaAml(presetSpace(Method::NiaAml, Preset::Light), {.population = 4}, 1);
    std::string state = swarm->save();
    swarm->restore(state);
    state.replace(state.find("\"round\":0"), 9, "\"round\":0.5");
    EXPECT_THROW(swarm->restore(state), std::invalid_argument);
}

TEST(Recollection, HoldsTheLatestTextsAndNoMoreThanTwiceItsSpan)
{
    Recollection<int> recollection(100);
    for (int number = 0; number < 1050; ++number) {
        recollection.note(std::to_string(number), number);
        ASSERT_LT(recollection.size(), 200);
        ASSERT_EQ(*recollection.find(std::to_string(std::max(0, number - 99))), std::max(0, number - 99));
    }
    EXPECT_EQ(recollection.find("0"), nullptr);
}

} // namespace
} // namespace cambium
