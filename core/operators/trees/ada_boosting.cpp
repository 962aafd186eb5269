// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/sequence.h"
#include "core/operators/trees/boosting.h"

#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/model/forms/tree_ensemble.h"
#include "core/operators/trees/grower.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium::trees {
namespace {

/// scikit-learn's floor on a row's weight and on a class's share of a leaf.
constexpr double tiny = std::numeric_limits<double>::epsilon();

/// A small table in which each column with a few more values than bins is cut into pieces that have a bin per value.
/// Every cut is then exact. With many classes that matters, as one moved cut sends all later rounds another way.
struct ExactColumns
{
    explicit ExactColumns(MatrixView x)
    {
        constexpr std::size_t mostCells = 1 << 18;
        constexpr Index cutsPerPiece = mostBins - 1;
        constexpr Index mostCuts = 4 * cutsPerPiece;
        if (x.rows() <= mostBins || x.size() > mostCells)
            return;
        std::vector<std::pair<float, float>> ranges;
        Matrix byColumn = transposed(x);
        for (Index column = 0; column < x.columns(); ++column) {
            const std::span<float> values = byColumn.row(column);
            std::ranges::sort(values);
            const auto cuts = Index(std::unique(values.begin(), values.end()) - values.begin()) - 1;
            const Index step = cuts <= mostCuts ? cutsPerPiece : cuts;
            for (Index first = 0; first == 0 || first < cuts; first += step) {
                sources.push_back(column);
                ranges.emplace_back(values[first], values[std::min(first + step, cuts)]);
            }
        }
        if (std::ssize(sources) == x.columns())
            return;
        Matrix values = takeColumns(x, sources);
        for (Index row = 0; row < values.rows(); ++row) {
            for (Index piece = 0; piece < values.columns(); ++piece)
                values(row, piece) = std::clamp(values(row, piece), ranges[piece].first, ranges[piece].second);
        }
        pieces = std::make_unique<Features>(std::move(values));
    }

    /// Null if the table is to be used as it is.
    std::unique_ptr<const Features> pieces;
    /// The column that each piece comes from.
    std::vector<Index> sources;
};

/// A number for each class in each leaf of a stump.
using LeafTable = std::vector<std::vector<double>>;

/// What a stump adds to the margins, and the logarithm of the factor by which it reweights the rows.
struct Vote
{
    LeafTable margins;
    LeafTable reweighting;
    double say = 1;
};

LeafTable classWeights(const Growth& stump, const std::vector<double>& weights, Index classes)
{
    LeafTable table;
    for (const Growth::Leaf& leaf : stump.leaves) {
        std::vector<double>& sums = table.emplace_back(classes);
        for (auto sample = leaf.samples.begin(); sample != leaf.samples.end();) {
            const Index label = sample->channel;
            double sum = 0;
            for (; sample != leaf.samples.end() && sample->channel == label; ++sample)
                sum += weights[sample->row];
            sums[label] = sum;
        }
    }
    return table;
}

/// The weight of the rows outside their leaf's heaviest class.
double errorOf(const LeafTable& table)
{
    double error = 0;
    for (const std::vector<double>& sums : table)
        error += std::accumulate(sums.begin(), sums.end(), 0.0) - std::ranges::max(sums);
    return error;
}

Vote voteForOneClass(const LeafTable& table, double error, double learningRate)
{
    const auto others = double(table.front().size() - 1);
    Vote vote{.say = error > 0 ? learningRate * std::log((1 - error) / error * others) : 1};
    for (const std::vector<double>& sums : table) {
        const auto winner = std::ranges::max_element(sums) - sums.begin();
        vote.margins.emplace_back(sums.size(), -vote.say / others)[winner] = vote.say;
        vote.reweighting.emplace_back(sums.size(), 0.0)[winner] = -vote.say;
    }
    return vote;
}

Vote voteWithShares(const LeafTable& table, double learningRate)
{
    Vote vote{table, table};
    for (std::size_t leaf = 0; leaf < table.size(); ++leaf) {
        std::vector<double> logs = table[leaf];
        const double total = std::accumulate(logs.begin(), logs.end(), 0.0);
        for (double& value : logs)
            value = std::log(std::max(value / total, tiny));
        const double mean = std::accumulate(logs.begin(), logs.end(), 0.0) / double(logs.size());
        for (std::size_t label = 0; label < logs.size(); ++label) {
            vote.margins[leaf][label] = double(logs.size() - 1) * (logs[label] - mean);
            vote.reweighting[leaf][label] = -learningRate * (logs[label] - mean);
        }
    }
    return vote;
}

/// Leaves the weights adding up to 1.
void reweight(std::vector<double>& weights, const Growth& stump, const LeafTable& table, LeafTable factors)
{
    double total = 0;
    for (std::size_t leaf = 0; leaf < table.size(); ++leaf) {
        for (std::size_t label = 0; label < table[leaf].size(); ++label) {
            factors[leaf][label] = std::exp(factors[leaf][label]);
            total += factors[leaf][label] * table[leaf][label];
        }
    }
    for (std::size_t leaf = 0; leaf < table.size(); ++leaf) {
        for (double& factor : factors[leaf])
            factor /= total;
        for (const Sample& sample : stump.leaves[leaf].samples)
            weights[sample.row] = std::max(weights[sample.row] * factors[leaf][sample.channel], tiny);
    }
}

} // namespace

FormPtr AdaBooster::fit(const Training& training) const
{
    const Index classes = training.targets.classCount;
    const std::vector<Label>& labels = training.targets.labels;
    const std::vector<Index> rows = rowsByClass(labels);
    const auto exact = training.features.shared<ExactColumns>([&] { return ExactColumns(training.x()); });
    const Features& features = exact->pieces ? *exact->pieces : training.features;
    const std::vector<Index> usable = sequenceOf(features.values().columns());
    Grower grower(features, {.channels = classes, .maxDepth = 1}, training.stop);
    std::vector<double> weights(rows.size(), 1 / double(rows.size()));
    std::vector<Sample> samples(rows.size());
    std::vector<Tree> stumps;
    double totalSay = 0;
    for (Index round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Index row = rows[index];
            samples[index] = {row, labels[row], makeSums(std::int32_t(weights[row] * fullScale) + 1, 1)};
        }
        Growth& stump = grower.grow(samples, usable, {}, deriveSeed(training.seed, round));
        const LeafTable table = classWeights(stump, weights, classes);
        const double error = errorOf(table);
        if (!usesShares && error >= 1 - 1.0 / classes - 1e-12)
            break;

        const Vote vote =
            usesShares ? voteWithShares(table, learningRate) : voteForOneClass(table, error, learningRate);
        std::vector<float> values;
        for (std::size_t leaf = 0; leaf < table.size(); ++leaf) {
            stump.nodes[stump.leaves[leaf].node].detail = Index(values.size());
            values.insert(values.end(), vote.margins[leaf].begin(), vote.margins[leaf].end());
        }
        if (exact->pieces)
            stump.nodes.front().column = exact->sources[stump.nodes.front().column];
        stumps.emplace_back(stump.nodes, std::move(values), 0, classes);
        totalSay += vote.say;
        if (error <= 0)
            break;
        reweight(weights, stump, table, vote.reweighting);
    }
    if (stumps.empty())
        throw FitError(
            Phrase::tr("No single column tells the classes apart better than chance, so boosting cannot start."));
    return chain({std::make_shared<TreeEnsemble>(training.x().columns(), std::move(stumps), std::vector<float>(classes),
                                                 float(totalSay * (classes - 1))),
                  softmax(classes)});
}

} // namespace cambium::trees
