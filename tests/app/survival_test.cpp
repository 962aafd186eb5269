// SPDX-License-Identifier: GPL-3.0-only
// What a search survives: being killed or interrupted, a rival, and a disk that fails it.

#include "core/run/run_file.h"
#include "tests/app/command_line.h"
#include "tests/core/run/recorded_run.h"

#include <QDir>
#include <QtEndian>

#include <sys/resource.h>

#include <csignal>
#include <thread>

namespace cambium {
namespace {

using testing::HasSubstr;

class Survival : public CommandLine
{
protected:
    /// How far a run's file has come, in transactions.
    enum Commits : quint32 { Nothing = 0, Plan = 2, FirstCheckpoint = 3, SecondCheckpoint = 4 };

    /// What a finished command printed and saved, without the times.
    struct Ending
    {
        std::string summary;
        std::vector<Event> events;
        QByteArray model;
    };

    static std::string untimed(const Answer& answer)
    {
        QJsonObject summary = answer.json();
        EXPECT_TRUE(summary.contains("pipeline")) << answer.errors;
        summary.remove("seconds");
        return QJsonDocument(summary).toJson().toStdString();
    }

    Ending endingOf(const QString& command) const
    {
        const Answer answer = run(command);
        EXPECT_EQ(answer.status, 0) << answer.errors;
        const StoredRun stored = loadRun(runFile);
        return {untimed(answer), repeatablePart(stored.events), modelToBytes(stored.model.value())};
    }

    static void expectSame(const Ending& ending, const Ending& expected)
    {
        EXPECT_EQ(ending.summary, expected.summary);
        EXPECT_TRUE(ending.events == expected.events);
        EXPECT_TRUE(ending.model == expected.model);
    }

    void startAndAwait(QProcess& process, const QString& command, Commits wanted) const
    {
        // SQLite counts a file's transactions in bytes 24 to 27.
        const auto commits = [&] {
            QFile file(runFile);
            const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(28) : QByteArray();
            return header.size() == 28 ? qFromBigEndian<quint32>(header.data() + 24) : 0;
        };
        start(process, command);
        process.waitForStarted(-1);
        while (commits() < wanted && !process.waitForFinished(0))
            std::this_thread::sleep_for(std::chrono::microseconds(200));
    }

    /// Kills a new search some time after it has got so far. False if it had ended by then.
    bool killSearch(const QString& command, Commits reached, std::chrono::duration<double> delay, bool stalls) const
    {
        QFile::remove(runFile);
        QProcess process;
        startAndAwait(process, command, reached);
        // Checkpoints are half a second apart, so a run this short must stall to save one in its middle.
        if (const auto id = pid_t(process.processId()); stalls && id > 0) {
            std::this_thread::sleep_for(delay / 2);
            kill(id, SIGSTOP);
            std::this_thread::sleep_for(std::chrono::milliseconds(510));
            kill(id, SIGCONT);
        }
        std::this_thread::sleep_for(delay);
        process.kill();
        process.waitForFinished(-1);
        return process.exitStatus() == QProcess::CrashExit;
    }

