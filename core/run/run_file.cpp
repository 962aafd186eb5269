// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/run_file.h"

#include "core/base/error.h"
#include "core/pipeline/notation.h"
#include "core/run/run_database.h"
#include "core/run/run_records.h"

#include <QCborArray>
#include <QCborMap>
#include <QFile>
#include <QLockFile>
#include <QScopeGuard>
#include <QVariant>

#include <filesystem>
#include <mutex>
#include <unordered_map>

namespace cambium {
namespace {

/// Only the names of a table's columns and classes, with none of its values.
QCborMap outlineOf(const Dataset& dataset)
{
    QCborArray features;
    for (const Feature& feature : dataset.schema.features)
        features.append(feature.name);
    return {{"name", dataset.name},
            {"features", features},
            {"target", dataset.schema.target},
            {"classes", QCborArray::fromStringList(dataset.schema.classes)}};
}

Dataset datasetFromOutline(const QCborValue& outline)
{
    Dataset dataset{.name = outline["name"].toString()};
    for (const QString& name : outline["features"].toVariant().toStringList())
        dataset.schema.features.push_back({name});
    dataset.schema.target = outline["target"].toString();
    dataset.schema.classes = outline["classes"].toVariant().toStringList();
    dataset.targets.classCount = Index(dataset.schema.classes.size());
    requireWellFormed(dataset.targets.classCount > 1);
    return dataset;
}

/// Views and the driver trust their events, so a file's must tell a story that a run could have told.
class LogChecker
{
public:
    explicit LogChecker(Index features) : m_features(features) {}

    void operator()(const Born& birth)
    {
        const int nodes = int(parsePipeline(birth.pipeline).nodes().size());
        requireWellFormed(birth.id == ++m_lastId && birth.generation == m_generation && birth.changedNode >= -1 &&
                          birth.changedNode < nodes && birth.complexity > 0 && birth.complexity < nodes &&
                          birth.variation >= Variation::Drawn && birth.variation <= Variation::Nudge);
        for (const PipelineId parent : birth.parents)
            requireWellFormed(parent > 0 && parent < birth.id);
        m_living[birth.id] = {std::size_t(nodes)};
    }

    void operator()(const Scored& scoring)
    {
        Life& life = m_living.at(scoring.id);
        life.isScored = true;
        requireWellFormed(scoring.generation == m_generation && scoring.columns.size() == life.nodes &&
                          scoring.keptFeatures.size() == life.nodes);
        for (const std::vector<Index>& kept : scoring.keptFeatures)
            requireWellFormed(
                std::ranges::all_of(kept, [&](Index feature) { return feature >= -1 && feature < m_features; }));
    }

    void operator()(const Died& death)
    {
        requireWellFormed(death.generation == m_generation && m_living.erase(death.id) == 1 &&
                          death.cause >= DeathCause::Outcompeted && death.cause <= DeathCause::Outrun);
    }

    void operator()(const SwarmMoved& move) const { requireWellFormed(move.generation == m_generation); }

    void operator()(const GenerationFinished& finished)
    {
        requireWellFormed(finished.generation == m_generation++ &&
                          finished.best == (finished.front.empty() ? 0 : finished.front.back()));
        for (const PipelineId id : finished.front)
            requireWellFormed(m_living.at(id).isScored);
    }

    void operator()(const RunSummary& summary) const
    {
        parsePipeline(summary.pipeline);
        if (!summary.ensemble.empty())
            parsePipeline(summary.ensemble);
        requireWellFormed(summary.winner >= 0 && summary.winner <= m_lastId);
    }

private:
    struct Life
    {
        std::size_t nodes = 0;
        bool isScored = false;
    };

