// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/job_runner.h"

#include "core/base/error.h"
#include "core/data/reading.h"
#include "core/data/wording.h"
#include "core/pipeline/notation.h"
#include "core/run/memory_budget.h"
#include "core/scoring/splits.h"

#include <QCryptographicHash>
#include <QFile>

namespace cambium {
namespace {

QString digestOfFile(const QString& path, const StopToken& stop)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read “%1”: %2.").arg(path, file.errorString()));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty(); throwIfStopped(stop))
        hash.addData(piece);
    return QString::fromLatin1(hash.result().toHex());
}

Dataset partOf(const Dataset& table, std::span<const Index> rows)
{
    return {table.name, table.schema, takeRows(table.cells, rows), table.targets.take(rows)};
}

/// Keeps what a run needs in order to go on past a budget.
class Continuation
{
public:
    RunObserver observer()
    {
        return {.onEvent = [this](const Event& event) { m_sinceCheckpoint.push_back(event); },
                .onCheckpoint =
                    [this](const std::string& state) {
                        std::ranges::move(std::exchange(m_sinceCheckpoint, {}), std::back_inserter(m_latest.events));
                        m_latest.state = state;
                    }};
    }

    /// Nothing if no generation has finished, and then the run starts again.
    std::optional<Checkpoint> resume()
    {
        m_sinceCheckpoint.clear();
        return m_latest.events.empty() ? std::nullopt : std::optional(m_latest);
    }

private:
    Checkpoint m_latest;
    std::vector<Event> m_sinceCheckpoint;
};

/// The run ends at each budget as any run would, and then resumes, so an early result costs the later ones no time.
std::vector<RunSummary> runThroughBudgets(const StudyPlan& study, RunPlan plan, const StopToken& stop)
{
    std::vector<RunSummary> summaries;
    Continuation continuation;
    for (int budget = 0; budget < study.budgetCount(); ++budget) {
        plan.settings = study.limitedTo(budget, plan.settings);
        const std::optional<Checkpoint> from = continuation.resume();
        const RunObserver observer = budget + 1 < study.budgetCount() ? continuation.observer() : RunObserver();
        RunControl control;
        const std::stop_callback onStop(stop, [&] { control.cancel(); });
        RunResult result = executeRun(plan, control, observer, from ? &*from : nullptr);
        // The baseline that stands in has no fitness, age or complexity to compare.
        if (result.summary.winner == 0)
            throw Error(result.shortfall);
        summaries.push_back(std::move(result.summary));
    }
    return summaries;
}

} // namespace

Dataset readStudyTable(StudyTable& table, const StopToken& stop)
{
    try {
        Dataset dataset = readDataset(table.path, table.reading, {stop});
        const QString digest = digestOfFile(table.path, stop);
        if (!table.sha256.isEmpty() && table.sha256 != digest)
            throw Error(Tr::tr("“%1” has changed since the study was planned. Restore it, or plan a new study.")
                            .arg(table.path));
        if (!dataset.targets.times.empty())
            throw Error(Tr::tr("Its rows are in time order, and a study would learn from later rows to predict earlier "
                               "ones. Leave the table out."));
        table.sha256 = digest;
        return dataset;
    } catch (const Error& error) {
        throw Error(Tr::tr("The table %1: %2").arg(inQuotes(table.name), error.message()));
    }
}

RunPlan planJob(const StudyPlan& plan, const StudyJob& job, const Dataset& table)
{
    // No seed depends on a table's or an arm's position, so adding one changes no other's results.
    const std::vector<Fold> halves =
        makeFolds(table.targets, 2, deriveSeed(deriveSeed(plan.seed, "halves"), job.round));
    if (halves.size() < 2)
        throw Error(Tr::tr("The rows cannot be split into halves. Use more rows or more groups."));
    RunSettings settings = plan.limitedTo(plan.budgetCount() - 1, plan.arms[job.arm].settings);
    settings.seed = deriveSeed(deriveSeed(plan.seed, settings.seed), 2 * job.round + job.half);
    const Dataset test = partOf(table, halves[job.half].validation);
    return planRun(std::make_shared<Dataset>(partOf(table, halves[job.half].training)), settings, &test);
}

JobRunner::JobRunner(StudyPlan plan, int searchesOnMachine) : m_plan(std::move(plan))
{
    // Left alone, each search would take as much as if it had the machine to itself.
    for (StudyArm& arm : m_plan.arms) {
        if (arm.settings.memoryMegabytes == 0)
            arm.settings.memoryMegabytes =
                std::max(1, int(allowedBytesOf(arm.settings) / (1 << 20) / searchesOnMachine));
    }
}

std::shared_ptr<const Dataset> JobRunner::tableAt(int position, const StopToken& stop)
{
    const std::scoped_lock lock(m_mutex);
    if (position != m_latestPosition) {
        StudyTable table = m_plan.tables[position];
        m_latestTable = std::make_shared<Dataset>(readStudyTable(table, stop));
        m_latestPosition = position;
    }
    return m_latestTable;
}

JobOutcome JobRunner::run(int number, const StopToken& stop)
{
    const StudyJob job = m_plan.jobAt(number);
    JobOutcome outcome{number};
    try {
        RunPlan plan;
        // Reading too keeps to the job's share, as other jobs are running against the clock.
        withThreadsOf(m_plan.arms[job.arm].settings, [&] {
            const std::shared_ptr<const Dataset> table = tableAt(job.table, stop);
            for (const DataWarning& warning : table->warnings)
                outcome.warnings << warning.message;
            plan = planJob(m_plan, job, *table);
        });
        outcome.population = *plan.settings.population;
        outcome.testRows = int(plan.testRows.size());
        std::vector<RunSummary> summaries = runThroughBudgets(m_plan, std::move(plan), stop);
        std::vector<int> complexities(summaries.size());
        std::ranges::transform(summaries, complexities.begin(), [](const RunSummary& summary) {
            return parsePipeline(summary.deliveredPipeline()).complexity();
        });
        outcome.summaries = std::move(summaries);
        outcome.complexities = std::move(complexities);
    } catch (const std::bad_alloc&) {
        outcome.error = Tr::tr("The computer ran out of memory.");
    } catch (const std::exception& error) {
        outcome.error = QString::fromUtf8(error.what());
    }
    throwIfStopped(stop);
    return outcome;
}

} // namespace cambium
