// SPDX-License-Identifier: GPL-3.0-only

// Agreement with scikit-learn, whose results make_references.py has written to references.txt.

#include "tests/core/operators/step.h"

#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <iterator>
#include <sstream>

namespace cambium {
namespace {

constexpr Index referenceTrainingRows = 120;
constexpr int referenceSeeds = 12;

/// `kind number steps | values`, where the number is a row's class or a case's count of classes.
struct ReferenceLine
{
    Index number = 0;
    std::string steps;
    std::vector<float> values;
};

std::vector<ReferenceLine> referenceLines(const std::string& wantedKind)
{
    std::ifstream file(CAMBIUM_SOURCE_DIR "/tests/core/operators/references.txt");
    std::vector<ReferenceLine> lines;
    for (std::string text; std::getline(file, text);) {
        std::istringstream words(text);
        std::string kind;
        if (ReferenceLine line; words >> kind >> line.number && kind == wantedKind) {
            std::getline(words, line.steps, '|');
            line.values.assign(std::istream_iterator<float>(words), {});
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

struct ReferenceRun
{
    Matrix output;
    std::vector<Label> truth;
    bool givesMargins = false;
};

/// Fits the steps on the table's first rows, and gives their output for the rest.
ReferenceRun runSteps(const ReferenceLine& line, Seed seed)
{
    static const std::vector<ReferenceLine> rows = referenceLines("row");
    Matrix all(Index(rows.size()), Index(rows.at(0).values.size()));
    std::vector<Label> labels;
    for (const ReferenceLine& row : rows) {
        std::ranges::copy(row.values, all.row(Index(labels.size())).begin());
        labels.push_back(std::min(row.number, line.number - 1));
    }
    const Targets targets{{labels.begin(), labels.begin() + referenceTrainingRows}, line.number};
    Fitted fitted;
    std::istringstream steps(line.steps);
    for (std::string step; std::getline(steps >> std::ws, step, '>');) {
        fitted = Step(step).fit({Matrix(all.view().slice(0, referenceTrainingRows)), targets}, seed);
        all = fitted.form->apply(all, {});
    }
    return {Matrix(all.view().slice(referenceTrainingRows, all.rows() - referenceTrainingRows)),
            {labels.begin() + referenceTrainingRows, labels.end()},
            fitted.givesMargins};
}

/// Accuracy, and the true class's mean probability if there is one.
std::vector<double> scoresOf(const ReferenceRun& run)
{
    std::vector<double> scores(2);
    for (Index row = 0; row < run.output.rows(); ++row) {
        scores[0] += double(largestAt(run.output.row(row)) == run.truth[row]) / run.output.rows();
        scores[1] += double(run.output(row, run.truth[row])) / run.output.rows();
    }
    scores.resize(run.givesMargins ? 1 : 2);
    return scores;
}

TEST(Reference, DeterministicStepsGiveTheSameOutputs)
{
    constexpr std::size_t shownRows = 5;
    const std::vector<ReferenceLine> lines = referenceLines("outputs");
    ASSERT_FALSE(lines.empty());
    for (const ReferenceLine& line : lines) {
        const float tolerance = line.values.front();
        const std::span<const float> expected = std::span(line.values).subspan(1);
        const Matrix output = runSteps(line, 0).output;
        ASSERT_EQ(shownRows * output.columns(), expected.size()) << line.steps;
        float worst = 0;
        for (std::size_t at = 0; at < expected.size(); ++at)
            worst = std::max(worst, std::abs(output.values()[at] - expected[at]) / (1 + std::abs(expected[at])));
        EXPECT_TRUE(allFinite(output)) << line.steps;
        EXPECT_LE(worst, tolerance) << line.number << " classes:" << line.steps;
    }
}

TEST(Reference, RandomStepsGiveTheSameMeanScores)
{
    const std::vector<ReferenceLine> lines = referenceLines("scores");
    ASSERT_FALSE(lines.empty());
    for (const ReferenceLine& line : lines) {
        std::vector<double> means(line.values.size() / 2);
        for (int seed = 0; seed < referenceSeeds; ++seed) {
            const std::vector<double> scores = scoresOf(runSteps(line, seed));
            ASSERT_EQ(scores.size(), means.size()) << "only one has probabilities:" << line.steps;
            for (std::size_t at = 0; at < means.size(); ++at)
                means[at] += scores[at] / referenceSeeds;
        }
        for (std::size_t at = 0; at < means.size(); ++at) {
            // Four standard errors of the difference, and one row's worth for the steps that do not vary.
            const double allowed = 4 * line.values[2 * at + 1] * std::sqrt(2.0 / referenceSeeds) + 0.005;
            EXPECT_NEAR(means[at], line.values[2 * at], allowed) << line.number << " classes:" << line.steps;
        }
    }
}

TEST(Reference, EveryOperatorOfScikitLearnIsCompared)
{
    std::string compared;
    for (const char* kind : {"outputs", "scores"}) {
        for (const ReferenceLine& line : referenceLines(kind))
            compared += line.steps;
    }
    for (const Operator& op : registeredOperators())
        EXPECT_TRUE(op.pythonClass.empty() || compared.find(" " + op.name + " ") != std::string::npos) << op.name;
}

} // namespace
} // namespace cambium
