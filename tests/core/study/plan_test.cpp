// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/study_plan.h"
#include "tests/support/errors.h"

#include <QDir>

namespace cambium {
namespace {

constexpr auto fullPlan = R"({
    "format": 1, "seed": 18446744073709551615, "rounds": 2, "budgets": {"generations": [1, 3]},
    "tables": ["a/t.csv", "b/t.csv", "/data/iris.csv",
               {"path": "w.csv", "name": "W", "target": 3, "ignore": ["x", "y"], "drop-repeats": true}],
    "options": {"preset": "light", "population": 8},
    "arms": {"z": {"fitness": "static", "no-shuffle": true, "time": 0.5},
             "a": {"population": 6, "space": {"operators": {"GaussianNB": false}}}}})";

TEST(StudyPlan, ReadsEveryKeyAndWritesItBack)
{
    const StudyPlan plan = studyPlanFromText(fullPlan, "/plans");
    EXPECT_EQ(plan.seed, ~Seed(0));
    EXPECT_EQ(plan.jobCount(), 4 * 2 * 2 * 2);
    EXPECT_EQ(plan.tables[0], (StudyTable{"a/t.csv", "/plans/a/t.csv"}));
    EXPECT_EQ(plan.tables[2], (StudyTable{"iris", "/data/iris.csv"}));
    EXPECT_EQ(plan.tables[3].reading, (ReadOptions{.target = "3", .ignored = {"x", "y"}, .dropRepeats = true}));
    EXPECT_EQ(plan.arms[0], (StudyArm{"z",
                                      {.fitness = FitnessMode::Static,
                                       .preset = Preset::Light,
                                       .seconds = 0.5,
                                       .population = 8,
                                       .shuffle = false,
                                       .threads = 1}}));
    EXPECT_EQ(plan.arms[1].settings.population, 6);
    EXPECT_EQ(chosenSpace(plan.arms[1].settings).operators.size() + 1,
              chosenSpace(plan.arms[0].settings).operators.size());
    EXPECT_EQ(plan.limitedTo(1, {}).generations, 3);
    EXPECT_EQ(studyPlanFromText(studyPlanToText(plan), "/elsewhere"), plan);
    for (int number = 0; number < plan.jobCount(); ++number)
        EXPECT_EQ(plan.numberOf(plan.jobAt(number)), number);
}

TEST(StudyPlan, IsRefusedWhereverItIsCutShort)
{
    const QByteArray text = fullPlan;
    for (qsizetype size = 0; size < text.size(); ++size)
        EXPECT_THAT([&] { studyPlanFromText(text.left(size), "/"); }, failsWith("cut short"));
}

TEST(StudyPlan, NamesWhatIsWrong)
{
    const std::vector<std::array<const char*, 3>> changes{
        {R"("format": 1)", R"("format": 2, "other": 1)", "newer Cambium"},
        {R"("format": 1)", R"("format": "1")", "whole number"},
        {R"("rounds": 2)", R"("round": 2)", "“round” is not one of"},
        {R"("rounds": 2)", R"("rounds": 0)", "one round or more"},
        {R"("rounds": 2)", R"("rounds": 4294967298)", "at most"},
        {R"("rounds": 2)", R"("rounds": [[[[[[[[[[[[[[2]]]]]]]]]]]]]])", "too deeply"},
        {"[1, 3]", "[3, 3]", "larger than the one before"},
        {"[1, 3]", "[1.5]", "cannot be “1.5”"},
        {"[1, 3]", "3", "list of numbers"},
        {"generations", "evaluations", "not in “evaluations”"},
        {"b/t.csv", "a/t.csv", "Two tables are named"},
        {R"("path": "w.csv",)", "", "“path” must be"},
        {"target", "goal", "“goal” is none of those"},
        {R"("z")", R"("a")", "“a” is given twice"},
        {R"("z")", R"("z\n")", "cannot be a name"},
        {"static", "fixed", "The arm “z”: The setting “fitness” cannot be “fixed”"},
        {R"("no-shuffle": true)", R"("no-shuffle": "yes")", "true or false"},
        {R"("time": 0.5)", R"("time": null)", "a number, or text"},
        {R"("time": 0.5)", R"("tme": 1)", "“tme” is not a setting"},
        {R"("time": 0.5)", R"("generations": 1)", "so do the study’s budgets"},
        {R"("time": 0.5)", R"("metric": "kappa")", "same metric"},
        {R"("time": 0.5)", R"("threads": 2)", "same threads"},
        {R"("time": 0.5)", R"("test-fraction": 0.1)", "other half"},
        {R"("time": 0.5)", R"("target": "y")", "beside that table"}};
    for (const auto& change : changes) {
        const QByteArray text = QByteArray(fullPlan).replace(change[0], change[1]);
        EXPECT_THAT([&] { studyPlanFromText(text, "/"); }, failsWith(change[2]));
    }
    EXPECT_THAT([] { studyPlanFromText("[]", "/"); }, failsWith("JSON object"));
    EXPECT_THAT([] { studyPlanFromText("{}", "/"); }, failsWith("at least one table"));
}

TEST(StudyPlan, TheBundledPlansTakeAboutAnHourOnTwoCores)
{
    const QFileInfoList files = QDir(CAMBIUM_SOURCE_DIR "/studies").entryInfoList({"*.json"});
    ASSERT_EQ(files.size(), 2);
    for (const QFileInfo& file : files) {
        const StudyPlan plan = readStudyPlan(file.filePath());
        EXPECT_NEAR(plan.jobCount() * plan.budgets.back() / 2, 3600, 200);
    }
}

} // namespace
} // namespace cambium
