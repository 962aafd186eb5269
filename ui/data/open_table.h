// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/table.h"
#include "ui/widgets/job.h"

namespace cambium {

/// All that the user has chosen on the Data page. The rest follows from it.
struct TableRequest
{
    Source source;
    ReadOptions options;
    QString testPath;
};

/// A column's values in a few bins, each split by class. Classes past the last colour share it.
struct Distribution
{
    static constexpr int colours = 7;

    std::vector<std::array<Index, colours>> bins;
    /// Its range or its number of values.
    QString summary;
};

/// A request, carried out as far as it would go.
struct OpenTable
{
    TableRequest request;
    /// Null, like those below it, if a problem came first.
    std::shared_ptr<const Sheet> sheet;
    std::shared_ptr<const Table> table;
    std::shared_ptr<const Dataset> dataset;
    std::shared_ptr<const Dataset> test;
    /// One for each column, if there is a table.
    std::vector<Distribution> distributions;
    std::optional<DataWarning> problem;
};

/// Slow. Reads the file only if `sheet` is null.
OpenTable openTable(const TableRequest& request, std::shared_ptr<const Sheet> sheet, const JobContext& context);

/// True if both options cut a file into the same cells.
bool giveSameSheet(const ReadOptions& a, const ReadOptions& b);

/// Runs `work`, and returns the Error that it may throw together with any remedies.
std::optional<DataWarning> problemOf(const std::function<void()>& work);

} // namespace cambium
