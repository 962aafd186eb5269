// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/export/export.h"
#include "core/model/forms/structure.h"
#include "core/operators/registry.h"
#include "core/pipeline/fitting.h"
#include "core/pipeline/notation.h"
#include "tests/support/synthetic.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <numeric>

namespace cambium {
namespace {

constexpr Index trainingRows = 200;
constexpr Index testRows = 400;
constexpr int randomPipelines = 100;

/// Numbers, categories, a date and gaps, under names that would break a careless export.
Dataset awkwardTable(Index classes, Index firstDay, Index daySpan)
{
    Dataset table = makeMixedTable(trainingRows + testRows, classes, classes);
    std::vector<Feature>& features = table.schema.features;
    features[0].name = "label";
    features[1].name = "t3";
    features[2].name = "\"\"\"\nraise SystemExit('%2') # \\";
    features[4].levels = QStringList{"01", "grün \"%1\"", "it's\\"};
    table.schema.target = "\"); raise SystemExit(\"";
    table.schema.classes[0] = "a\"\n";
    features.push_back({"when", ColumnType::Date});
    Random random(1);
    Matrix days(table.cells.rows(), 1);
    for (float& day : days.values())
        day = random.chance(0.05) ? NAN : float(random.below(4 * daySpan)) / 4 + float(firstDay);
    table.cells = joinColumns(std::vector<MatrixView>{table.cells, days});
    return table;
}

/// Keeps the slow operators small, for scikit-learn's sake.
Pipeline quickStep(const Operator& op, std::vector<Pipeline> inputs)
{
    const std::map<std::string, Value> quick{
        {"n_estimators", 8},          {"n_components", 8}, {"hidden_layer_sizes", 10}, {"evaluations", 40},
        {"learning_rate_init", 0.02}, {"reg_param", 0.1},  {"percentile", 60},         {"step", 0.3},
        {"minimum_fraction", 0.1},    {"units", 12}};
    Pipeline step(op, std::move(inputs));
    for (std::size_t at = 0; at < step.values.size(); ++at) {
        if (const auto found = quick.find(op.parameters[at].name); found != quick.end())
            step.values[at] = found->second;
    }
    return step;
}

Pipeline randomPipeline(Random& random, int steps, bool isRoot)
{
    if (steps == 0)
        return {};
    if (!isRoot && random.chance(0.25))
        return {unionOperator(), {randomPipeline(random, steps - 1, false), randomPipeline(random, steps, false)}};
    const Operator& op = random.pick(registeredOperators());
    if (isRoot && op.kind != OperatorKind::Classifier)
        return randomPipeline(random, steps, true);
    Pipeline step = quickStep(op, {randomPipeline(random, steps - 1, false)});
    for (std::size_t at = 0; at < step.values.size(); ++at) {
        if (op.parameters[at].type == Parameter::Type::Flag)
            step.values[at] = random.chance(0.5);
        else if (!op.parameters[at].words.empty())
            step.values[at] = random.pick(op.parameters[at].words);
    }
    return op.conflict && op.conflict(step.arguments()) ? randomPipeline(random, steps, isRoot) : step;
}

Model fitExportable(const Dataset& table, const Pipeline& pipeline)
{
    std::vector<Index> rows(trainingRows);
    std::iota(rows.begin(), rows.end(), 0);
    return {table.schema, toText(pipeline), Fitter(table, rows, 1, {}).fit(pipeline, {})};
}

/// A folder with the exports of every operator and of random pipelines, and what Cambium predicts with each.
class ExportedCases
{
public:
    ExportedCases()
    {
        for (const Operator& op : registeredOperators()) {

            const Pipeline step = quickStep(op, {Pipeline()});
            if (op.kind == OperatorKind::Classifier) {
                add(0, step);
                add(1, step);
            } else {
                add(0, quickStep(*findOperator("RandomForest"), {step}));
            }
        }
        add(0, parsePipeline("GaussianNB(Union(SelectFwe(data, alpha=0.0), data))"));
        for (const Index table : {0, 1, 1, 1}) {
            add(table,
                parsePipeline("Vote(Member(KernelSVM(SoftScaler(data), gamma_factor=0.5, decision=margins), "
                              "weight=3.0, power=1.4), "
                              "NewtonBoosting(SelectGWO(data, evaluations=40), n_estimators=8, colsample_bynode=0.5), "
                              "Network(SoftScaler(data), epochs=10, dropout=0.1, class_weight=balanced), "
                              "LinearSVC(KNeighbors(data, out_of_fold=true)), balance=0.5)"));
        }
        add(0, parsePipeline("Vote(LDA(data))"));
        addEncoding(2);
        Random random(2);
        for (int added = 0; added < randomPipelines;) {
            try {
                add(added % 2, randomPipeline(random, 1 + random.below(3), true));
                ++added;
            } catch (const StepFailure&) {
                // Some steps cannot follow others, as when one gives negative values and the next refuses them.
            }
        }
        const QJsonObject listing{
            {"tables", QJsonArray{describe(m_tables[0]), describe(m_tables[1]), describe(m_tables[2])}},
            {"training_rows", trainingRows},
            {"cases", m_cases}};
        saveFile(m_folder.filePath("cases.json"), QJsonDocument(listing).toJson(QJsonDocument::Compact));
    }

