// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "core/run/history.h"

#include <gmock/gmock.h>

namespace cambium {
namespace {

using testing::ElementsAre;

/// Two finished generations and a third in progress.
History workedHistory(Metric metric = Metric::Accuracy)
{
    History history(metric);
    const std::vector<Event> events = {
        Born{1, 0, "DecisionTree(data)"},
        Born{2, 0, "RandomForest(data)"},
        Born{3, 0, "ExtraTrees(data)"},
        Born{4, 0, "AdaBoost(data)"},
        SwarmMoved{0, {{"", "", "DecisionTree"}, {"", "", "DecisionTree"}, {"", "", "RandomForest"}}},
        Scored{2, 0, 0.9, 0.9},
        Scored{1, 0, 0.5, 0.5},
        Scored{3, 0, 0.6, 0.6},
        Died{4, 0, DeathCause::Failed, "AdaBoost", "No."},
        GenerationFinished{0, 2, {2}},
        Born{5, 1, "DecisionTree(DecisionTree(RFE(data)))", 3, Variation::Crossover, {1, 3}},
        Scored{5, 1, 0.8, 0.8},
        Scored{2, 1, 0.5, 0.7},
        Died{1, 1},
        Died{3, 1},
        GenerationFinished{1, 5, {2, 5}},
        Born{6, 2, "DecisionTree(RFE(data))", 2, Variation::Shrink, {5}},
        Born{7, 2, "AdaBoost(data)", 1, Variation::Replace, {2}},
        Born{8, 2, "Bagging(data)", 1, Variation::Replace, {2}},
        Scored{6, 2, 0.85, 0.85},
        Died{7, 2, DeathCause::Failed, "AdaBoost", "No."},
    };
    for (const Event& event : events)
        history.add(event);
    return history;
}

TEST(History, AnswersAsOfAnyGeneration)
{
    const History history = workedHistory();
    EXPECT_THAT(history.population(0), ElementsAre(2, 3, 1));
    EXPECT_THAT(history.population(1), ElementsAre(5, 2));
    EXPECT_THAT(history.population(2), ElementsAre(6, 5, 2));
    EXPECT_EQ(history.leaders(2), history.population(2));
    EXPECT_EQ(history.best(0), 2);
    EXPECT_EQ(history.best(2), 5);
    EXPECT_THAT(history.front(2), ElementsAre(2, 5));
    EXPECT_EQ(history.pipeline(2).fitnessAt(0), 0.9);
    EXPECT_EQ(history.pipeline(2).fitnessAt(2), 0.7);
    EXPECT_TRUE(std::isnan(history.pipeline(5).fitnessAt(0)));
    EXPECT_EQ(history.bornBy(1), 5);
    EXPECT_EQ(history.setbacks(1).at(0).count, 1);
    EXPECT_EQ(history.setbacks(2).at(0).count, 2);
}

TEST(History, RanksALossUpwards)
{
    EXPECT_THAT(workedHistory(Metric::LogLoss).population(0), ElementsAre(1, 3, 2));
}

TEST(History, SummarisesEachGeneration)
{
    const History history = workedHistory();
    const GenerationRecord first = history.generations()[0];
    EXPECT_DOUBLE_EQ(first.lowerQuartile, 0.55);
    EXPECT_DOUBLE_EQ(first.median, 0.6);
    EXPECT_DOUBLE_EQ(first.upperQuartile, 0.75);

    std::map<std::string, double> shares;
    std::map<std::string, double> peaks;
    for (const auto& [op, share, peak] : history.generations()[1].operatorShares) {
        shares[op->name] = share;
        peaks[op->name] = peak;
    }
    EXPECT_EQ(shares, (std::map<std::string, double>{
                          {"DecisionTree", 0.5}, {"ExtraTrees", 0}, {"RFE", 0.5}, {"RandomForest", 0.5}}));
    EXPECT_DOUBLE_EQ(peaks["ExtraTrees"], 1.0 / 3);
}

TEST(History, TracesAncestors)
{
    EXPECT_THAT(workedHistory().ancestors(6, 10), ElementsAre(5, 3, 1));
    EXPECT_THAT(workedHistory().ancestors(6, 2), ElementsAre(5, 3));
}

TEST(History, KeepsAccountOfCombinations)
{
    const History history = workedHistory();
    EXPECT_EQ(history.combinations(0).at({"", "", "DecisionTree"}).visits, 2);
    EXPECT_FALSE(history.combinations(0).contains({"RFE", "", "DecisionTree"}));
    const CombinationRecord cell = history.combinations(2).at({"RFE", "", "DecisionTree"});
    EXPECT_EQ(cell.pipelines.size(), 2);
    EXPECT_EQ(cell.pipelines.front(), 5);
    EXPECT_EQ(cell.pipelines.back(), 6);
    EXPECT_EQ(cell.best, 6);
}

TEST(History, RefusesEventsThatContradictIt)
{
    for (const Event& event : std::vector<Event>{Scored{99, 2}, Scored{2, 1}, Died{1, 2}, Born{3, 2, "Bagging(data)"}})
        EXPECT_THROW(workedHistory().add(event), Error);
}

} // namespace
} // namespace cambium
