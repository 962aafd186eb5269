// SPDX-License-Identifier: GPL-3.0-only
#include "tests/app/command_line.h"

#include <QJsonArray>

namespace cambium {
namespace {

using testing::HasSubstr;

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

TEST_F(CommandLine, SpeaksTheSystemsLanguageButKeepsItsOutputForMachines)
{
    const auto inGerman = [this](const QString& arguments) {
        QProcess process;
        process.setEnvironment({"LC_ALL=de_DE.UTF-8"});
        start(process, arguments);
        return answerOf(process);
    };
    EXPECT_THAT(inGerman("inspect pets.csv --target size").errors, testing::HasSubstr("hat keine Spalte „size“"));
    const QString quick = search + "--generations 1 --model ";
    EXPECT_EQ(inGerman(quick + "de.cambium-model").json()["pipeline"],
              run(quick + "en.cambium-model").json()["pipeline"]);
    EXPECT_EQ(inGerman("predict de.cambium-model pets.csv").output, run("predict en.cambium-model pets.csv").output);
}

} // namespace
} // namespace cambium
