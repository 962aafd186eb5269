// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/registry.h"
#include "core/pipeline/notation.h"
#include "core/search/niaaml/components.h"
#include "core/search/presets.h"
#include "tests/support/errors.h"

#include <nlohmann/json.hpp>

namespace cambium {
namespace {

std::vector<std::size_t> countsByKind(const SearchSpace& space)
{
    return {space.ofKind(OperatorKind::Classifier).size(), space.ofKind(OperatorKind::Transformer).size(),
            space.ofKind(OperatorKind::Selector).size()};
}

std::vector<SearchSpace> everyPresetSpace()
{
    std::vector<SearchSpace> spaces;
    for (const Option<Preset>& preset : optionsOf<Preset>()) {
        spaces.push_back(presetSpace(Method::Tpot, preset.value));
        spaces.push_back(presetSpace(Method::NiaAml, preset.value));
    }
    return spaces;
}

TEST(Presets, HoldThePublishedOperators)
{
    EXPECT_THAT(countsByKind(presetSpace(Method::Tpot, Preset::Light)), testing::ElementsAre(6, 10, 3));
    EXPECT_THAT(countsByKind(presetSpace(Method::Tpot, Preset::Paper)), testing::ElementsAre(13, 14, 5));
    EXPECT_THAT(countsByKind(presetSpace(Method::NiaAml2, Preset::Paper)), testing::ElementsAre(6, 2, 4));
    const SearchSpace best = presetSpace(Method::Tpot, Preset::Best);
    for (const Operator& op : registeredOperators())
        EXPECT_EQ(best.find(op) != nullptr, op.name != "Baseline") << op.name;
}

// Reading a file checks each value against its parameter, so this also shows that the presets are legal.
TEST(Presets, SurviveASpaceFile)
{
    for (const SearchSpace& space : everyPresetSpace())
        EXPECT_TRUE(spaceFromText(toJson(space).dump(), {}) == space);
}

TEST(Decoding, ReachesBothEndsOfEveryRange)
{
    for (const SearchSpace& space : everyPresetSpace()) {
        for (const OperatorRange& range : space.operators) {
            for (const Dimension& dimension : range.dimensions) {
                const OperatorRange alone{range.op, {dimension}};
                for (const double gene : {0.0, 1.0}) {
                    Pipeline expected(*range.op, {Pipeline()});
                    Value& value = expected.values[dimension.parameter];
                    const double end = gene == 0 ? dimension.lowest : dimension.highest;
                    if (!dimension.grid.empty())
                        value = gene == 0 ? dimension.grid.front() : dimension.grid.back();
                    else
                        value = range.op->parameters[dimension.parameter].type == Parameter::Type::Integer
                                    ? Value(int(end))
                                    : Value(end);
                    EXPECT_TRUE(expected.conflict() || alone.decode({&gene, 1}, {}) == expected) << toText(expected);
                }
            }
        }
    }
}

TEST(Decoding, NiaAmlTakesItsGenesInTurn)
{
    const SearchSpace space = spaceFromText(R"({"base": "none", "operators": {
        "SelectDE": {"F": {"from": 0.5, "to": 0.9}}, "Normalizer": {"norm": ["l1", "l2", "max"]},
        "RandomForest": {"n_estimators": {"from": 10, "to": 110}}}})",
                                            {});
    const Components components(space, false);
    EXPECT_EQ(components.largestGeneCount(), 3);
    const std::vector genes{0.25, 0.9, 0.5};
    EXPECT_EQ(toText(components.decode(components.combinationAt(std::vector{0.3, 1.0, 0.3}), genes)),
              "RandomForest(Normalizer(SelectDE(data, F=0.6), norm=max), n_estimators=60)");
    EXPECT_EQ(toText(components.decode(components.combinationAt(std::vector{0.3, 0.4, 0.3}), genes)),
              "RandomForest(SelectDE(data, F=0.6))");
    EXPECT_EQ(Components(presetSpace(Method::NiaAml, Preset::Paper), false).combinationCount(), 72);
}

TEST(SpaceFile, SwitchesAndNarrowsOperators)
{
    const SearchSpace light = presetSpace(Method::Tpot, Preset::Light);
    const SearchSpace space = spaceFromText(
        R"({"operators": {"PCA": false, "RandomForest": true, "KNeighbors": {"n_neighbors": [3, 7]}}})", light);
    EXPECT_EQ(space.operators.size(), light.operators.size());
    EXPECT_FALSE(space.find(*findOperator("PCA")));
    EXPECT_FALSE(space.find(*findOperator("RandomForest"))->dimensions.empty());
    EXPECT_EQ(toText(space.find(*findOperator("KNeighbors"))->decode(std::vector{1.0, 1.0, 1.0}, {})),
              "KNeighbors(data, n_neighbors=7, weights=distance)");
}

TEST(SpaceFile, NamesTheMistake)
{
    const std::vector<std::pair<std::string, const char*>> cases{
        {"{", "not valid JSON"},
        {std::string(200'000, '[') + std::string(200'000, ']'), "“operators”"},
        {R"({"operators": {}, "only": 1})", "“only”"},
        {R"({"operators": {"Forest": true}})", "“Forest”"},
        {R"({"operators": {"PCA": 3}})", "true, false"},
        {R"({"operators": {"KNeighbors": {"k": [1]}}})", "no parameter “k”"},
        {R"({"operators": {"KNeighbors": {"n_neighbors": []}}})", "empty"},
        {R"({"operators": {"KNeighbors": {"n_neighbors": [0]}}})", "cannot be “0”"},
        {R"({"operators": {"KNeighbors": {"n_neighbors": {"from": 9, "to": 2}}}})", "must rise"},
    };
    for (const auto& mistake : cases)
        EXPECT_THAT([&] { spaceFromText(mistake.first, {}); }, failsWith(mistake.second));
}

} // namespace
} // namespace cambium
