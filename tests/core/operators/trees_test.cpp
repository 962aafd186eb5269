// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/parallel.h"
#include "core/base/sequence.h"
#include "core/model/forms/structure.h"
#include "core/operators/registry.h"
#include "core/operators/trees/grower.h"
#include "core/pipeline/pipeline.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <numeric>
#include <set>

namespace cambium::trees {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;
using TreeSettings = std::map<std::string, Value>;

FormPtr fitTrees(const char* name, const TreeSettings& settings, const Matrix& x, const Targets& targets)
{
    Pipeline step(*findOperator(name), {Pipeline()});
    for (const auto& [key, value] : settings)
        step.values.at(std::ranges::find(step.op->parameters, key, &Parameter::name) - step.op->parameters.begin()) =
            value;
    return step.op->fit(step.arguments(), {Features(x), targets, 1, {}}).form;
}

std::vector<float> treeOutputs(const FormPtr& form, const Matrix& x)
{
    const Matrix output = form->apply(x, {});
    return {output.values().begin(), output.values().end()};
}

float logisticOf(double margin)
{
    return float(1 / (1 + std::exp(-margin)));
}

TEST(Trees, CutHalfwayBetweenTheNodesOwnValues)
{
    const FormPtr tree = fitTrees("DecisionTree", {}, {{1}, {2}, {6}, {7}}, {{0, 0, 1, 1}, 2});
    EXPECT_THAT(treeOutputs(tree, {{4}, {4.001F}}), ElementsAre(1, 0, 0, 1));
}

TEST(Trees, SeparateNeighbouringAndExtremeNumbers)
{
    const float largest = std::numeric_limits<float>::max();
    const Matrix x{{-largest}, {-0.0F}, {0}, {1}, {std::nextafter(1.0F, 2.0F)}, {largest}};
    for (const char* splitter : {"best", "random"}) {
        const FormPtr tree = fitTrees("DecisionTree", {{"splitter", splitter}}, x, {{0, 1, 1, 0, 1, 0}, 2});
        EXPECT_THAT(treeOutputs(tree, x), ElementsAre(1, 0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0)) << splitter;
    }
}

TEST(Trees, SendGapsWithTheMajority)
{
    const Matrix x{{1}, {2}, {3}};
    EXPECT_THAT(treeOutputs(fitTrees("DecisionTree", {}, x, {{0, 1, 1}, 2}), {{NAN}}), ElementsAre(0, 1));
    EXPECT_THAT(treeOutputs(fitTrees("DecisionTree", {}, x, {{0, 0, 1}, 2}), {{NAN}}), ElementsAre(1, 0));
}

TEST(Trees, BoostersTakeANewtonStep)
{
    // Each side has residuals of 2 × 0.5 and a curvature of 2 × 0.25.
    const Matrix x{{1}, {2}, {3}, {4}};
    const Targets targets{{0, 0, 1, 1}, 2};
    TreeSettings settings{{"n_estimators", 1}, {"learning_rate", 0.5}};
    const auto topProbability = [&](const char* name) {
        return treeOutputs(fitTrees(name, settings, x, targets), {{4}})[1];
    };
    EXPECT_NEAR(topProbability("GradientBoosting"), logisticOf(0.5 * 1 / 0.5), 1e-6);
    EXPECT_NEAR(topProbability("NewtonBoosting"), 0.5, 1e-6) << "a side is lighter than min_child_weight";
    settings["min_child_weight"] = 0.5;
    EXPECT_NEAR(topProbability("NewtonBoosting"), logisticOf(0.5 * 1 / (0.5 + 1)), 1e-6);
}

TEST(Trees, AdaBoostWeighsStumpsByTheirErrors)
{
    // The first stump cuts at 2.5 and errs by 1/6; the second cuts at 5.5 and errs by 2/10.
    const FormPtr model =
        fitTrees("AdaBoost", {{"n_estimators", 2}}, {{1}, {2}, {3}, {4}, {5}, {6}}, {{0, 0, 1, 1, 0, 1}, 2});
    const double first = std::log(5.0);
    const double second = std::log(4.0);
    EXPECT_NEAR(treeOutputs(model, {{4}})[1], logisticOf(2 * (first - second) / (first + second)), 1e-6);
    EXPECT_THROW(fitTrees("AdaBoost", {}, {{1}, {1}}, {{0, 1}, 2}), FitError);
}

TEST(Trees, AdaBoostCutsExactlyWhereBinsWouldNot)
{
    Matrix x(1000, 2, 0);
    for (Index row = 0; row < x.rows(); ++row)
        x(row, 1) = float(row);
    for (const Index last : {254, 255, 601, 602}) {
        Targets targets{std::vector<Label>(x.rows(), 1), 2};
        std::fill_n(targets.labels.begin(), last + 1, 0);
        const FormPtr stump = fitTrees("AdaBoost", {{"n_estimators", 1}}, x, targets);
        EXPECT_LT(treeOutputs(stump, {{0, float(last) + 0.5F}})[1], 0.5) << last;
        EXPECT_GT(treeOutputs(stump, {{0, float(last) + 0.6F}})[1], 0.5) << last;
    }
}

TEST(Trees, AdaBoostWithSharesStartsFromThem)
{
    const FormPtr model = fitTrees("AdaBoost", {{"n_estimators", 1}, {"algorithm", "SAMME.R"}},
                                   {{0}, {0}, {0}, {0}, {1}, {1}, {1}}, {{0, 0, 1, 2, 1, 2, 0}, 3});
    EXPECT_THAT(treeOutputs(model, {{0}}), Pointwise(FloatNear(1e-6F), {0.5F, 0.25F, 0.25F}));
}

TEST(Trees, SelectorsKeepTheColumnsThatMatter)
{
    const Dataset blobs = makeBlobs(200, 8, 2, 3);
    for (const char* name : {"RFE", "SelectFromModel"}) {
        const FormPtr form = fitTrees(name, {}, blobs.cells, blobs.targets);
        EXPECT_THAT(dynamic_cast<const SelectColumns&>(*form).columns(), ElementsAre(0, 1, 2, 3)) << name;
    }
    EXPECT_EQ(fitTrees("SelectFromModel", {{"threshold", 0.9}}, blobs.cells, blobs.targets)->outputColumns(), 0);
}

TEST(Trees, AreTheSameOnAnyNumberOfThreads)
{
    // Large enough for the boosters to share out classes, and for a histogram to be counted in parts.
    const Dataset blobs = makeBlobs(70000, 2, 3, 4);
    for (const char* name : {"RandomForest", "ExtraTrees", "GradientBoosting", "NewtonBoosting"}) {
        TreeSettings settings{{"n_estimators", 3}, {"max_depth", 4}};
        if (std::string_view(name).ends_with("Boosting"))
            settings["subsample"] = 0.95;
        std::vector<FormRecord> records;
        for (const int threads : {1, 4}) {
            withThreads(threads, [&] {
                const FormRecord record = fitTrees(name, settings, blobs.cells, blobs.targets)->record();
                records.push_back(record.parts.empty() ? record : record.parts.front()->record());
            });
        }
        EXPECT_TRUE(records[0].realArrays == records[1].realArrays) << name;
        EXPECT_TRUE(records[0].integerArrays == records[1].integerArrays) << name;
    }
}

TEST(Trees, BinsAreOrderedAndSpentOnRareValues)
{
    Matrix x(3000, 1, 0);
    for (Index row = 0; row < 600; ++row)
        x(row * 5, 0) = float(row) - 299.5F;
    const Bins::Column column = Bins(Columns(x, {}), {}).columns.at(0);
    EXPECT_GT(column.size(), 240);
    EXPECT_LE(column.size(), mostBins);
    for (Index bin = 1; bin < column.size(); ++bin)
        EXPECT_LT(column.highest[bin - 1], column.lowest[bin]);
    for (Index row = 0; row < x.rows(); ++row)
        EXPECT_EQ(std::clamp(x(row, 0), column.lowest[column.ofRow[row]], column.highest[column.ofRow[row]]),
                  x(row, 0));
}

/// Checks every node of a grown tree against a search that tries each cut in the plainest way.
struct BruteForce
{
    double scoreOf(const std::vector<Sample>& side) const
    {
        std::vector<double> values(rules.channels);
        double mass = 0;
        for (const Sample& sample : side) {
            values[sample.channel] += valueOf(sample.sums);
            mass += massOf(sample.sums);
        }
        if (mass < limits.leafMass)
            return -HUGE_VAL;
        const double total = std::accumulate(values.begin(), values.end(), 0.0);
        double score = 0;
        for (const double value : values) {
            if (rules.criterion == Criterion::Entropy)
                score += value > 0 ? value * std::log(value / total) : 0;
            else
                score += value * value / (rules.criterion == Criterion::Gini ? total : mass + limits.smoothing);
        }
        return score;
    }