    Index m_features;
    int m_generation = 0;
    PipelineId m_lastId = 0;
    std::unordered_map<PipelineId, Life> m_living;
};

void checkConsistent(const StoredRun& run)
{
    const RunPlan& plan = run.plan;
    for (const auto* rows : {&plan.trainingRows, &plan.searchRows, &plan.monitoringRows, &plan.testRows}) {
        const auto isInTable = [&](Index row) { return row >= 0 && row < plan.dataset->cells.rows(); };
        requireWellFormed(!run.hasData || std::ranges::all_of(*rows, isInTable));
    }
    requireWellFormed(!plan.trainingRows.empty() && !plan.searchRows.empty() &&
                      run.checkpointEvents <= run.events.size());
    requireWellFormed(!run.model || run.model->schema == plan.dataset->schema);
    LogChecker checker(Index(plan.dataset->schema.features.size()));
    for (const Event& event : run.events)
        std::visit(checker, event);
    if (run.summary)
        checker(*run.summary);
}

StoredRun readParts(RunDatabase& database)
{
    StoredRun run{planFromCbor(database.part("plan"))};
    const QCborValue table = database.part("table");
    run.hasData = !table.isUndefined();
    run.plan.dataset = std::make_shared<Dataset>(run.hasData ? datasetFromCbor(table.toMap())
                                                             : datasetFromOutline(database.part("outline")));
    database.readLog([&](const QCborValue& events) { appendEventsFromCbor(events, run.events); });
    if (const QCborValue summary = database.part("summary"); !summary.isUndefined())
        run.summary = summaryFromCbor(summary);
    if (const QCborValue model = database.part("model"); !model.isUndefined())
        run.model = modelFromBytes(model.toByteArray(), {});
    const QCborValue checkpoint = database.part("checkpoint");
    run.checkpointState = checkpoint["state"].toByteArray().toStdString();
    run.checkpointEvents = checkpoint["events"].toInteger();
    return run;
}

void writeCheckpoint(RunDatabase& database, const std::string& state, std::size_t events)
{
    database.setPart("checkpoint", QCborMap{{"state", QByteArray::fromStdString(state)}, {"events", qint64(events)}});
}

void writeParts(RunDatabase& database, const StoredRun& run, bool withData)
{
    RunPlan plan = run.plan;
    if (!withData)
        plan.testPath.clear();
    database.setPart("plan", planToCbor(plan));
    if (withData)
        database.setPart("table", toCbor(*plan.dataset));
    else
        database.setPart("outline", outlineOf(*plan.dataset));
    constexpr std::size_t eventsPerEntry = 10'000;
    for (std::size_t first = 0; first < run.events.size(); first += eventsPerEntry)
        database.appendToLog(
            eventsToCbor(std::span(run.events).subspan(first, std::min(eventsPerEntry, run.events.size() - first))));
    writeCheckpoint(database, run.checkpointState, run.checkpointEvents);
    if (run.summary)
        database.setPart("summary", summaryToCbor(*run.summary));
    if (run.model && withData)
        database.setPart("model", modelToBytes(*run.model));
}

/// Held by whoever writes the file. The lock of a process that died is taken over.
std::unique_ptr<QLockFile> lockForWriting(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    if (lock->tryLock())
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        throw Error(Tr::tr("Another search is writing “%1”. Wait for it to end, or choose another name.").arg(path));
    throw Error(Tr::tr("Cannot save “%1”: its folder is missing, full or write-protected. Choose another.").arg(path));
}

/// Builds the file beside its place, and then swaps it in.
void replaceRunFile(const StoredRun& run, const QString& path, bool withData)
{
    const QString draft = path + ".part";
    QFile::remove(draft);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(draft); });
    {
        RunDatabase database = RunDatabase::create(draft, path);
        database.transaction([&] { writeParts(database, run, withData); });
    }
    // SQLite would play the old file's unfinished journal back into the new one.
    QFile::remove(path + "-journal");
    std::error_code problem;
    std::filesystem::rename(draft.toStdU16String(), path.toStdU16String(), problem);
    if (problem)
        throw Error(
            Tr::tr("Cannot save “%1”: %2. Choose another folder or name.").arg(path, problem.message().c_str()));
}

} // namespace

std::optional<Checkpoint> StoredRun::checkpoint() const
{
    if (checkpointState.empty())
        return std::nullopt;
    return Checkpoint{{events.begin(), events.begin() + std::ptrdiff_t(checkpointEvents)}, checkpointState};
}

StoredRun loadRun(const QString& path)
{
    RunDatabase database = RunDatabase::open(path);
    StoredRun run;
    try {
        database.transaction([&] { run = readParts(database); });
        checkConsistent(run);
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        database.failAsDamaged();
    }
    return run;
}

void saveRun(const StoredRun& run, const QString& path, bool withData)
{
    const auto lock = lockForWriting(path);
    replaceRunFile(run, path, withData && run.hasData);
}

struct RunWriter::Private
{
    /// Writes the waiting events and whatever `more` adds, all or nothing.
    void commit(const std::function<void()>& more)
    {
        try {
            if (database) {
                database->transaction([&] {
                    database->appendToLog(eventsToCbor(waiting));
                    more();
                });
            }
        } catch (const Error& error) {
            const std::scoped_lock guard(mutex);
            problem = error.message();
            database.reset();
        }
        waiting.clear();
    }

    std::unique_ptr<QLockFile> lock;
    std::optional<RunDatabase> database;
    std::vector<Event> waiting;
    std::size_t eventCount = 0;
    mutable std::mutex mutex;
    QString problem;
};

RunWriter::RunWriter(const QString& path, const RunPlan& plan, const Checkpoint* from)
    : m_private(std::make_unique<Private>())
{
    StoredRun run{plan};
    if (from) {
        run.events = from->events;
        run.checkpointState = from->state;
        m_private->eventCount = run.checkpointEvents = from->events.size();
    }
    m_private->lock = lockForWriting(path);
    replaceRunFile(run, path, true);
    m_private->database = RunDatabase::open(path);
}

RunWriter::~RunWriter()
{
    // A run that failed or was cancelled can still be replayed.
    if (!m_private->waiting.empty())
        m_private->commit([] {});
}

RunObserver RunWriter::recording(RunObserver next)
{
    next.onEvent = [own = m_private.get(), passOn = next.onEvent](const Event& event) {
        own->waiting.push_back(event);
        ++own->eventCount;
        if (passOn)
            passOn(event);
    };
    next.onCheckpoint = [own = m_private.get()](const std::string& state) {
        own->commit([&] { writeCheckpoint(*own->database, state, own->eventCount); });
    };
    return next;
}

void RunWriter::finish(const RunResult& result)
{
    m_private->commit([&] {
        m_private->database->setPart("summary", summaryToCbor(result.summary));
        m_private->database->setPart("model", modelToBytes(result.model));
    });
}

QString RunWriter::problem() const
{
    const std::scoped_lock guard(m_private->mutex);
    return m_private->problem;
}

} // namespace cambium
