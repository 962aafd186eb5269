// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The `.cambium` file; docs/formats.md describes it.

#include "core/run/run.h"

namespace cambium {

/// All that a run file holds.
struct StoredRun
{
    /// Without data, its dataset has the names of the columns and classes, and no rows.
    RunPlan plan;
    bool hasData = true;
    std::vector<Event> events;
    /// Missing if the run never ended. The model is also missing without data, as a model can hold rows.
    std::optional<RunSummary> summary;
    std::optional<Model> model;
    /// The search's state after the first `checkpointEvents` events; empty if none was saved.
    std::string checkpointState;
    std::size_t checkpointEvents = 0;

    std::optional<Checkpoint> checkpoint() const;
};

/// Throws Error if the file is not a run, is damaged, or is from a newer version.
StoredRun loadRun(const QString& path);
/// The same, but each event goes to the sink that `sinkFor` gives and is not kept, so a long run needs no more memory.
/// Other threads call the sink, one at a time. The result has no checkpoint.
StoredRun streamRun(const QString& path, const std::function<EventSink(const RunPlan&)>& sinkFor);

/// Saves atomically, leaving the table and the model out unless `withData`. Throws Error.
void saveRun(const StoredRun& run, const QString& path, bool withData);

/// Saves a run as it goes. After a crash the file holds everything up to the last checkpoint.
class RunWriter
{
public:
    /// Replaces `path` atomically with the plan, and with `from` if the run is resumed. Throws Error if another
    /// process is writing there. Any other failure is a problem().
    RunWriter(const QString& path, const RunPlan& plan, const Checkpoint* from = nullptr);
    ~RunWriter();

    /// An observer for executeRun that saves what it sees, and passes the events and the final fit on to `next`.
    RunObserver recording(RunObserver next);
    void finish(const RunResult& result);

    /// Why saving stopped, such as a full disk; empty if it has not. Such a failure never ends the search.
    QString problem() const;

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace cambium
