// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/files.h"
#include "core/study/job_runner.h"
#include "core/study/study.h"
#include "tests/support/errors.h"
#include "tests/support/synthetic.h"

#include <QDir>
#include <QTemporaryDir>

#include <set>

namespace cambium {
namespace {

class Study : public testing::Test
{
protected:
    Study() { QFile::copy(CAMBIUM_SOURCE_DIR "/resources/samples/iris.csv", at("iris.csv")); }

    QString at(const QString& name) const { return scratch.filePath(name); }
    QByteArray read(const QString& name) const { return readFile(at(name), 1 << 20); }

    /// The outcomes, without their times.
    std::vector<JobOutcome> carryOut(const QString& name, int threads = 2) const
    {
        StudyFolder folder = StudyFolder::start(plan, at(name));
        runStudy(folder, localWorkers(plan, threads));
        const StudyFolder reopened = StudyFolder::open(at(name));
        std::vector<JobOutcome> outcomes;
        for (const std::optional<JobOutcome>& outcome : reopened.results().outcomes) {
            for (RunSummary& summary : outcomes.emplace_back(outcome.value()).summaries)
                summary.seconds = 0;
        }
        return outcomes;
    }

    QTemporaryDir scratch;
    StudyPlan plan = studyPlanFromText(R"({"tables": ["iris.csv"], "rounds": 2, "budgets": {"generations": [1, 3]},
        "options": {"preset": "light", "population": 6}, "arms": {"static": {"fitness": "static"}, "dynamic": {}}})",
                                       scratch.path());
};

TEST_F(Study, ArmsShareStratifiedHalvesThatSwapRoles)
{
    const Dataset table = makeBlobs(60, 2, 3, 1);
    const auto firstColumnOf = [](const RunPlan& run, const std::vector<Index>& rows) {
        std::set<float> values;
        for (const Index row : rows)
            values.insert(run.dataset->cells(row, 0));
        return values;
    };
    const RunPlan first = planJob(plan, {}, table);
    const std::set<float> training = firstColumnOf(first, first.trainingRows);
    std::set<float> all = firstColumnOf(first, first.testRows);
    all.insert(training.begin(), training.end());
    EXPECT_EQ(all.size(), 60U);
    EXPECT_THAT(first.dataset->targets.take(first.trainingRows).classSizes(), testing::ElementsAre(10, 10, 10));

    const RunPlan otherArm = planJob(plan, {.arm = 1}, table);
    EXPECT_EQ(firstColumnOf(otherArm, otherArm.trainingRows), training);
    EXPECT_EQ(otherArm.settings.seed, first.settings.seed);
    const RunPlan otherHalf = planJob(plan, {.half = 1}, table);
    EXPECT_EQ(firstColumnOf(otherHalf, otherHalf.testRows), training);
    const RunPlan otherRound = planJob(plan, {.round = 1}, table);
    EXPECT_NE(firstColumnOf(otherRound, otherRound.trainingRows), training);
}

TEST_F(Study, EachBudgetGivesWhatARunToThatBudgetAloneWould)
{
    plan.rounds = 1;
    plan.arms.push_back({"swarm", {.method = Method::NiaAml, .preset = Preset::Light, .population = 6, .threads = 1}});
    plan.arms.push_back({"vote", {.preset = Preset::Best, .population = 6, .folds = 2, .threads = 1}});
    const std::vector<JobOutcome> both = carryOut("both");
    for (const int budget : {0, 1}) {
        plan.budgets = {1.0 + 2 * budget};
        const std::vector<JobOutcome> alone = carryOut(QString::number(budget), 1);
        for (std::size_t job = 0; job < both.size(); ++job) {
            EXPECT_EQ(both[job].summaries.at(budget), alone[job].summaries.at(0));
            EXPECT_EQ(both[job].summaries[budget].generations, 1 + 2 * budget);
        }
    }
}

