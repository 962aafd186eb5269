// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "core/base/packing.h"
#include "core/model/model.h"
#include "core/pipeline/cost.h"
#include "core/pipeline/fitting.h"
#include "core/pipeline/notation.h"
#include "tests/support/errors.h"
#include "tests/support/random_pipelines.h"
#include "tests/support/synthetic.h"

#include <QCborMap>

#include <numeric>

namespace cambium {
namespace {

std::vector<Index> everyRow(const Dataset& dataset)
{
    std::vector<Index> rows(dataset.cells.rows());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Model modelOf(const Dataset& dataset, const Pipeline& pipeline, std::span<const Index> rows)
{
    return {dataset.schema, toText(pipeline), Fitter(dataset, rows, 1, {}).fit(pipeline, {})};
}

TEST(Notation, PrintsOneSpellingWithoutDefaults)
{
    const Pipeline pipeline =
        parsePipeline(" DecisionTree( Union(PCA(data),GaussianNB(data)) , max_depth = 3, criterion='gini')");
    EXPECT_EQ(toText(pipeline), "DecisionTree(Union(PCA(data), GaussianNB(data)), max_depth=3)");
    EXPECT_EQ(pipeline.complexity(), 3);
}

TEST(Notation, ReadsBackWhatItPrints)
{
    for (const Pipeline& pipeline : randomPipelines(Preset::Best, 500, 1))
        EXPECT_EQ(parsePipeline(toText(pipeline)), pipeline) << toText(pipeline);
}

TEST(Notation, NamesTheMistake)
{
    std::string tooDeep;
    for (int depth = 0; depth < 100'000; ++depth)
        tooDeep += "GaussianNB(";
    const std::vector<std::pair<std::string, const char*>> cases{
        {"", "is missing"},
        {"Forest(data)", "no step named “Forest”"},
        {"GaussianNB(data", "character 16: “)” is missing"},
        {"GaussianNB(data))", "more text follows"},
        {"PCA(data)", "must be a classifier"},
        {"GaussianNB(Union(data))", "“,” is missing"},
        {"DecisionTree(data, depth=3)", "no parameter “depth”"},
        {"DecisionTree(data, criterion=best)", "gini, entropy"},
        {"KNeighbors(data, n_neighbors=0)", "a whole number from 1"},
        {"BernoulliNB(data, alpha=nan)", "cannot be “nan”"},
        {"KNeighbors(data, p=1, p=2)", "given twice"},
        {"GaussianNB(FeatureAgglomeration(data, linkage=ward, metric=cosine))", "do not go together"},
        {tooDeep, "at most 100"},
    };
    for (const auto& mistake : cases)
        EXPECT_THAT([&] { parsePipeline(mistake.first); }, failsWith(mistake.second));
}

TEST(Fitting, AStackedClassifierGivesItsLabelItsProbabilitiesAndItsInput)
{
    const Dataset dataset = makeBlobs(30, 2, 3, 1);
    const Fitter fitter(dataset, everyRow(dataset), 1, {});
    const Pipeline classifier = parsePipeline("GaussianNB(data)");
    const Matrix probabilities = fitter.fit(classifier, {})->apply(dataset.cells, {});
    const FittedNode stacked = fitter.fitStep(classifier, fitter.leaf().output, {});
    const Matrix& output = stacked.output->values();
    ASSERT_EQ(output.columns(), 6);
    EXPECT_EQ(takeColumns(output, std::vector{1, 2, 3}), probabilities);
    EXPECT_EQ(takeColumns(output, std::vector{4, 5}), dataset.cells);
    for (Index row = 0; row < output.rows(); ++row)
        EXPECT_EQ(output(row, 0), largestAt(probabilities.row(row)));
    EXPECT_EQ(stacked.form->apply(dataset.cells, {}), output);
}

TEST(Fitting, ClassesThatTrainingLacksGetProbabilityZero)
{
    const Dataset dataset = makeBlobs(30, 2, 3, 1);
    const Pipeline pipeline = parsePipeline("GaussianNB(GaussianNB(data))");
    const Matrix withoutSecond = modelOf(dataset, pipeline, std::vector{0, 2, 3, 5, 6, 8}).probabilities(dataset.cells);
    EXPECT_EQ(takeColumns(withoutSecond, std::vector{1}), Matrix(30, 1, 0));
    EXPECT_EQ(largestAt(withoutSecond.row(2)), 2);
    const Matrix onlySecond = modelOf(dataset, pipeline, std::vector{1, 4}).probabilities(dataset.cells);
    EXPECT_EQ(takeColumns(onlySecond, std::vector{1}), Matrix(30, 1, 1));
}

TEST(Fitting, AnOverflowingRowStillGetsProbabilities)
{
    const Dataset dataset = makeBlobs(30, 2, 2, 1);
    const Model model = modelOf(dataset, parsePipeline("GaussianNB(StandardScaler(data))"), everyRow(dataset));
    const Matrix probabilities = model.probabilities(Matrix{{3e38F, -3e38F}});
    EXPECT_FLOAT_EQ(probabilities(0, 0) + probabilities(0, 1), 1);
}

TEST(Cost, GrowsWithStepsAndRows)
{
    const Pipeline plain = parsePipeline("GaussianNB(data)");
    const Pipeline stacked = parsePipeline("GaussianNB(KNeighbors(data))");
    EXPECT_GT(estimateCost(plain, {10000, 10, 2}, 100).seconds, estimateCost(plain, {1000, 10, 2}, 100).seconds);
    EXPECT_EQ(estimateCost(stacked, {10000, 10, 2}, 100).heaviestStep->name, "KNeighbors");
}

TEST(ModelFile, AReloadedModelPredictsIdentically)
{
    const Dataset dataset = makeMixedTable(150, 3, 1);
    int fitted = 0;
    for (const Pipeline& pipeline : randomPipelines(Preset::Best, 130, 2)) {
        try {
            const Model model = modelOf(dataset, pipeline, everyRow(dataset));
            const Model reloaded = modelFromBytes(modelToBytes(model), "model");
            EXPECT_EQ(reloaded.probabilities(dataset.cells), model.probabilities(dataset.cells)) << model.pipeline;
            EXPECT_TRUE(reloaded.schema == model.schema && reloaded.pipeline == model.pipeline);
            ++fitted;
        } catch (const StepFailure&) {
            // Much of TPOT's space cannot be fitted, as when a selector keeps nothing.
        }
    }
    EXPECT_GE(fitted, 100);
}

TEST(ModelFile, KeepsTheThresholdAndRefusesDamage)
{
    const Dataset dataset = makeBlobs(30, 2, 2, 1);
    Model model = modelOf(dataset, parsePipeline("GaussianNB(data)"), everyRow(dataset));
    model.schema.classOfInterest = 1;
    model.threshold = 0.25;
    const QByteArray bytes = modelToBytes(model);
    EXPECT_THAT(modelFromBytes(bytes, "model").decideAll(Matrix{{0.75, 0.25}, {0.8F, 0.2F}}),
                testing::ElementsAre(1, 0));

    const QByteArray signature = "Cambium model\n";
    for (qsizetype at = signature.size(); at < bytes.size(); at += 7) {
        QByteArray altered = bytes;
        altered[at] = char(~bytes[at]);
        EXPECT_THAT([&] { modelFromBytes(altered, "model"); }, failsWith("damaged"));
        EXPECT_THAT([&] { modelFromBytes(bytes.first(at), "model"); }, failsWith("damaged"));
    }
    EXPECT_THAT([] { modelFromBytes("a,b\n1,2\n", "table"); }, failsWith("not a Cambium model"));
    EXPECT_THAT([&] { modelFromBytes(signature + seal(QCborMap{{"version", 3}}), "model"); }, failsWith("newer"));
}

} // namespace
} // namespace cambium