    /// Runs check_exports.py in an interpreter that ignores the user's own settings and packages.
    void check(const QString& python, const QString& format)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(python,
                      {"-I", CAMBIUM_SOURCE_DIR "/tests/core/export/check_exports.py", format, m_folder.path()});
        ASSERT_TRUE(process.waitForFinished(-1)) << process.errorString().toStdString();
        const std::string output = process.readAll().toStdString();
        std::cout << output;
        EXPECT_EQ(process.exitCode(), 0);
        EXPECT_THAT(output, testing::HasSubstr(std::to_string(m_cases.size()) + " checked, 0 failed"));
    }

private:
    void add(Index table, const Pipeline& pipeline)
    {
        Model model = fitExportable(m_tables[table], pipeline);
        if (model.schema.classes.size() == 2 && m_cases.size() % 3 == 0) {
            model.threshold = 0.31;
            model.schema.classOfInterest = Label(m_cases.size() % 2);
        }
        const Model reloaded = modelFromBytes(modelToBytes(model), "model");
        EXPECT_TRUE(testOutput(table, reloaded) == testOutput(table, model)) << "reloading changed " << model.pipeline;
        write(table, reloaded, false);
    }

    /// A model that gives its encoded columns in place of probabilities, so that they can be compared one by one.
    void addEncoding(Index table)
    {
        Model model = fitExportable(m_tables[table], parsePipeline("GaussianNB(data)"));
        const FormPtr encoding = model.form->record().parts.front();
        model.form = chain({encoding, identity(encoding->outputColumns())});
        model.schema.classes.resize(encoding->outputColumns());
        write(table, model, true);
    }

    Matrix testOutput(Index table, const Model& model) const
    {
        return model.probabilities(m_tables[table].cells.view().slice(trainingRows, testRows));
    }

    void write(Index table, const Model& model, bool isEncoding)
    {
        const Matrix probabilities = testOutput(table, model);

        const QString stem = m_folder.filePath(QString::number(m_cases.size()));
        saveFile(stem + ".onnx", toOnnx(model));
        saveFile(stem + ".py", toPython(model).toUtf8());
        QJsonArray labels;
        for (const Label label : model.decideAll(probabilities))
            labels.append(model.schema.classes[label]);
        QJsonArray shares;
        for (const float share : probabilities.values())
            shares.append(share);
        m_cases.append(QJsonObject{{"pipeline", QString::fromStdString(model.pipeline)},
                                   {"table", table},
                                   {"is_encoding", isEncoding},

                                   {"labels", labels},
                                   {"probabilities", shares}});
    }

    static QJsonObject describe(const Dataset& table)
    {
        QJsonArray columns;
        for (Index at = 0; at < table.cells.columns(); ++at) {
            const Feature& feature = table.schema.features[at];
            QJsonArray cells;
            for (Index row = 0; row < table.cells.rows(); ++row) {
                const float cell = table.cells(row, at);
                if (std::isnan(cell))
                    cells.append(QJsonValue());
                else if (feature.type == ColumnType::Categorical)
                    cells.append(feature.levels[Index(cell)]);
                else
                    cells.append(cell);
            }
            columns.append(QJsonObject{{"name", feature.name}, {"type", nameOf(feature.type)}, {"cells", cells}});
        }
        QJsonArray labels;
        for (const Label label : table.targets.labels)
            labels.append(table.schema.classes[label]);
        return {{"columns", columns}, {"target", table.schema.target}, {"labels", labels}};
    }

    /// Centuries of day numbers would drown the other columns, so only the table for the encoding has them.
    const std::array<Dataset, 3> m_tables{awkwardTable(3, 0, 4), awkwardTable(2, 0, 4),
                                          awkwardTable(2, -60000, 150000)};
    QTemporaryDir m_folder;
    QJsonArray m_cases;
};

ExportedCases& exportedCases()
{
    static ExportedCases cases;
    return cases;
}

/// The interpreter that `tests/bench/peers` installs.
QString peersPython()
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/cambium-peers";
    return qEnvironmentVariable("CAMBIUM_PEERS", usual) + "/bin/python";
}

TEST(Export, OnnxRuntimeAgrees)
{
    if (!QFileInfo::exists(peersPython()))
        GTEST_SKIP() << "ONNX Runtime is not installed: run tests/bench/peers";
    exportedCases().check(peersPython(), "onnx");
}

TEST(Export, ScriptsScoreAlikeOnDebiansScikitLearn)
{
    exportedCases().check("/usr/bin/python3", "python");
}

TEST(Export, ScriptsScoreAlikeOnCurrentScikitLearn)
{
    if (!QFileInfo::exists(peersPython()))
        GTEST_SKIP() << "The current scikit-learn is not installed: run tests/bench/peers";
    exportedCases().check(peersPython(), "python");
}

TEST(Export, ScriptNamesWhatItFixesAndLeavesOutWhatItDoesNotNeed)
{
    const Pipeline pipeline = parsePipeline("GaussianNB(SelectGWO(VarianceThreshold(data), evaluations=40))");
    const std::string script = toPython(fitExportable(makeBlobs(trainingRows, 4, 2, 1), pipeline)).toStdString();
    EXPECT_THAT(script, testing::HasSubstr("# In place of VarianceThreshold: the columns that it chose.\n"
                                           "        KeepColumns([0, 1, 2, 3]),\n"
                                           "        # In place of SelectGWO"));
    EXPECT_THAT(script, testing::HasSubstr(R"((Numbers(), ["x0", "x1", "x2", "x3"]))"));
    EXPECT_THAT(script, testing::Not(testing::HasSubstr("class Levels")));
}

TEST(Export, ScriptRefusesAModelThatDoesNotMatchItsPipeline)
{
    Model model = fitExportable(makeBlobs(trainingRows, 4, 2, 1), parsePipeline("GaussianNB(PCA(data))"));
    for (const char* other : {"GaussianNB(data)", "GaussianNB(Union(data, data))", "GaussianNB(SelectGWO(data))"}) {
        model.pipeline = other;
        EXPECT_THROW(toPython(model), Error) << other;
    }
}

} // namespace
} // namespace cambium
