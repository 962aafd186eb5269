// SPDX-License-Identifier: GPL-3.0-only
#include "ui/shell/workspace.h"

#include "ui/widgets/dialogs.h"

#include <QTimer>

namespace cambium {

void Workspace::setDataset(std::shared_ptr<const Dataset> dataset, std::shared_ptr<const Dataset> testDataset)
{
    m_dataset = std::move(dataset);
    m_testDataset = std::move(testDataset);
    Q_EMIT datasetChanged();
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
    // The search may have ended while the question was open.
    if (isSearching()) {
        m_afterSearch = then;
        Q_EMIT stopRequested();
    } else {
        then();
    }
    return true;
}

} // namespace cambium