    /// No file of the process can grow beyond `bytes`, as if the disk were full.
    Answer runWithRoom(const QString& command, rlim_t bytes) const
    {
        QProcess process;
        process.setChildProcessModifier([bytes] {
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        start(process, command);
        return answerOf(process);
    }

    QByteArray contentsOf(const QString& name) const { return readFile(folder.filePath(name), 1 << 24); }

    const QString runFile = folder.filePath("pets.cambium");
    const QString savedSearch = search + "--run pets.cambium ";
    const QString resume = "resume pets.cambium --json ";
};

TEST_F(Survival, EveryResumeAfterAKillMatchesTheUnbrokenRun)
{
    constexpr std::array stages{Nothing, Plan, FirstCheckpoint, FirstCheckpoint, SecondCheckpoint};
    Random random(9);
    int resumes = 0;
    for (const Option<Method>& method : optionsOf<Method>()) {
        for (const Option<FitnessMode>& fitness : optionsOf<FitnessMode>()) {
            const QString command = savedSearch +
                                    "--generations 4 --folds 2 --repeats 2 --inner-evaluations 8 --method " +
                                    QString::fromUtf8(method.name) + " --fitness " + QString::fromUtf8(fitness.name);
            const auto began = std::chrono::steady_clock::now();
            const Ending unbroken = endingOf(command);
            const std::chrono::duration<double> whole = std::chrono::steady_clock::now() - began;

            for (std::size_t stage = 0; stage < stages.size(); ++stage) {
                SCOPED_TRACE(command.toStdString() + ", stage " + std::to_string(stage));
                // Short delays are the likelier, as they land in the saves and in the final fit.
                auto delay = whole * std::pow(random.uniform(), 2) / 2;
                bool stalls = stage == 3 && fitness.value == FitnessMode::Dynamic;
                for (Commits reached = stages[stage]; !killSearch(command, reached, delay, stalls); delay /= 4) {
                    stalls = false;
                    if (delay < std::chrono::microseconds(10))
                        reached = Plan;
                }
                // Killed before its plan was saved, a search can only start again, past whatever it left behind.
                const bool hasFile = QFile::exists(runFile);
                resumes += int(hasFile);
                expectSame(endingOf(hasFile ? resume : command), unbroken);
            }
        }
    }
    EXPECT_GE(resumes, 50);
    EXPECT_THAT(QDir(folder.path()).entryList(QDir::Files), testing::ElementsAre("pets.cambium", "pets.csv"));
}

TEST_F(Survival, TenGenerationsAndTenMoreAreTwentyWhateverBecomesOfTheTable)
{
    const Ending twenty = endingOf(savedSearch + "--generations 20");
    run(savedSearch + "--generations 10");
    write("pets.csv", "width,colour,kind\n1,red,cat\n2,red,dog\n");
    expectSame(endingOf(resume + "--generations 20"), twenty);
}

TEST_F(Survival, TheBestPresetEndsInTheSameVoteAfterAKillOrAnExtension)
{
    for (const char* options : {"--method tpot", "--method tpot --fitness static", "--method niaaml2"}) {
        SCOPED_TRACE(options);
        const QString command = QString("search pets.csv --json --run pets.cambium --population 5 --folds 3 "
                                        "--inner-evaluations 5 --fold-seconds 0.002 --generations %1 ") +
                                options;
        const Ending unbroken = endingOf(command.arg(3));
        run(command.arg(0));
        expectSame(endingOf(resume + "--generations 3"), unbroken);
        killSearch(command.arg(3), FirstCheckpoint, {}, false);
        expectSame(endingOf(resume), unbroken);
    }
}

TEST_F(Survival, ARivalIsRefusedAndCtrlCKeepsTheBestSoFar)
{
    QProcess process;
    startAndAwait(process, savedSearch + "--generations 1000000 --threads 1 --model pets.cambium-model",
                  FirstCheckpoint);
    QFile::link(runFile, folder.filePath("alias.cambium"));
    for (const QString& rival : {resume + "--generations 1", search + "--generations 1 --run alias.cambium"}) {
        const Answer answer = run(rival);
        EXPECT_EQ(answer.status, 1);
        EXPECT_THAT(answer.errors, HasSubstr("Another search is writing"));
    }

    const auto id = pid_t(process.processId());
    ASSERT_GT(id, 0);
    kill(id, SIGINT);
    const Answer interrupted = answerOf(process);
    EXPECT_EQ(interrupted.status, 0);
    const QJsonObject summary = interrupted.json();
    const QJsonObject counted = run(search + "--generations " + QString::number(summary["generations"].toInt())).json();
    for (const char* key : {"pipeline", "fitness", "test_score"})
        EXPECT_EQ(summary[key], counted[key]) << key;
    EXPECT_EQ(loadModel(folder.filePath("pets.cambium-model")).pipeline, summary["pipeline"].toString().toStdString());
    EXPECT_TRUE(loadRun(runFile).summary);
}

TEST_F(Survival, AFullDiskIsNamedAndTheResultIsStillDelivered)
{
    const QString command =
        savedSearch + "--generations 40 --template Transformer-GaussianNB --model pets.cambium-model";
    const Ending unbroken = endingOf(command);
    const auto wholeSize = rlim_t(QFileInfo(runFile).size());
    // Full from the start, and full on the way.
    for (const rlim_t room : {rlim_t(4000), wholeSize * 2 / 3}) {
        QFile::remove(folder.filePath("pets.cambium-model"));
        const Answer answer = runWithRoom(command, room);
        EXPECT_EQ(answer.status, 1);
        EXPECT_THAT(answer.errors, HasSubstr("disk is full"));
        EXPECT_EQ(untimed(answer), unbroken.summary);
        EXPECT_TRUE(contentsOf("pets.cambium-model") == unbroken.model);
        expectSame(endingOf(resume), unbroken);
    }
}

TEST_F(Survival, AFolderThatTakesNoRunIsNamedAndTheSearchGoesOn)
{
    const Answer answer = run(search + "--generations 2 --run nowhere/pets.cambium --model pets.cambium-model");
    EXPECT_EQ(answer.status, 1);
    EXPECT_THAT(answer.errors, testing::AllOf(HasSubstr("nowhere/pets.cambium"), HasSubstr("The search goes on")));
    EXPECT_EQ(answer.json()["generations"].toInt(), 2);
    EXPECT_EQ(run("predict pets.cambium-model pets.csv").status, 0);
}

TEST_F(Survival, NoFailedSaveDamagesTheFileThatItWouldReplace)
{
    run(savedSearch + "--generations 1 --model pets.cambium-model");
    write("old.out", "earlier work");
    const std::vector<std::pair<QString, QString>> saves{
        {search + "--generations 1 --model old.out", "old.out"},
        {"predict pets.cambium-model pets.csv --out old.out", "old.out"},
        {"export pets.cambium-model --to python --out old.out", "old.out"},
        {savedSearch + "--generations 2", "pets.cambium"},
        {resume + "--generations 2", "pets.cambium"}};
    for (const auto& [command, file] : saves) {
        SCOPED_TRACE(command.toStdString());
        const QByteArray before = contentsOf(file);
        const Answer answer = runWithRoom(command, 100);
        EXPECT_EQ(answer.status, 1);
        EXPECT_THAT(answer.errors, HasSubstr(file.toStdString()));
        EXPECT_TRUE(contentsOf(file) == before);
    }
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 4);
}

} // namespace
} // namespace cambium
