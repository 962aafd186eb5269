// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/dataset.h"
#include "ui/shell/page.h"

#include <functional>
#include <memory>

namespace cambium {

class OpenRun;

/// What the pages share. They know it, and not each other.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// Null until a table is ready for a search.
    const std::shared_ptr<const Dataset>& dataset() const { return m_dataset; }
    /// Rows to test on in place of a share of the table; usually null.
    const std::shared_ptr<const Dataset>& testDataset() const { return m_testDataset; }
    void setDataset(std::shared_ptr<const Dataset> dataset, std::shared_ptr<const Dataset> testDataset = {});

    /// The runs on this table, going or ended, oldest first. Opening another table drops those that have ended,
    /// unless their results are nowhere else.
    const std::vector<std::shared_ptr<OpenRun>>& runs() const { return m_runs; }
    void addRun(const std::shared_ptr<OpenRun>& run);

    /// Searches that are not among the runs say when they begin and end, and stop on stopRequested().
    void searchBegan();
    void searchEnded();
    bool isSearching() const { return m_searches > 0; }
    /// Calls `then` at once if no search is going. Otherwise it offers "Stop and keep", and calls `then` when the
    /// result is in. False if the user declined.
    bool afterSearchStops(QWidget* asker, const std::function<void()>& then);
    /// The same without asking.
    void stopSearchesAndThen(const std::function<void()>& then);

    void showPage(PageId page) { Q_EMIT pageRequested(page); }
    /// Opens a table, run, model or study on the page that it belongs to.
    void open(const QString& path) { Q_EMIT openRequested(path); }
    /// Opens the manual at a page such as "docs/data.md".
    void showHelp(const QString& page) { Q_EMIT helpRequested(page); }

Q_SIGNALS:
    void datasetChanged();
    /// A run was added or dropped, or has ended.
    void runsChanged();
    void stopRequested();
    void pageRequested(cambium::PageId page);
    void openRequested(const QString& path);
    /// Recent files were forgotten, or runs deleted.
    void recentsDropped();
    void helpRequested(const QString& page);
    /// Asks the Search page to go on with the run in this file.
    void carryOnRequested(const QString& path);
    /// A check on the table suggested this metric, and the user agreed.
    void metricRequested(const QString& name);
    /// Asks the Data page to resolve one of the dataset's warnings.
    void remedyRequested(const cambium::Remedy& remedy);

private:
    std::shared_ptr<const Dataset> m_dataset;
    std::shared_ptr<const Dataset> m_testDataset;
    std::vector<std::shared_ptr<OpenRun>> m_runs;
    int m_searches = 0;
    std::function<void()> m_afterSearch;
};

} // namespace cambium
