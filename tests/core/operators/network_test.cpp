// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/network/backpropagation.h"
#include "tests/core/operators/step.h"

#include <gmock/gmock.h>

namespace cambium {
namespace {

TEST(Network, SlopesThroughThreeLayersAreThoseOfTheLoss)
{
    for (const Index classes : {2, 3}) {
        const Sample sample = blobSample(60, 3, classes);
        const Features features(sample.x);
        const Training training{features, sample.targets, 1, {}};
        Backpropagation network(training, {5, 3, Function::Tanh});
        Random random(1);
        const std::vector<float> weights = network.initialWeights(random);
        const std::vector<Index> rows = random.permutation(60);
        std::vector<float> gradient(weights.size());
        std::vector<float> spare(weights.size());
        network.lossOn(rows, weights, 0.1F, gradient);
        for (std::size_t at = 0; at < weights.size(); ++at) {
            const auto lossWith = [&](float shift) {
                std::vector<float> moved = weights;
                moved[at] += shift;
                return network.lossOn(rows, moved, 0.1F, spare);
            };
            // The weights of idle units start at zero, and must stay there.
            EXPECT_NEAR(gradient[at], weights[at] == 0 ? 0 : (lossWith(0.002F) - lossWith(-0.002F)) / 0.004, 2e-3)
                << at;
        }
    }
}

TEST(Network, LearnsAChequerboardThroughDropout)
{
    Sample sample{Matrix(400, 2), {.classCount = 2}};
    Random random(1);
    for (Index row = 0; row < 400; ++row) {
        std::ranges::generate(sample.x.row(row), [&] { return float(random.normal()); });
        sample.targets.labels.push_back(Label(sample.x(row, 0) * sample.x(row, 1) > 0));
    }
    const Matrix answers =
        Step("Network units=20 dropout=0.2").output(sample, Matrix{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}});
    for (Index corner = 0; corner < 4; ++corner)
        EXPECT_GT(answers(corner, 1 - corner % 2), 0.95);
}

TEST(ClassWeights, MakeARareClassCountAsMuchAsACommonOne)
{
    // At 0 there are 60 common rows and 10 rare ones, and at 1 only 130 common ones.
    Sample sample{Matrix(200, 1, 1), {std::vector<Label>(200), 2}};
    std::fill_n(sample.x.data(), 70, 0.0F);
    std::fill_n(sample.targets.labels.begin(), 10, 1);
    const auto answerOf = [&](const char* step) { return Step(step).output(sample, Matrix{{0.0F}}); };
    EXPECT_NEAR(answerOf("Network weight_decay=0.0")(0, 1), 10.0 / 70, 0.02);
    EXPECT_NEAR(answerOf("Network weight_decay=0.0 class_weight=balanced")(0, 1), 1 / (1 + 60.0 / 190), 0.03);
    EXPECT_EQ(largestAt(answerOf("KernelSVM").row(0)), 0);
    EXPECT_EQ(largestAt(answerOf("KernelSVM class_weight=balanced").row(0)), 1);
}

TEST(SoftScaler, StandardisesNumbersAndKeepsARareFlagSmall)
{
    const Sample sample{Matrix{{1, 0}, {2, 0}, {4, 0}, {5, 1}}, {{0, 1, 0, 1}, 2}};
    const Matrix output = Step("SoftScaler").output(sample, Matrix{{5, 1}, {1e6, 0}});
    EXPECT_NEAR(output(0, 0), 4 * std::tanh(2 / std::sqrt(2.5) / 4), 1e-4);
    EXPECT_NEAR(output(0, 1), 4 * std::tanh(0.75 / 0.5 / 4), 1e-4);
    EXPECT_NEAR(output(1, 0), 4, 1e-4);
}

} // namespace
} // namespace cambium
