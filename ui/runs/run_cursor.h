// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/runs/open_run.h"

namespace cambium {

/// The generation and the pipeline of a run that some views show. They all follow one cursor, so whatever is picked
/// or rewound in one is in all.
class RunCursor : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// May be null.
    const std::shared_ptr<OpenRun>& run() const { return m_run; }
    void setRun(std::shared_ptr<OpenRun> run);
    /// Empty if there is no run.
    const History& history() const;

    int generation() const { return m_generation.value_or(lastGeneration()); }
    /// While the run goes, the generation in progress. Afterwards the last finished one, which the result comes from.
    int lastGeneration() const;
    /// The last generation, or a later one, makes the cursor keep up with the run.
    void setGeneration(int generation);
    bool isRewound() const { return m_generation.has_value(); }

    /// The one that was picked if it is born by now, and else the best. 0 if there is none.
    PipelineId selected() const;
    /// 0 goes back to following the best.
    void select(PipelineId id);
    bool followsBest() const;

    /// Calls `refresh` soon after each change, but only while `view` is visible, and for one view at a time so that
    /// input never waits for them all.
    void watch(QWidget* view, const std::function<void()>& refresh);

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Watcher
    {
        QWidget* view = nullptr;
        std::function<void()> refresh;
        bool stale = true;
    };

    void announce();
    void refreshNext();

    std::shared_ptr<OpenRun> m_run;
    std::optional<int> m_generation;
    PipelineId m_picked = 0;
    std::vector<Watcher> m_watchers;
    std::size_t m_nextWatcher = 0;
    bool m_refreshing = false;
};

} // namespace cambium
