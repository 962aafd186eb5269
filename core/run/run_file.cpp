// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/run_file.h"

#include "core/base/error.h"
#include "core/run/run_checks.h"
#include "core/run/run_database.h"
#include "core/run/run_records.h"
#include "core/run/write_lock.h"

#include <QCborArray>
#include <QCborMap>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QVariant>

#include <filesystem>
#include <future>
#include <mutex>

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

/// All but the events.
StoredRun readParts(RunDatabase& database)
{
    StoredRun run{planFromCbor(database.part("plan"))};
    const QCborValue table = database.part("table");
    run.hasData = !table.isUndefined();
    run.plan.dataset = std::make_shared<Dataset>(run.hasData ? datasetFromCbor(table.toMap())
                                                             : datasetFromOutline(database.part("outline")));
    if (const QCborValue summary = database.part("summary"); !summary.isUndefined())
        run.summary = summaryFromCbor(summary);
    if (const QCborValue model = database.part("model"); !model.isUndefined())
        run.model = modelFromBytes(model.toByteArray(), {});
    const QCborValue checkpoint = database.part("checkpoint");
    run.checkpointState = checkpoint["state"].toByteArray().toStdString();
    run.checkpointEvents = checkpoint["events"].toInteger();
    return run;
}

/// Reads the parts and has `readEvents` read the log, both from one state of the file, and then calls `check`.
StoredRun readRun(const QString& path, const std::function<void(RunDatabase&, StoredRun&)>& readEvents,
                  const std::function<void(const StoredRun&)>& check)
{
    RunDatabase database = RunDatabase::open(path);
    StoredRun run;
    try {
        database.transaction([&] {
            database.verify();
            run = readParts(database);
            readEvents(database, run);
        });
        check(run);
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        database.failAsDamaged();
    }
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

/// Plays back the journal of a writer that crashed, which SQLite would otherwise apply to the file's replacement.
void settleJournal(const QString& path)
{
    try {
        if (QFile::exists(path + "-journal"))
            RunDatabase::open(path);
    } catch (const Error&) {
        // No run is there, so the journal protects nothing.
    }
    QFile::remove(path + "-journal");
}

/// Builds the file beside its place, and then swaps it in.
void replaceRunFile(const StoredRun& run, const QString& path, bool withData)
{
    const QFileInfo old(path);
    if (old.exists() && !(old.isFile() && old.isWritable()))
        throw Error(Tr::tr("Cannot save “%1”: it is write-protected or not a file. Choose another name.").arg(path));
    const QString draft = path + ".part";
    QFile::remove(draft);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(draft); });
    {
        RunDatabase database = RunDatabase::create(draft, path);
        // A run holds its table, so one that was kept private stays so.
        if (old.exists())
            QFile::setPermissions(draft, old.permissions());
        database.transaction([&] { writeParts(database, run, withData); });
    }
    settleJournal(path);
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
    const auto readEvents = [](RunDatabase& database, StoredRun& run) {
        database.readLog([&](const QCborValue& entry) { appendEventsFromCbor(entry, run.events); });
    };
    // Checked afterwards, as a search that is writing the file waits while it is read.
    return readRun(path, readEvents, [](const StoredRun& run) { checkConsistent(run); });
}

StoredRun streamRun(const QString& path, const std::function<EventSink(const RunPlan&)>& sinkFor)
{
    const auto readEvents = [&](RunDatabase& database, StoredRun& run) {
        const EventSink sink = sinkFor(run.plan);
        checkConsistent(run, [&](const EventSink& check) {
            // The sink takes one entry while the next is read.
            std::future<void> sinking = std::async(std::launch::deferred, [] {});
            database.readLog([&](const QCborValue& entry) {
                std::vector<Event> events;
                appendEventsFromCbor(entry, events);
                std::ranges::for_each(events, check);
                sinking.get();
                sinking = std::async(std::launch::async,
                                     [&sink, events = std::move(events)] { std::ranges::for_each(events, sink); });
            });
            sinking.get();
        });
        run.checkpointState.clear();
        run.checkpointEvents = 0;
    };
    return readRun(path, readEvents, [](const StoredRun&) {});
}

void saveRun(const StoredRun& run, const QString& path, bool withData)
{
    const WriteLock lock(path);
    replaceRunFile(run, lock.lockedFile(), withData && run.hasData);
}

struct RunWriter::Private
{
    explicit Private(const QString& path) : lock(path) {}

    /// Ends the saving, and leaves the file as the last success did.
    void giveUp(const Error& error)
    {
        const std::scoped_lock guard(mutex);
        problem = error.message();
        database.reset();
    }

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
            giveUp(error);
        }
        waiting.clear();
    }

    WriteLock lock;
    std::optional<RunDatabase> database;
    std::vector<Event> waiting;
    std::size_t eventCount = 0;
    mutable std::mutex mutex;
    QString problem;
};

RunWriter::RunWriter(const QString& path, const RunPlan& plan, const Checkpoint* from)
    : m_private(std::make_unique<Private>(path))
{
    StoredRun run{plan};
    if (from) {
        run.events = from->events;
        run.checkpointState = from->state;
        m_private->eventCount = run.checkpointEvents = from->events.size();
    }
    try {
        const QString& file = m_private->lock.lockedFile();
        replaceRunFile(run, file, true);
        m_private->database = RunDatabase::open(file);
    } catch (const Error& error) {
        m_private->giveUp(error);
    }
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
