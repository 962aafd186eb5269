// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/table.h"

namespace cambium {

/// What the user should know before a search on `dataset`, which was made from `table`. The gravest come first.
std::vector<DataWarning> checkDataset(const Table& table, const Dataset& dataset, const StopToken& stop);

/// The features that alone predict the target almost without fault, by their values or by their gaps.
std::vector<DataWarning> findLeaks(const Dataset& dataset, const StopToken& stop);

/// The messages of the leaks that the user has not resolved.
QStringList leakWarnings(const Dataset& dataset);

/// The rows, rising, that are not a copy of an earlier one in both features and class.
std::vector<Index> firstOfEachRow(const Dataset& dataset, const StopToken& stop);

DataWarning describeRowsWithoutTarget(qint64 count);
DataWarning describeUnseenClasses(const QStringList& classes);
/// `what` counts the cells, as in "3 values far outside the training range".
QString describeCells(const QString& column, const QString& what, const Sighting& cells);
QString describeUnreadable(const QString& column, const Sighting& cells);

/// One warning that lists the first repairs by line; nothing if there were none.
std::optional<DataWarning> describeRepairs(const Sheet& sheet);

} // namespace cambium
