// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/trees/settings.h"

#include "core/operators/trees/columns.h"

#include <algorithm>
#include <cmath>

namespace cambium::trees {
namespace {

constexpr int mostRowsInLimit = 1000000;

/// What one tree is likely to cost. The factors are nanoseconds, fitted to timings on tables of many shapes.
struct TreeCost
{
    TreeCost(const Rules& rules, const Shape& shape, double rows, double leafRows)
        : leaves(std::clamp(rows / (2 * leafRows + 3), 1.0, std::exp2(std::min(0.8 * rules.maxDepth + 0.2, 40.0)))),
          depth(std::min(double(rules.maxDepth), 1.3 * std::log2(leaves) + 1))
    {
        const double drawn = std::max(1.0, rules.columnShare * shape.columns);
        const double channels = std::sqrt(double(rules.channels)) * (rules.criterion == Criterion::Entropy ? 1.5 : 1);
        const double blocks = std::min(drawn, std::ceil(shape.columns / blockWidth));
        const double perRow = rules.randomCuts ? 1.2 * blocks : 0.3 * drawn;
        const double perNode = rules.randomCuts ? 3 * drawn + 8 * blocks * channels : 50 * drawn * channels;
        work = 5 * rows + rows * depth * (1 + perRow) + leaves * (100 + perNode);
    }

    double leaves;
    double depth;
    double work;
};

Estimate estimateOfTrees(const TreeCost& tree, double trees, double leafValues, const Rules& rules, const Shape& shape)
{
    const double cells = shape.rows * shape.columns;
    const double histograms =
        std::log2(shape.rows + 2) * std::max(shape.columns * rules.channels, 65536.0) * sizeof(Sums);
    return {.fitWork = 20000 + cells * (rules.randomCuts ? 3 : 10) + trees * tree.work,
            .applyWorkPerRow = trees * (1 + 1.4 * tree.depth + 0.3 * leafValues),
            .bytes = 7 * cells + 128 * shape.rows + histograms + trees * tree.leaves * (48 + 4 * leafValues)};
}

} // namespace

Parameter treeCountParameter(int initial)
{
    return Parameter::integer("n_estimators", initial, 1, 10000,
                              Phrase::tr("How many trees or rounds to grow. More are steadier, and slower."));
}

Parameter criterionParameter()
{
    return Parameter::word("criterion", {"gini", "entropy"},
                           Phrase::tr("How to measure the mix of classes in a branch."));
}

Parameter maxDepthParameter(Value initial)
{
    return Parameter::integer("max_depth", std::move(initial), 1, 1000,
                              Phrase::tr("The most questions that a tree may ask of one row."));
}

Parameter maxFeaturesParameter(Value initial)
{
    return Parameter::real("max_features", std::move(initial), 1e-6, 1,
                           Phrase::tr("The share of the columns that each question may choose from."))
        .orWords({"sqrt", "log2", "None"});
}

Parameter minSamplesSplitParameter()
{
    return Parameter::integer("min_samples_split", 2, 2, mostRowsInLimit,
                              Phrase::tr("The fewest rows that a branch needs to be split again."));
}

Parameter minSamplesLeafParameter()
{
    return Parameter::integer("min_samples_leaf", 1, 1, mostRowsInLimit,
                              Phrase::tr("The fewest rows that a leaf may hold. More give smoother predictions."));
}

Criterion criterionFrom(const Arguments& arguments)
{
    return arguments.word("criterion") == "gini" ? Criterion::Gini : Criterion::Entropy;
}

Index maxDepthFrom(const Arguments& arguments)
{
    return arguments.word("max_depth").empty() ? arguments.integer("max_depth") : Rules::anyDepth;
}

double columnShareFrom(const Arguments& arguments, double columns)
{
    const std::string_view word = arguments.word("max_features");
    if (word.empty())
        return arguments.real("max_features");
    return word == "None" || columns <= 1 ? 1 : (word == "sqrt" ? std::sqrt(columns) : std::log2(columns)) / columns;
}

Limits limitsFrom(const Arguments& arguments)
{
    return {.leafMass = arguments.integer("min_samples_leaf"), .splitMass = arguments.integer("min_samples_split")};
}

Estimate estimateFor(const Forest& forest, const Shape& shape)
{
    const double leafRows = std::max(double(forest.limits.leafMass), forest.limits.splitMass / 3.0);
    const TreeCost tree(forest.rules, shape, shape.rows * (forest.bootstrap ? 0.632 : 1), leafRows);
    return estimateOfTrees(tree, forest.trees, shape.classes, forest.rules, shape);
}

Estimate estimateFor(const Booster& booster, const Shape& shape)
{
    // A row's curvature is a quarter at most, and falls as the model grows sure.
    const double leafRows = std::max(double(booster.limits.leafMass), 8 * booster.leafCurvature);
    TreeCost tree(booster.rules, shape, shape.rows * booster.subsample, leafRows);
    tree.work += shape.rows * (4 + (booster.subsample < 1 ? tree.depth : 0));
    Estimate estimate =
        estimateOfTrees(tree, booster.rounds * (shape.classes > 2 ? shape.classes : 1), 1, booster.rules, shape);
    estimate.bytes += shape.rows * (8 * shape.classes + 48 * std::min(shape.classes, 8.0));
    return estimate;
}

Estimate estimateFor(const AdaBooster& booster, const Shape& shape)
{
    // Reweighting and exact cuts about double the cost of a stump.

    return estimateFor(Forest{.rules = {.channels = Index(shape.classes), .maxDepth = 1}, .trees = 2 * booster.rounds},
                       shape);
}

} // namespace cambium::trees