    std::array<std::vector<Sample>, 2> divide(const std::vector<Sample>& samples, Index column, float threshold) const
    {
        std::array<std::vector<Sample>, 2> sides;
        for (const Sample& sample : samples)
            sides[x(sample.row, column) > threshold].push_back(sample);
        return sides;
    }

    void check(const std::vector<Tree::Node>& nodes, Index at, const std::vector<Sample>& samples) const
    {
        double best = -HUGE_VAL;
        for (Index column = 0; column < x.columns(); ++column) {
            std::set<float> values;
            for (const Sample& sample : samples)
                values.insert(x(sample.row, column));
            for (const float value : values) {
                const auto sides = divide(samples, column, value);
                best = std::max(best, scoreOf(sides[0]) + scoreOf(sides[1]));
            }
        }
        const double tolerance = 1e-5 * (std::abs(scoreOf(samples)) + 100);
        const Tree::Node& node = nodes[at];
        if (node.left == at) {
            EXPECT_LE(best, scoreOf(samples) + tolerance) << "a leaf could be split";
            return;
        }
        const auto sides = divide(samples, node.column, node.threshold);
        ASSERT_NEAR(scoreOf(sides[0]) + scoreOf(sides[1]), best, tolerance) << samples.size() << " samples";
        check(nodes, node.left, sides[0]);
        check(nodes, node.left + 1, sides[1]);
    }

