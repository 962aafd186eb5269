// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/trees/boosting.h"

#include "core/base/kernels/functions.h"
#include "core/base/parallel.h"
#include "core/base/sequence.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/model/forms/tree_ensemble.h"
#include "core/operators/trees/grower.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium::trees {
namespace {

/// XGBoost's floor on a row's curvature, and on the gain of a split.
constexpr float leastCurvature = 1e-16F;
constexpr double leastNewtonGain = 1e-6;
/// A leaf of rows that are confidently wrong has almost no curvature. This keeps its step finite.
constexpr double longestStep = 1e4;

/// Turns margins into probabilities. Both have a row per class, or a single row for the second of two classes.
void toProbabilities(const Matrix& margins, Matrix& probabilities)
{
    std::ranges::copy(margins.values(), probabilities.data());
    if (margins.rows() == 1) {
        applyFunction(Function::Logistic, probabilities.values());
        return;
    }
    std::vector<float> across(margins.columns());
    const auto foldAndApply = [&](const auto& fold, const auto& apply) {
        std::ranges::copy(probabilities.row(0), across.begin());
        for (Index output = 1; output < margins.rows(); ++output)
            std::ranges::transform(across, probabilities.row(output), across.begin(), fold);
        for (Index output = 0; output < margins.rows(); ++output)
            std::ranges::transform(probabilities.row(output), across, probabilities.row(output).begin(), apply);
    };
    foldAndApply([](float a, float b) { return a > b ? a : b; },
                 [](float x, float top) { return x - top > -50 ? x - top : -50; });
    applyFunction(Function::Exp, probabilities.values());
    foldAndApply(std::plus(), std::divides());
}

/// Sets `rows` to `count` of the numbers below `total`, ascending (Knuth's selection sampling).
void drawRows(std::vector<Index>& rows, Index count, Index total, Seed seed)
{
    Random random(seed);
    rows.resize(count);
    for (Index row = 0, taken = 0; taken < count; ++row) {
        rows[taken] = row;
        taken += Index(random.below(total - row) < count - taken);
    }
}

/// Sets `rows` to the numbers below `total` that each pass a draw with this chance, or to a random one if none does.
void drawRowsByChance(std::vector<Index>& rows, double chance, Index total, Seed seed)
{
    Random random(seed);
    rows.resize(total);
    Index taken = 0;
    for (Index row = 0; row < total; ++row) {
        rows[taken] = row;
        taken += Index(random.chance(chance));
    }
    if (taken == 0)
        rows[taken++] = random.below(total);
    rows.resize(taken);
}

/// The sum of the absolute values. Eight partial sums let the loop vectorise.
double sumOfSizes(std::span<const float> values)
{
    std::array<double, 8> sums{};
    std::size_t at = 0;
    for (; at + sums.size() <= values.size(); at += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += std::abs(values[at + lane]);
    }
    for (; at < values.size(); ++at)
        sums[0] += std::abs(values[at]);
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

/// Fits one output's tree of a round, and holds the working memory for that.
class Stepper
{
public:
    Stepper(const Booster& booster, const Training& training, const TreeRows& allRows)
        : m_booster(booster), m_training(training), m_allRows(allRows),
          m_grower(training.features, booster.rules, training.stop), m_usable(sequenceOf(training.x().columns())),
          m_rows(sequenceOf(training.x().rows())), m_residuals(m_rows.size()), m_curvatures(m_rows.size())
    {}

    Tree step(Label label, std::span<const float> probabilities, std::span<float> margins, Seed roundSeed)
    {
        const bool subsamples = m_booster.subsample < 1;
        const Seed seed = deriveSeed(roundSeed, label);
        const auto rows = Index(margins.size());
        // scikit-learn draws a fixed number of rows once a round. XGBoost draws for every tree, and the number varies.
        if (subsamples && isNewton())
            drawRowsByChance(m_rows, m_booster.subsample, rows, deriveSeed(seed, "rows"));
        else if (subsamples && std::exchange(m_roundSeed, roundSeed) != roundSeed)
            drawRows(m_rows, std::max(1, Index(m_booster.subsample * rows)), rows, deriveSeed(roundSeed, "rows"));
        m_samples.resize(m_rows.size());
        differentiate(label, probabilities);
        const Limits limits = fillSamples();
        Growth& growth = m_grower.grow(m_samples, m_usable, limits, seed);

        std::vector<float> values;
        values.reserve(growth.leaves.size());
        for (const Growth::Leaf& leaf : growth.leaves) {
            const float value = valueFor(leaf);
            growth.nodes[leaf.node].detail = Index(values.size());
            values.push_back(value);
            for (const Sample& sample : leaf.samples.first(subsamples ? 0 : leaf.samples.size()))
                margins[sample.row] += value;
        }
        Tree tree(growth.nodes, std::move(values), label, 1);
        if (subsamples)
            tree.addLeaves(m_allRows, margins.data(), 1);
        return tree;
    }

private:
    bool isNewton() const { return m_booster.method == Booster::Method::Newton; }

    void differentiate(Label label, std::span<const float> probabilities)
    {
        // With several classes, each method shortens its steps in its own way.
        const auto classes = float(m_training.targets.classCount);
        const float damping = classes == 2 ? 1 : isNewton() ? 2 : classes / (classes - 1);
        const Label* labels = m_training.targets.labels.data();
        for (std::size_t row = 0; row < probabilities.size(); ++row) {
            const float probability = probabilities[row];
            const float curvature = damping * probability * (1 - probability);
            m_residuals[row] = float(labels[row] == label) - probability;
            m_curvatures[row] = curvature > leastCurvature ? curvature : leastCurvature;
        }
    }

    /// Scales the residuals and curvatures to whole numbers, and returns the limits on that scale.
    Limits fillSamples()
    {
        const auto valueScale = float(fullScale / std::max(sumOfSizes(m_residuals), 1e-6));
        const double massTotal = isNewton() ? std::max(sumOfSizes(m_curvatures), 1e-6) : 0;
        const auto massScale = float(isNewton() ? fullScale / massTotal : 0);
        for (std::size_t index = 0; index < m_samples.size(); ++index) {
            const Index row = m_rows[index];
            m_samples[index] = {
                row, 0,
                makeSums(std::int32_t(m_residuals[row] * valueScale), std::int32_t(m_curvatures[row] * massScale) + 1)};
        }
        if (!isNewton())
            return m_booster.limits;
        return {.leafMass = std::int32_t(std::clamp(m_booster.leafCurvature * massScale, 1.0, fullScale)),
                .smoothing = float(std::min(m_booster.penalty * massScale, 1e17)),
                .gain = float(leastNewtonGain * valueScale * valueScale / massScale)};
    }

    float valueFor(const Growth::Leaf& leaf) const
    {
        double residual = 0;
        double curvature = 0;
        for (const Sample& sample : leaf.samples) {
            residual += m_residuals[sample.row];
            curvature += m_curvatures[sample.row];
        }
        // Only a root can be lighter than a leaf may be, and XGBoost then takes no step.
        if (leaf.node == 0 && curvature < m_booster.leafCurvature)
            return 0;
        return float(m_booster.learningRate *
                     std::clamp(residual / (curvature + m_booster.penalty), -longestStep, longestStep));
    }

    const Booster& m_booster;
    const Training& m_training;
    const TreeRows& m_allRows;
    Grower m_grower;
    std::vector<Index> m_usable;
    std::vector<Index> m_rows;
    std::optional<Seed> m_roundSeed;
    std::vector<float> m_residuals;
    std::vector<float> m_curvatures;
    std::vector<Sample> m_samples;
};

} // namespace

FormPtr Booster::fit(const Training& training) const
{
    const Index rows = training.x().rows();
    const Index classes = training.targets.classCount;
    const std::vector<Index> sizes = training.targets.classSizes();
    std::vector<float> base(classes);
    for (Label label = 0; label < classes; ++label)
        base[label] = float(std::log(double(sizes[label]) / sizes[0]));

    // Of two classes, the first keeps a margin of zero.
    const Label firstLabel = classes == 2 ? 1 : 0;
    const Index outputs = classes - firstLabel;
    Matrix margins(outputs, rows);
    Matrix probabilities(outputs, rows);
    for (Index output = 0; output < outputs; ++output)
        std::ranges::fill(margins.row(output), base[firstLabel + output]);

    // Only the rows that a subsample leaves out need to be sent down its tree.
    const TreeRows allRows(training.x(), subsample < 1 ? std::size_t(rounds) * outputs : 0);
    // A round's trees are independent, but only large ones repay handing them to other threads.
    std::deque<Stepper> steppers;
    const Index workers = training.x().size() < 100000 ? 1 : std::min(outputs, 8);
    while (Index(steppers.size()) < workers)
        steppers.emplace_back(*this, training, allRows);
    std::vector<Tree> trees(std::size_t(rounds) * outputs);
    for (Index round = 0; round < rounds; ++round) {
        throwIfStopped(training.stop);
        toProbabilities(margins, probabilities);
        parallelFor(workers, [&](Index worker) {
            for (Index output = worker; output < outputs; output += workers) {
                trees[std::size_t(round) * outputs + output] =
                    steppers[worker].step(firstLabel + output, probabilities.row(output), margins.row(output),
                                          deriveSeed(training.seed, round));
            }
        });
    }
    return chain({std::make_shared<TreeEnsemble>(training.x().columns(), std::move(trees), std::move(base), 1.0F),
                  softmax(classes)});
}

} // namespace cambium::trees
