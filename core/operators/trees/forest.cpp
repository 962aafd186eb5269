// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/trees/forest.h"

#include "core/base/parallel.h"
#include "core/base/sequence.h"
#include "core/model/forms/tree_ensemble.h"
#include "core/operators/trees/grower.h"

#include <algorithm>
#include <numeric>

namespace cambium::trees {
namespace {

/// How often each of `counts.size()` items comes up in as many draws.
void drawWithReplacement(std::vector<Index>& counts, Random& random)
{
    std::ranges::fill(counts, 0);
    for (std::size_t draw = 0; draw < counts.size(); ++draw)
        ++counts[random.below(counts.size())];
}

/// Grows the trees in parallel, each from a seed of its own, and hands each to `take` with its number.
void growForest(const Forest& forest, const Training& training, std::span<const Index> usable,
                const std::function<void(Index, Growth&)>& take)
{
    const std::vector<Label>& labels = training.targets.labels;
    const std::vector<Index> rows = rowsByClass(labels);
    // The first grower makes the shared views before the threads start. The trees of a batch share working memory.
    Grower first(training.features, forest.rules, training.stop);
    const Index batches = std::min(forest.trees, rows.size() < 2000 ? 4 : 20);
    parallelFor(batches, [&](Index batch) {
        std::optional<Grower> own;
        Grower& grower = batch == 0 ? first : own.emplace(training.features, forest.rules, training.stop);
        std::vector<Index> weights(rows.size(), 1);
        std::vector<Index> columnDraws(usable.size(), 1);
        std::vector<Sample> samples(rows.size());
        std::vector<Index> columns;
        for (Index tree = batch; tree < forest.trees; tree += batches) {
            Random random(deriveSeed(training.seed, tree));
            if (forest.bootstrap)
                drawWithReplacement(weights, random);
            if (forest.bootstrapColumns)
                drawWithReplacement(columnDraws, random);
            std::size_t count = 0;
            for (std::size_t index = 0; index < rows.size(); ++index) {
                samples[count] = {rows[index], labels[rows[index]], makeSums(weights[index], 1)};
                count += std::size_t(weights[index] > 0);
            }
            columns.clear();
            for (std::size_t index = 0; index < usable.size(); ++index) {
                if (columnDraws[index] > 0)
                    columns.push_back(usable[index]);
            }
            take(tree, grower.grow(std::span(samples).first(count), columns, forest.limits, random.next()));
        }
    });
}

Tree withClassShares(Growth& growth, Index classes)
{
    // Pure leaves, which are most of a deep tree's, are windows on a single 1 among zeros.
    std::vector<float> values(2 * classes - 1);
    values[classes - 1] = 1;
    for (const Growth::Leaf& leaf : growth.leaves) {
        Index& firstValue = growth.nodes[leaf.node].detail;
        if (leaf.samples.front().channel == leaf.samples.back().channel) {
            firstValue = classes - 1 - leaf.samples.front().channel;
            continue;
        }
        firstValue = Index(values.size());
        values.resize(values.size() + classes);
        const std::span<float> shares = std::span(values).last(classes);
        for (const Sample& sample : leaf.samples)
            shares[sample.channel] += float(valueOf(sample.sums));
        for (float& share : shares)
            share /= float(valueOf(leaf.total));
    }
    return {growth.nodes, std::move(values), 0, classes};
}

} // namespace

FormPtr Forest::fit(const Training& training) const
{
    const Index columns = training.x().columns();
    std::vector<Tree> grown(trees);
    growForest(*this, training, sequenceOf(columns),
               [&](Index tree, Growth& growth) { grown[tree] = withClassShares(growth, rules.channels); });
    return std::make_shared<TreeEnsemble>(columns, std::move(grown), std::vector<float>(rules.channels), float(trees));
}

std::vector<double> Forest::importances(const Training& training, std::span<const Index> usable) const
{
    Matrix gains(trees, training.x().columns(), 0);
    growForest(*this, training, usable, [&](Index tree, const Growth& growth) {
        for (const Growth::Gain& gain : growth.gains)
            gains(tree, gain.column) += gain.amount;
    });
    std::vector<double> shares(gains.columns());
    for (Index tree = 0; tree < trees; ++tree) {
        const double total = std::accumulate(gains.row(tree).begin(), gains.row(tree).end(), 0.0);
        for (Index column = 0; total > 0 && column < gains.columns(); ++column)
            shares[column] += gains(tree, column) / total;
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares)
        share = total > 0 ? share / total : 0;
    return shares;
}

} // namespace cambium::trees
