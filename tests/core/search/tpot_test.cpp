// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/notation.h"
#include "core/search/presets.h"
#include "core/search/tpot/nsga2.h"
#include "core/search/tpot/variation.h"
#include "tests/support/errors.h"
#include "tests/support/random_pipelines.h"

#include <set>

namespace cambium {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

const std::vector<Objectives> workedPoints{{0.70, 1}, {0.80, 2}, {0.85, 3}, {0.90, 5}, {0.75, 3}, {0.60, 2}, {0.60, 4}};

TEST(Nsga2, SortsAWorkedExampleIntoFronts)
{
    EXPECT_THAT(nonDominatedFronts(workedPoints),
                ElementsAre(UnorderedElementsAre(0, 1, 2, 3), UnorderedElementsAre(4, 5), ElementsAre(6)));
    EXPECT_THAT(nonDominatedFronts(std::vector<Objectives>{{0.5, 1}, {0.5, 1}}), ElementsAre(ElementsAre(0, 1)));
}

TEST(Nsga2, CrowdingDecidesWithinTheLastFront)
{
    // Point 1: (0.85 - 0.70) / 0.4 + (3 - 1) / 8. Point 2: (0.90 - 0.80) / 0.4 + (5 - 2) / 8.
    EXPECT_THAT(crowdingDistances(workedPoints, std::vector{0, 1, 2, 3}),
                ElementsAre(INFINITY, DoubleEq(0.625), DoubleEq(0.625), INFINITY));
    EXPECT_THAT(selectSurvivors(workedPoints, 2), UnorderedElementsAre(0, 3));
    EXPECT_THAT(selectSurvivors(workedPoints, 6), UnorderedElementsAre(0, 1, 2, 3, 4, 5));
    EXPECT_THAT(selectSurvivors(std::vector<Objectives>{{0.1, 1}, {0.2, 2}, {0.3, 3}, {0.9, 4}}, 3),
                UnorderedElementsAre(0, 2, 3));
}

TEST(Nsga2, APointsFrontFollowsThoseThatDominateIt)
{
    Random random(1);
    std::vector<Objectives> points(200);
    std::ranges::generate(points, [&] { return Objectives{random.below(20) / 20.0, random.below(6)}; });
    std::vector<int> ranks(points.size());
    int rank = 0;
    for (const std::vector<int>& front : nonDominatedFronts(points)) {
        for (const int at : front)
            ranks[at] = rank;
        ++rank;
    }
    for (std::size_t at = 0; at < points.size(); ++at) {
        int expected = 0;
        for (std::size_t other = 0; other < points.size(); ++other) {
            const double gain = points[other].merit - points[at].merit;
            const int saving = points[at].complexity - points[other].complexity;
            if (gain >= 0 && saving >= 0 && gain + saving > 0)
                expected = std::max(expected, ranks[other] + 1);
        }
        EXPECT_EQ(ranks[at], expected);
    }
}

class Breeding : public testing::Test
{
protected:
    /// Every value is on its grid, and the tree is one that the notation accepts.
    void expectInSpace(const Proposal& child)
    {
        EXPECT_LT(child.changedNode, int(child.pipeline.nodes().size()));
        EXPECT_TRUE(!Breeder::isViable(child.pipeline) || parsePipeline(toText(child.pipeline)) == child.pipeline);
        for (const Pipeline* node : child.pipeline.nodes()) {
            if (!node->op->fit)
                continue;
            for (const Dimension& dimension : space.find(*node->op)->dimensions) {
                const Value& value = node->values[dimension.parameter];
                EXPECT_TRUE(dimension.grid.empty()
                                ? std::get<int>(value) >= dimension.lowest && std::get<int>(value) <= dimension.highest
                                : std::ranges::count(dimension.grid, value) == 1);
            }
        }
    }

    SearchSpace space = presetSpace(Method::Tpot, Preset::Paper);
    Breeder breeder{space, {}};
    Random random{1};
    std::vector<Pipeline> parents = randomPipelines(Preset::Paper, 300, 4);
};

TEST_F(Breeding, MutationsChangeTheTreeAsTheirNamesSay)
{
    for (const Pipeline& parent : parents) {
        for (const Variation kind : breeder.mutationsFor(parent)) {
            const Proposal child = breeder.mutate(random, parent, kind);
            expectInSpace(child);
            const int growth = int(child.pipeline.nodes().size()) - int(parent.nodes().size());
            EXPECT_TRUE(kind == Variation::Insert   ? growth == 1 || growth == 2
                        : kind == Variation::Shrink ? growth < 0
                                                    : growth <= 1);
            // Nothing before the changed node is touched.
            for (int at = 0; at < child.changedNode; ++at)
                EXPECT_EQ(child.pipeline.nodes()[at]->values, parent.nodes()[at]->values);
        }
    }
}

TEST_F(Breeding, CrossoverTakesOneSubtreeOrOneSharedValue)
{
    const Pipeline mother = parsePipeline("KNeighbors(PCA(data), n_neighbors=3)");
    const Pipeline father = parsePipeline("KNeighbors(ZeroCount(data), n_neighbors=9)");
    std::set<std::string> children;
    for (int attempt = 0; attempt < 300; ++attempt)
        children.insert(toText(breeder.cross(random, mother, father).pipeline));
    EXPECT_THAT(children,
                UnorderedElementsAre(toText(mother), "KNeighbors(PCA(data), n_neighbors=9)",
                                     "KNeighbors(data, n_neighbors=3)", "KNeighbors(ZeroCount(data), n_neighbors=3)",
                                     "KNeighbors(PCA(ZeroCount(data)), n_neighbors=3)"));
    for (const Pipeline& parent : parents)
        expectInSpace(breeder.cross(random, parent, random.pick(parents)));
    EXPECT_FALSE(Breeder::shareAnOperator(mother, parsePipeline("GaussianNB(ZeroCount(data))")));
    EXPECT_TRUE(Breeder::shareAnOperator(mother, parsePipeline("GaussianNB(PCA(data))")));
}

TEST_F(Breeding, ATemplateKeepsItsShape)
{
    const Breeder chained(space, parseTemplate("Selector-PCA-Classifier", space));
    Pipeline pipeline = chained.draw(random, 1).pipeline;
    for (int step = 0; step < 200; ++step) {
        pipeline = chained.mutate(random, pipeline, random.pick(chained.mutationsFor(pipeline))).pipeline;
        pipeline = chained.cross(random, pipeline, chained.draw(random, 1).pipeline).pipeline;
        const std::vector<Pipeline*> nodes = pipeline.nodes();
        ASSERT_EQ(nodes.size(), 4);
        EXPECT_TRUE(nodes[0]->op->kind == OperatorKind::Classifier && nodes[1]->op->name == "PCA" &&
                    nodes[2]->op->kind == OperatorKind::Selector);
    }
    EXPECT_THAT([&] { parseTemplate("Classifier-Selector", space); }, failsWith("must end in a classifier"));
    EXPECT_THAT([&] { parseTemplate("Scaler-Classifier", space); }, failsWith("“Scaler”"));
}

} // namespace
} // namespace cambium
