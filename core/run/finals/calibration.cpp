// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/finals/calibration.h"

#include "core/base/sequence.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/sharpen.h"
#include "core/pipeline/vote.h"
#include "core/scoring/confusion.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cambium {
namespace {

/// A rule must gain this much to replace the plain one.
constexpr double leastWorthwhileGain = 0.001;

Matrix reweighted(MatrixView probabilities, std::span<const float> factors)
{
    Matrix product(probabilities);
    for (Index row = 0; row < product.rows(); ++row)
        std::ranges::transform(product.row(row), factors, product.row(row).begin(), std::multiplies());
    return NormaliseRows(product.columns(), NormaliseRows::Norm::L1).apply(product, {});
}

/// How far each row is taken to be in each class: a quarter by its label, and the rest by its probabilities.
Matrix beliefsFrom(std::span<const Label> truth, MatrixView probabilities)
{
    constexpr float labelShare = 0.25F;
    Matrix beliefs = calibrate(truth, probabilities).probabilities;
    // Class weights tilt probabilities, which a power cannot undo. Raking brings each class's sum back to its size.
    for (int round = 0; round < 10; ++round) {
        std::vector<float> factors(beliefs.columns());
        std::vector<double> sums(beliefs.columns(), 1e-9);
        for (Index row = 0; row < beliefs.rows(); ++row) {
            ++factors[truth[row]];
            std::ranges::transform(sums, beliefs.row(row), sums.begin(), std::plus());
        }
        std::ranges::transform(factors, sums, factors.begin(),
                               [](float size, double sum) { return float(size / sum); });
        beliefs = reweighted(beliefs, factors);
    }
    for (float& belief : beliefs.values())
        belief *= 1 - labelShare;
    for (Index row = 0; row < beliefs.rows(); ++row)
        beliefs(row, truth[row]) += labelShare;
    return beliefs;
}

/// The tallies that some decisions would have if rows were shared between classes as the beliefs say.
class ExpectedTallies
{
public:
    ExpectedTallies(MatrixView beliefs, std::span<const Label> decisions)
        : m_beliefs(beliefs), m_actual(beliefs.columns()), m_predicted(beliefs.columns()), m_correct(beliefs.columns())
    {
        for (Index row = 0; row < beliefs.rows(); ++row) {
            std::ranges::transform(m_actual, beliefs.row(row), m_actual.begin(), std::plus());
            count(row, decisions[row], 1);
        }
    }

    /// `times` is -1 to take a decision back.
    void count(Index row, Label decision, double times)
    {
        m_predicted[decision] += times;
        m_correct[decision] += times * m_beliefs(row, decision);
    }

    ClassTallies whole() const
    {
        const auto inFineUnits = [&](const std::vector<double>& rows) {
            std::vector<Index> units(rows.size());
            std::ranges::transform(rows, units.begin(),
                                   [&](double each) { return Index(each * 1e8 / m_beliefs.rows()); });
            return units;
        };
        return {inFineUnits(m_actual), inFineUnits(m_predicted), inFineUnits(m_correct)};
    }

private:
    MatrixView m_beliefs;
    std::vector<double> m_actual;
    std::vector<double> m_predicted;
    std::vector<double> m_correct;
};

} // namespace

Calibrated calibrate(std::span<const Label> truth, MatrixView probabilities)
{
    static constexpr std::array powers{0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85,
                                       1.0, 1.2,  1.4, 1.7, 2.0, 2.5, 3.0, 4.0};
    const auto withPower = [&](double power) {
        return Calibrated{power, Sharpen(probabilities.columns(), float(power)).apply(probabilities, {})};
    };
    const auto lossOf = [&](const Calibrated& each) { return score(Metric::LogLoss, truth, each.probabilities, 0); };
    // The loss is convex in the power, so it is enough to walk downhill from 1.
    Calibrated best = withPower(1);
    for (const int step : {1, -1}) {
        for (auto at = std::ranges::find(powers, 1.0) - powers.begin() + step; at >= 0 && at < std::ssize(powers);
             at += step) {
            Calibrated next = withPower(powers[at]);
            if (!(lossOf(next) < lossOf(best)))
                break;
            best = std::move(next);
        }
    }
    return best;
}

std::optional<double> tunedThreshold(Metric metric, std::span<const Label> truth, MatrixView probabilities,
                                     Label classOfInterest)
{
    const Matrix beliefs = beliefsFrom(truth, probabilities);
    const auto valueOf = [&](const ExpectedTallies& tallies) {
        return rewardsTunedDecisions(metric) ? scoreOfTallies(metric, tallies.whole(), classOfInterest)
                                             : tallies.whole().f1(classOfInterest);
    };
    const auto chanceOf = [&](Index row) { return double(probabilities(row, classOfInterest)); };
    std::vector<Index> rows = sequenceOf(truth.size());
    std::ranges::stable_sort(rows, std::greater(), chanceOf);

    std::optional<double> threshold;
    double best = valueOf({beliefs, likeliestClasses(probabilities)}) + leastWorthwhileGain;
    ExpectedTallies tallies(beliefs, std::vector<Label>(rows.size(), 1 - classOfInterest));
    for (std::size_t at = 0; at + 1 < rows.size(); ++at) {
        tallies.count(rows[at], 1 - classOfInterest, -1);
        tallies.count(rows[at], classOfInterest, 1);
        if (const double value = valueOf(tallies); value > best && chanceOf(rows[at]) > chanceOf(rows[at + 1])) {
            best = value;
            threshold = std::clamp((chanceOf(rows[at]) + chanceOf(rows[at + 1])) / 2, 0.0, 1.0);
        }
    }
    return threshold;
}

double tunedBalance(Metric metric, std::span<const Label> truth, MatrixView probabilities,
                    std::span<const Index> classSizes)
{
    const Matrix beliefs = beliefsFrom(truth, probabilities);
    const auto valueAt = [&](double balance) {
        const ExpectedTallies tallies(beliefs, likeliestClasses(balanced(probabilities, classSizes, balance)));
        return scoreOfTallies(metric, tallies.whole(), std::nullopt);
    };
    double chosen = 0;
    double best = valueAt(0) + leastWorthwhileGain;
    for (const double balance : {0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1.0}) {
        if (const double value = valueAt(balance); value > best) {
            best = value;
            chosen = balance;
        }
    }
    return chosen;
}

Matrix balanced(MatrixView probabilities, std::span<const Index> classSizes, double balance)
{
    return reweighted(probabilities, classFactors(classSizes, balance));
}

} // namespace cambium
