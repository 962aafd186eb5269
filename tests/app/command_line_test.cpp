// SPDX-License-Identifier: GPL-3.0-only
// Runs the real program, as a user's script would.

#include "core/base/files.h"
#include "tests/support/synthetic.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>
#include <gmock/gmock.h>

namespace cambium {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test
{
protected:
    struct Answer
    {
        int status = 0;
        std::string output;
        std::string errors;

        QJsonObject json(int line = 0) const
        {
            return QJsonDocument::fromJson(QByteArray::fromStdString(output).split('\n').value(line)).object();
        }
    };

    CommandLine()
    {
        const Dataset table = makeMixedTable(150, 2, 1);
        QByteArray text = "width,colour,kind\n";
        for (Index row = 0; row < table.cells.rows(); ++row) {
            const float width = table.cells(row, 0);
            const float colour = table.cells(row, 4);
            text += (std::isnan(width) ? "" : QByteArray::number(width)) + ',' + (colour == 0 ? "blue" : "red") + ',' +
                    (row % 2 == 0 ? "cat" : "dog") + '\n';
        }
        write("pets.csv", text);
    }

    void write(const QString& name, const QByteArray& text) const { saveFile(folder.filePath(name), text); }

    void start(QProcess& process, const QString& arguments) const
    {
        process.setWorkingDirectory(folder.path());
        process.start(CAMBIUM_CLI, arguments.split(' ', Qt::SkipEmptyParts));
    }

    Answer run(const QString& arguments) const
    {
        QProcess process;
        start(process, arguments);
        EXPECT_TRUE(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    QTemporaryDir folder;
    const QString search = "search pets.csv --preset light --population 8 --json ";
};

TEST_F(CommandLine, SearchesSavesAndPredicts)
{
    const QJsonObject summary = run(search + "--generations 3 --model pets.cambium-model").json();
    EXPECT_EQ(summary["evaluations"].toInt(), 32);
    EXPECT_EQ(summary["history"].toArray().size(), summary["age"].toInt() + 1);
    EXPECT_GT(summary["test_score"].toDouble(), summary["baseline_score"].toDouble() + 0.3);

    write("new.csv", "colour,width\nblue,2.5\nred,6\n");
    EXPECT_THAT(run("predict pets.cambium-model new.csv").output,
                testing::ContainsRegex(
                    "colour,width,prediction,probability_cat,probability_dog\r?\nblue,2.5,cat,.*\nred,6,dog,"));
}

TEST_F(CommandLine, EvaluatesEveryLineInOrder)
{
    write("some.txt", "GaussianNB(data)\r\n\r\n# a note\rMultinomialNB(StandardScaler(data))\r\nForest(data)\r\n");
    const Answer answer = run("evaluate pets.csv --pipelines some.txt --json");
    EXPECT_EQ(answer.status, 0);
    EXPECT_GT(answer.json(0)["score"].toDouble(), 0.8);
    EXPECT_TRUE(answer.json(1)["score"].isNull());
    EXPECT_THAT(answer.json(2)["error"].toString().toStdString(), HasSubstr("Forest"));
    EXPECT_THAT(answer.errors, HasSubstr("line 5"));

    write("one.txt", "DecisionTree(data)\n");
    EXPECT_GT(run("evaluate pets.csv --test pets.csv --pipelines one.txt --json --model tree.cambium-model")
                  .json()["score"]
                  .toDouble(),
              0.95);
    EXPECT_EQ(run("predict tree.cambium-model pets.csv").status, 0);
}

TEST_F(CommandLine, ExportsAModel)
{
    write("one.txt", "DecisionTree(data)\n");
    run("evaluate pets.csv --pipelines one.txt --model tree.cambium-model");
    const auto exported = [&](const QString& format) {
        EXPECT_EQ(run("export tree.cambium-model --out tree.out --to " + format).status, 0);
        return readFile(folder.filePath("tree.out"), 1 << 20).toStdString();
    };
    EXPECT_THAT(exported("python"), HasSubstr("DecisionTreeClassifier()"));
    EXPECT_THAT(exported("onnx"), HasSubstr("TreeEnsembleRegressor"));
    EXPECT_EQ(run("export tree.cambium-model --to onnx --out tree.cambium-model").status, 1);
    EXPECT_EQ(run("export tree.cambium-model --to fortran --out tree.out").status, 2);
}

TEST_F(CommandLine, AKilledRunResumesToTheSameResult)
{
    QJsonObject unbroken = run(search + "--generations 60").json();
    QProcess process;
    start(process, search + "--generations 60 --threads 1 --run pets.cambium");
    while (!QFileInfo::exists(folder.filePath("pets.cambium")) && !process.waitForFinished(1))
        continue;
    QThread::msleep(20);
    process.kill();
    process.waitForFinished();

    QJsonObject resumed = run("resume pets.cambium --json").json();
    unbroken.remove("seconds");
    resumed.remove("seconds");
    EXPECT_EQ(QJsonDocument(resumed).toJson().toStdString(), QJsonDocument(unbroken).toJson().toStdString());
    EXPECT_EQ(run("resume pets.cambium --generations 61 --json").json()["generations"].toInt(), 61);
}

TEST_F(CommandLine, NamesTheCauseBeforeAnySearch)
{
    write("empty.csv", "");
    write("same.csv", "x,kind\n1,cat\n2,cat\n3,cat\n");
    write("bad.txt", "PCA(data)\n");
    write("space.json", R"({"operators": {"Forest": true}})");
    const std::vector<std::tuple<const char*, int, const char*>> cases{
        {"search empty.csv", 1, "empty"},
        {"search same.csv --target kind", 1, "cat"},
        {"search pets.csv --target width", 1, "width"},
        {"search pets.csv --target breed", 1, "breed"},
        {"search pets.csv --space space.json", 1, "Forest"},
        {"search pets.csv --model nowhere/pets.cambium-model", 1, "nowhere"},
        {"search pets.csv --model ./pets.csv", 1, "would replace"},
        {"evaluate pets.csv --pipelines bad.txt", 1, "must be a classifier"},
        {"resume pets.csv", 1, "not a Cambium run"},
        {"search pets.csv --fitness lazy", 2, "dynamic, static, repeated"},
        {"search pets.csv --time soon", 2, "soon"},
        {"search", 2, "required"},
    };
    for (const auto& [arguments, status, words] : cases) {
        const Answer answer = run(arguments);
        EXPECT_EQ(answer.status, status) << arguments;
        EXPECT_THAT(answer.errors, HasSubstr(words)) << arguments;
    }
}

} // namespace
} // namespace cambium
