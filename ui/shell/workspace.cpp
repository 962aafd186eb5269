// SPDX-License-Identifier: GPL-3.0-only
#include "ui/shell/workspace.h"

#include "ui/runs/open_run.h"
#include "ui/widgets/dialogs.h"

#include <QTimer>

namespace cambium {

void Workspace::setDataset(std::shared_ptr<const Dataset> dataset, std::shared_ptr<const Dataset> testDataset)
{
    m_dataset = std::move(dataset);
    m_testDataset = std::move(testDataset);
    const auto isStale = [this](const std::shared_ptr<OpenRun>& run) {
        const Dataset& table = *run->plan().dataset;
        return !run->isGoing() && !run->isAtRisk() &&
               (!m_dataset || table.name != m_dataset->name || table.path != m_dataset->path);
    };
    const bool dropped = std::erase_if(m_runs, isStale) > 0;
    Q_EMIT datasetChanged();
    if (dropped)
        Q_EMIT runsChanged();
}

void Workspace::addRun(const std::shared_ptr<OpenRun>& run)
{
    std::erase_if(m_runs, [&](const auto& other) {
        return !other->isGoing() && !other->isAtRisk() && other->path() == run->path();
    });
    m_runs.push_back(run);
    if (run->isGoing()) {
        searchBegan();
        connect(this, &Workspace::stopRequested, run.get(), &OpenRun::stop);
        connect(run.get(), &OpenRun::ended, this, &Workspace::searchEnded);
        connect(run.get(), &OpenRun::ended, this, &Workspace::runsChanged);
    }
    Q_EMIT runsChanged();
}

void Workspace::searchBegan()
{
    ++m_searches;
}

void Workspace::searchEnded()
{
    // Deferred, so that everyone hears of the result before the table is replaced.
    if (--m_searches == 0 && m_afterSearch)
        QTimer::singleShot(0, this, std::exchange(m_afterSearch, {}));
}

bool Workspace::afterSearchStops(QWidget* asker, const std::function<void()>& then)
{
    if (isSearching() &&
        !confirm(asker, tr("A search is running"), tr("Stop it and keep the best pipeline that it has found so far?"),
                 tr("Stop and keep")))
        return false;
    stopSearchesAndThen(then);
    return true;
}

void Workspace::stopSearchesAndThen(const std::function<void()>& then)
{
    // The search may have ended while a question was open.
    if (isSearching()) {
        m_afterSearch = then;
        Q_EMIT stopRequested();
    } else {
        then();
    }
}

} // namespace cambium
