// SPDX-License-Identifier: GPL-3.0-only

// What every operator must do. Registering one is enough to have it checked.

#include "core/base/parallel.h"
#include "core/model/forms/structure.h"
#include "tests/core/operators/step.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

namespace cambium {
namespace {

std::vector<std::string> operatorNames()
{
    std::vector<std::string> names;
    for (const Operator& op : registeredOperators())
        names.push_back(op.name);
    return names;
}

class EveryOperator : public testing::TestWithParam<std::string>
{
protected:
    const Step usual{GetParam()};
    const Operator& op = *usual.op;
    /// Wide enough for a selector of a tenth of the columns to keep one.
    const Sample blobs = blobSample(90, 11, 3);
};

INSTANTIATE_TEST_SUITE_P(Common, EveryOperator, testing::ValuesIn(operatorNames()),
                         [](const auto& name) { return name.param; });

FormPtr reloaded(const Form& form)
{
    FormRecord record = form.record();
    for (FormPtr& part : record.parts)
        part = reloaded(*part);
    return loadForm(record);
}

Shape shapeOf(const Sample& sample)
{
    return {double(sample.x.rows()), double(sample.x.columns()), double(sample.targets.classCount)};
}

void expectProbabilities(const Matrix& output)
{
    for (Index row = 0; row < output.rows(); ++row) {
        ASSERT_GE(std::ranges::min(output.row(row)), 0);
        ASSERT_NEAR(std::accumulate(output.row(row).begin(), output.row(row).end(), 0.0), 1, 1e-4);
    }
}

/// The promises of Fitted, Form and Estimate.
void expectSound(const Step& step, const Sample& sample, const Fitted& fitted)
{
    const Matrix output = fitted.form->apply(sample.x, {});
    ASSERT_EQ(fitted.form->inputColumns(), sample.x.columns());
    ASSERT_EQ(output.rows(), sample.x.rows());
    ASSERT_EQ(output.columns(), fitted.form->outputColumns());
    ASSERT_TRUE(allFinite(output));
    if (step.op->kind == OperatorKind::Classifier) {
        EXPECT_EQ(output.columns(), sample.targets.classCount);
        if (!fitted.givesMargins)
            expectProbabilities(output);
    } else {
        EXPECT_LE(output.columns(), step.op->estimate(step.arguments(), shapeOf(sample)).outputColumns);
    }
    if (step.op->kind == OperatorKind::Selector) {
        EXPECT_TRUE(std::dynamic_pointer_cast<const SelectColumns>(fitted.form));
    }
    EXPECT_EQ(reloaded(*fitted.form)->apply(sample.x, {}), output);
    for (const Index row : {0, sample.x.rows() / 2, sample.x.rows() - 1})
        EXPECT_EQ(fitted.form->apply(sample.x.view().slice(row, 1), {}), Matrix(output.view().slice(row, 1)));
}

/// Returns whether the step took the sample.
bool expectSoundOrRefused(const Step& step, const Sample& sample)
{
    SCOPED_TRACE(step.text());
    try {
        expectSound(step, sample, step.fit(sample));
        return true;
    } catch (const FitError& error) {
        EXPECT_THAT(error.what(), testing::EndsWith("."));
        return false;
    }
}

Sample withValues(Sample sample, const std::function<float(float)>& change)
{
    std::ranges::transform(sample.x.values(), sample.x.data(), change);
    return sample;
}

Value randomValue(const Parameter& parameter, Random& random)
{
    if (parameter.type == Parameter::Type::Word || (!parameter.words.empty() && random.chance(0.3)))
        return random.pick(parameter.words);
    if (parameter.type == Parameter::Type::Flag)
        return random.chance(0.5);
    // Counts stay small, as they set the running time.
    if (parameter.type == Parameter::Type::Integer)
        return int(parameter.lowest) + random.below(int(std::min(parameter.highest - parameter.lowest, 30.0)) + 1);
    const double inside = random.uniform(std::max(parameter.lowest, -1.0), std::min(parameter.highest, 2.0));
    return random.pick(std::vector{parameter.lowest, parameter.highest, inside, inside, inside, inside});
}

TEST_P(EveryOperator, IsFullyDescribed)
{
    EXPECT_EQ(findOperator(op.name), &op);
    EXPECT_THAT(op.explanation.english(), testing::EndsWith("."));
    for (const Parameter& parameter : op.parameters) {
        EXPECT_THAT(parameter.explanation.english(), testing::EndsWith(".")) << parameter.name;
        EXPECT_EQ(parameter.parse(toText(parameter.defaultValue)), parameter.defaultValue) << parameter.name;
    }
    EXPECT_FALSE(op.conflict && op.conflict(usual.arguments()));
}

TEST_P(EveryOperator, TakesOrdinaryRows)
{
    EXPECT_TRUE(expectSoundOrRefused(usual, blobs));
    EXPECT_TRUE(expectSoundOrRefused(usual, blobSample(61, 12, 2)));
}

TEST_P(EveryOperator, GivesTheSameResultForASeedOnAnyThreads)
{
    Matrix alone;
    withThreads(1, [&] { alone = usual.output(blobs, blobs.x, 5); });
    withThreads(3, [&] { EXPECT_EQ(usual.output(blobs, blobs.x, 5), alone); });
}

TEST_P(EveryOperator, CopesWithOddShapes)
{
    expectSoundOrRefused(usual, blobSample(2, 4, 2));
    expectSoundOrRefused(usual, blobSample(3, 4, 3));
    expectSoundOrRefused(usual, blobSample(30, 1, 3));
    expectSoundOrRefused(usual, blobSample(8, 40, 2));
}

TEST_P(EveryOperator, CopesWithConstantAndRepeatedColumns)
{
    Sample sample = blobSample(40, 6, 2);
    for (Index row = 0; row < sample.x.rows(); ++row) {
        sample.x(row, 1) = 0;
        sample.x(row, 2) = 0.1F;
        sample.x(row, 3) = sample.x(row, 0);
        sample.x(row, 4) = float(sample.targets.labels[row]);
    }
    expectSoundOrRefused(usual, sample);
    expectSoundOrRefused(usual, withValues(sample, [](float) { return 0.0F; }));
    expectSoundOrRefused(usual, withValues(sample, [](float) { return 0.7F; }));
}

TEST_P(EveryOperator, CopesWithNegativeTinyAndHugeValues)
{
    const Sample sample = blobSample(30, 4, 3);
    expectSoundOrRefused(usual, withValues(sample, [](float value) { return value - 4; }));
    expectSoundOrRefused(usual, withValues(sample, [](float value) { return value * 1e-30F; }));
    expectSoundOrRefused(usual, withValues(sample, [](float value) { return value * 1e15F; }));
    // Near the largest float an output may overflow, which the pipeline reports. The step must still end in order.
    const Sample extreme = withValues(sample, [](float value) { return (value - 4) * 3e37F; });
    try {
        EXPECT_EQ(usual.output(extreme, extreme.x).rows(), extreme.x.rows());
    } catch (const FitError& error) {
        EXPECT_THAT(error.what(), testing::EndsWith("."));
    }
}

TEST_P(EveryOperator, TakesRandomLegalValues)
{
    Random random(deriveSeed(1, op.name));
    const Sample sample = blobSample(36, 5, 3);
    int tried = 0;
    int taken = 0;
    for (std::size_t round = 0; round <= 4 * op.parameters.size(); ++round) {
        Step step = usual;
        for (std::size_t at = 0; at < step.values.size(); ++at)
            step.values[at] = randomValue(op.parameters[at], random);
        if (!op.conflict || !op.conflict(step.arguments())) {
            ++tried;
            taken += int(expectSoundOrRefused(step, sample));
        }
    }
    EXPECT_GT(taken, 0) << "of " << tried;
}

TEST_P(EveryOperator, EstimatesGrowWithTheTable)
{
    const auto workOn = [&](Shape shape) {
        const Estimate estimate = op.estimate(usual.arguments(), shape);
        for (const double figure : {estimate.fitWork, estimate.applyWorkPerRow, estimate.bytes, estimate.outputColumns})
            EXPECT_TRUE(std::isfinite(figure) && figure >= 0) << figure;
        return estimate.fitWork + shape.rows * estimate.applyWorkPerRow;
    };
    EXPECT_GT(workOn({2, 1, 2}), 0);
    EXPECT_GT(workOn({10000, 20, 3}), workOn({1000, 20, 3}));
    EXPECT_GT(workOn({1000, 200, 3}), workOn({1000, 20, 3}));
}

TEST_P(EveryOperator, StopsUnlessItIsQuick)
{
    const Sample sample = blobSample(2000, 30, 3);
    std::stop_source source;
    source.request_stop();
    try {
        usual.fit(sample, 1, source.get_token()).form->apply(sample.x, source.get_token());
        // Only a few passes over the values may go by without a look at the token.
        const Estimate estimate = op.estimate(usual.arguments(), shapeOf(sample));
        EXPECT_LT(estimate.fitWork + sample.x.rows() * estimate.applyWorkPerRow, 5.0 * double(sample.x.size()));
    } catch (const Stopped&) {
        SUCCEED();
    }
}

} // namespace
} // namespace cambium
