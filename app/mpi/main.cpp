// SPDX-License-Identifier: GPL-3.0-only
// Runs a study under MPI. Rank 0 keeps the folder and hands out jobs; every rank, that one too, runs one at a time.
// Each other rank is sent the plan, then job numbers, which it answers with outcomes, and last an empty message.

#include "app/cli/console.h"
#include "app/cli/study_console.h"
#include "core/base/error.h"
#include "core/base/translation.h"

#include <QCommandLineParser>
#include <mpi.h>

#include <mutex>
#include <thread>

using namespace cambium;

namespace {

/// Rank 0 has a thread for each rank, and they take turns to call MPI.
std::mutex turnAtMpi;

void sendTo(int rank, const QByteArray& bytes)
{
    const std::scoped_lock lock(turnAtMpi);
    MPI_Send(bytes.constData(), int(bytes.size()), MPI_BYTE, rank, 0, MPI_COMM_WORLD);
}

/// Sleeps between looks, because a blocking receive spins and would take a core from a search.
QByteArray receiveFrom(int rank)
{
    using namespace std::chrono_literals;
    for (auto pause = 1ms;; pause = std::min(2 * pause, 50ms)) {
        std::this_thread::sleep_for(pause);
        const std::scoped_lock lock(turnAtMpi);
        int hasArrived = 0;
        MPI_Status status;
        MPI_Iprobe(rank, 0, MPI_COMM_WORLD, &hasArrived, &status);
        if (hasArrived != 0) {
            int size = 0;
            MPI_Get_count(&status, MPI_BYTE, &size);
            QByteArray bytes(size, 0);
            MPI_Recv(bytes.data(), size, MPI_BYTE, rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            return bytes;
        }
    }
}

/// Every rank must call this.
int countRanksOnMachine()
{
    MPI_Comm machine = MPI_COMM_NULL;
    int count = 0;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &count);
    MPI_Comm_free(&machine);
    return count;
}

std::vector<StudyWorker> workersOnRanks(const StudyPlan& plan, int ranks, int ranksOnMachine)
{
    const QByteArray text = studyPlanToText(plan);
    std::vector<StudyWorker> workers{localWorker(plan, ranksOnMachine)};
    for (int rank = 1; rank < ranks; ++rank) {
        sendTo(rank, text);
        workers.emplace_back([rank](int number, const StopToken& /*stop*/) {
            sendTo(rank, QByteArray::number(number));
            return outcomeFromBytes(receiveFrom(rank))
                .value_or(JobOutcome{.number = number, .error = Tr::tr("Rank %1 sent a damaged result.").arg(rank)});
        });
    }
    return workers;
}

/// Gives the exit status.
int lead(int ranks, int ranksOnMachine)
{
    QCommandLineParser parser;
    parser.addOptions(
        {QCommandLineOption("out", {}, "FOLDER"), QCommandLineOption("help"), QCommandLineOption("version")});
    const bool parsed = parser.parse(QCoreApplication::arguments());
    const QString usage =
        Tr::tr("Runs a study on many machines.\nUsage: mpirun -n RANKS cambium-mpi PLAN --out FOLDER");
    if (parser.isSet("help") || parser.isSet("version")) {
        printResult(parser.isSet("help") ? usage : CAMBIUM_VERSION);
        return 0;
    }
    if (!parsed || parser.positionalArguments().size() != 1 || !parser.isSet("out")) {
        printNote(usage);
        return 2;
    }
    runStudyOnConsole(parser.positionalArguments().first(), parser.value("out"),
                      [=](const StudyPlan& plan) { return workersOnRanks(plan, ranks, ranksOnMachine); });
    return 0;
}

void follow(int ranksOnMachine)
{
    const QByteArray text = receiveFrom(0);
    if (text.isEmpty())
        return;
    const StudyWorker worker = localWorker(studyPlanFromText(text, {}), ranksOnMachine);
    for (QByteArray number; !(number = receiveFrom(0)).isEmpty();)
        sendTo(0, outcomeToBytes(worker(number.toInt(), {})));
}

} // namespace

int main(int argc, char** argv)
{
    int threading = 0;
    int rank = 0;
    int ranks = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    const int ranksOnMachine = countRanksOnMachine();
    const QCoreApplication application(argc, argv);
    speak(preferredLanguage());
    int status = 0;
    try {
        if (threading < MPI_THREAD_SERIALIZED)
            throw Error(Tr::tr("This MPI was built without threads. Use one that has them."));
        if (rank == 0)
            status = lead(ranks, ranksOnMachine);
        else
            follow(ranksOnMachine);
    } catch (const std::exception& error) {
        printNote(QString::fromUtf8(error.what()));
        status = 1;
        // Rank 0 would wait for this one's answer for ever.
        if (rank != 0)
            MPI_Abort(MPI_COMM_WORLD, status);
    }
    for (int other = 1; rank == 0 && other < ranks; ++other)
        sendTo(other, {});
    MPI_Finalize();
    return status;
}