    const Matrix& x;
    Rules rules;
    Limits limits;
};

TEST(Trees, EveryCutIsTheBestThereIs)
{
    // Constant, one-hot, mostly true, mostly one value, and dense columns, in nodes of every size.
    Random random(5);
    Matrix x(250, 15);
    for (Index row = 0; row < x.rows(); ++row) {
        const Index level = random.below(3);
        for (Index column = 0; column < x.columns(); ++column)
            x(row, column) = column < 3 ? float(column == level) : float(random.below(column + 1) - 4) / 3;
        x(row, 3) = 7;
        x(row, 4) = random.chance(0.9) ? 5 : -5;
        x(row, 5) = random.chance(0.7) ? 0 : x(row, 5);
    }
    const Features features(x);
    for (const Criterion criterion : {Criterion::Gini, Criterion::Entropy, Criterion::Squares}) {
        const bool squares = criterion == Criterion::Squares;
        std::vector<Sample> samples;
        for (Index row = 0; row < x.rows(); ++row) {
            const double signal = x(row, 0) + x(row, 5) + x(row, 4) / 9 + x(row, 14) / 3 + random.normal();
            samples.push_back(squares ? Sample{row, 0, makeSums(int(100 * signal), 1 + random.below(4))}
                                      : Sample{row, std::clamp(int(signal), 0, 2), makeSums(1 + random.below(3), 1)});
        }
        std::ranges::stable_sort(samples, {}, &Sample::channel);
        const BruteForce reference{x, {criterion, squares ? 1 : 3}, {.leafMass = squares ? 6 : 2, .smoothing = 1.5F}};
        Grower grower(features, reference.rules, {});
        const Growth& growth = grower.grow(samples, sequenceOf(x.columns()), reference.limits, 6);
        EXPECT_GT(growth.leaves.size(), 20U);
        reference.check(growth.nodes, 0, samples);
    }
}

TEST(Trees, DeepTreesRecallEveryTrainingRow)
{
    Dataset blobs = makeBlobs(1000, 3, 5, 7);
    Random(8).shuffle(blobs.targets.labels);
    const Matrix shares =
        fitTrees("ExtraTrees", {{"n_estimators", 3}}, blobs.cells, blobs.targets)->apply(blobs.cells, {});
    for (Index row = 0; row < shares.rows(); ++row)
        ASSERT_EQ(shares(row, blobs.targets.labels[row]), 1);
}

TEST(Trees, SweepingABatchAgreesWithWalkingEachRow)
{
    const Dataset blobs = makeBlobs(333, 5, 3, 9);
    const FormPtr forest =
        fitTrees("RandomForest", {{"n_estimators", 5}, {"max_depth", 5}}, blobs.cells, blobs.targets);
    const Matrix together = forest->apply(blobs.cells, {});
    for (Index row = 0; row < together.rows(); ++row)
        ASSERT_TRUE(forest->apply(blobs.cells.view().slice(row, 1), {}) == Matrix(together.view().slice(row, 1)))
            << row;
}

TEST(Trees, DamagedRecordsAreRefused)
{
    const FormRecord sound = fitTrees("DecisionTree", {}, {{1}, {2}, {3}}, {{0, 1, 0}, 2})->record();
    EXPECT_THAT(treeOutputs(loadForm(sound), {{2}}), ElementsAre(0, 1));
    for (const auto& [name, values] : sound.integerArrays) {
        FormRecord shortened = sound;
        shortened.integerArrays[name].pop_back();
        EXPECT_THROW(loadForm(shortened), MalformedForm) << name;
        for (std::size_t at = 0; at < values.size(); ++at) {
            FormRecord damaged = sound;
            damaged.integerArrays[name][at] = -1;
            EXPECT_THROW(loadForm(damaged), MalformedForm) << name << at;
        }
    }
    for (const char* name : {"lefts", "columns", "details", "widths", "first_outputs", "node_counts"}) {
        FormRecord damaged = sound;
        damaged.integerArrays[name].back() = std::numeric_limits<Index>::max();
        EXPECT_THROW(loadForm(damaged), MalformedForm) << name;
    }
    FormRecord looping = sound;
    looping.integerArrays["lefts"].back() = 0;
    looping.realArrays["thresholds"].back() = 0;
    EXPECT_THROW(loadForm(looping), MalformedForm);
}

} // namespace
} // namespace cambium::trees