TEST_F(Study, ResumesWithoutRepeatingFinishedJobs)
{
    StudyFolder folder = StudyFolder::start(plan, at("broken"));
    std::stop_source stop;
    const auto stopAfterThree = [&](const StudyProgress& progress, const JobOutcome* outcome) {
        EXPECT_EQ(progress.secondsLeft.has_value(), outcome != nullptr);
        if (progress.ended == 3)
            stop.request_stop();
    };
    EXPECT_THROW(runStudy(folder, localWorkers(plan, 1), stop.get_token(), stopAfterThree), Stopped);
    EXPECT_EQ(read("broken/runs.csv").count('\n'), 1 + 3 * 2);
    saveFile(at("broken/jobs/1.job"), read("broken/jobs/1.job").chopped(5));

    // The table may move, as long as it is the same.
    QFile::rename(at("iris.csv"), plan.tables[0].path = at("moved.csv"));
    folder = StudyFolder::start(plan, at("broken"));
    EXPECT_THAT(folder.results().outcomes[1]->error.toStdString(), testing::HasSubstr("damaged"));
    std::vector<int> ran;
    runStudy(folder, localWorkers(folder.results().plan, 1), {}, [&](const StudyProgress&, const JobOutcome* outcome) {
        if (outcome)
            ran.push_back(outcome->number);
    });
    EXPECT_THAT(ran, testing::ElementsAre(1, 3, 4, 5, 6, 7));
    EXPECT_EQ(carryOut("broken"), carryOut("unbroken"));
}

TEST_F(Study, AFailedJobIsKeptAndEndsNoOther)
{
    plan.arms[1].settings.foldSeconds = 1e-6;
    for (const JobOutcome& outcome : carryOut("out")) {
        EXPECT_EQ(outcome.failed(), plan.jobAt(outcome.number).arm == 1);
        EXPECT_EQ(outcome.error.contains("too long"), outcome.failed());
    }
    EXPECT_TRUE(read("out/tests.csv").contains("\ndynamic,test_score,3,0,0,0,,\n"));
}

TEST_F(Study, NeverMixesResultsOrReplacesOtherFiles)
{
    plan.rounds = 1;
    carryOut("out");
    const QByteArray runs = read("out/runs.csv");
    StudyPlan other = plan;
    other.seed = 7;
    EXPECT_THAT([&] { StudyFolder::start(other, at("out")); }, failsWith("a different plan"));

    saveFile(at("runs.csv"), "mine");
    EXPECT_THAT([&] { StudyFolder::start(plan, scratch.path()); }, failsWith("would replace"));
    EXPECT_THAT([&] { StudyFolder::open(scratch.path()); }, failsWith("holds no study"));

    saveFile(at("iris.csv"), read("iris.csv").replace("5.1", "5.2"));
    EXPECT_THAT([&] { StudyFolder::start(plan, at("out")); }, failsWith("has changed"));
    EXPECT_THAT(JobRunner(StudyFolder::open(at("out")).results().plan, 1).run(0, {}).error.toStdString(),
                testing::HasSubstr("has changed"));

    saveFile(at("out/cambium-study.json"), read("out/cambium-study.json").replace("\"seed\": 0", "\"seed\": 7"));
    EXPECT_THAT([&] { StudyFolder::open(at("out")); }, failsWith("is not the plan"));
    EXPECT_EQ(read("out/runs.csv"), runs);
}

TEST_F(Study, RefusesAnUnusableTableBeforeItMakesAFolder)
{
    plan.tables[0].reading.time = "1";
    EXPECT_THAT([&] { StudyFolder::start(plan, at("out")); }, failsWith("time order"));
    plan.tables[0].path = at("absent.csv");
    EXPECT_THAT([&] { StudyFolder::start(plan, at("out")); }, failsWith("absent.csv"));
    EXPECT_FALSE(QFile::exists(at("out")));
}

} // namespace
} // namespace cambium
