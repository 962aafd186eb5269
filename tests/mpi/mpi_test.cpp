// SPDX-License-Identifier: GPL-3.0-only
// Runs the real programs, with three ranks on this machine.

#include "core/base/files.h"
#include "core/study/study_folder.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

namespace cambium {
namespace {

class Cluster : public testing::Test
{
protected:
    Cluster()
    {
        QFile::setPermissions(scratch.path(), QFile::Permissions(0x7777));
        QFile::copy(CAMBIUM_MPI, at("cambium-mpi"));
        for (const QString name : {"iris.csv", "wine.csv"})
            QFile::copy(CAMBIUM_SOURCE_DIR "/resources/samples/" + name, at(name));
        saveFile(at("plan.json"),
                 R"({"tables": ["iris.csv", "wine.csv"], "seed": 1, "budgets": {"generations": [2, 15]},
            "options": {"preset": "light", "population": 8}, "arms": {"static": {"fitness": "static"}, "dynamic": {}}})");
    }

    QString at(const QString& name) const { return scratch.filePath(name); }
    QByteArray read(const QString& name) const { return readFile(at(name), 1 << 20); }
    QStringList savedJobs() const { return QDir(at("ranks/jobs")).entryList({"*.job"}); }

    /// Each rank notes its process id in the file `pids`.
    void startRanks(const QString& plan)
    {
        // Open MPI is not to be run by root, so in a container the ranks run as nobody, from a copy of the program.
        mpirun.setChildProcessModifier([] {
            constexpr uid_t nobody = 65534;
            if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0))
                _exit(1);
        });
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", scratch.path());
        environment.insert("TMPDIR", scratch.path());
        // Open MPI leaves its own memory to the end of the process.
        environment.insert("ASAN_OPTIONS", "detect_leaks=0");
        mpirun.setProcessEnvironment(environment);
        mpirun.setWorkingDirectory(scratch.path());
        mpirun.setProcessChannelMode(QProcess::MergedChannels);
        const QString thisMachineOnly = "--host localhost:3 --bind-to none --mca plm isolated --mca pml ob1 "
                                        "--mca btl self,vader --mca oob_tcp_if_include lo";
        mpirun.start(CAMBIUM_MPIRUN, thisMachineOnly.split(' ')
                                         << "-n"
                                         << "3"
                                         << "sh"
                                         << "-c"
                                         << "echo $$ >> pids; exec ./cambium-mpi " + plan + " --out ranks");
    }

    int statusOfRanks() { return mpirun.waitForFinished(300'000) ? mpirun.exitCode() : -1; }

    /// All but the seconds, which are the only figure that the machine decides.
    std::vector<JobOutcome> outcomesIn(const QString& name) const
    {
        StudyResults results = StudyFolder::open(at(name)).results();
        EXPECT_EQ(results.finishedCount(), 40);
        std::vector<JobOutcome> outcomes;
        for (std::optional<JobOutcome>& outcome : results.outcomes) {
            for (RunSummary& summary : outcome.value().summaries)
                summary.seconds = 0;
            outcomes.push_back(*outcome);
        }
        return outcomes;
    }

    QTemporaryDir scratch;
    QProcess mpirun;
};

TEST_F(Cluster, ThreeRanksMatchOneProcessThroughAKillAndARestart)
{
    QProcess alone;
    alone.start(CAMBIUM_CLI, {"study", at("plan.json"), "--out", at("alone")});
    ASSERT_TRUE(alone.waitForFinished(-1) && alone.exitCode() == 0) << alone.readAllStandardError().data();
    EXPECT_THAT(alone.readAllStandardOutput().data(), testing::HasSubstr("against static, after 15 generations"));

    startRanks("plan.json");
    while (savedJobs().size() < 3)
        ASSERT_FALSE(mpirun.waitForFinished(1) || mpirun.state() == QProcess::NotRunning) << mpirun.readAll().data();
    for (const QByteArray& pid : read("pids").trimmed().split('\n')) {
        ASSERT_GT(pid.toInt(), 1);
        kill(pid.toInt(), SIGKILL);
    }
    EXPECT_NE(statusOfRanks(), 0);
    QMap<QString, QByteArray> beforeRestart;
    for (const QString& job : savedJobs())
        beforeRestart[job] = read("ranks/jobs/" + job);
    ASSERT_LT(beforeRestart.size(), 40);

    startRanks("plan.json");
    ASSERT_EQ(statusOfRanks(), 0) << mpirun.readAll().data();
    // A job's file holds its seconds, so one that ran again would differ.
    for (auto job = beforeRestart.begin(); job != beforeRestart.end(); ++job)
        EXPECT_EQ(read("ranks/jobs/" + job.key()), job.value());
    EXPECT_EQ(outcomesIn("ranks"), outcomesIn("alone"));
    const auto firstTest = [&](const QString& folder) { return read(folder + "/tests.csv").split('\n').value(1); };
    EXPECT_TRUE(firstTest("ranks").startsWith("dynamic,test_score,2,"));
    EXPECT_EQ(firstTest("ranks"), firstTest("alone"));
}

TEST_F(Cluster, ABadPlanEndsEveryRankWithOneMessage)
{
    saveFile(at("cut.json"), read("plan.json").left(50));
    startRanks("cut.json");
    EXPECT_EQ(statusOfRanks(), 1);
    EXPECT_EQ(mpirun.readAll().count("cut short"), 1);
}

} // namespace
} // namespace cambium
