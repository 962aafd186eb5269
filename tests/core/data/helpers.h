// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/table.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

namespace cambium {

Sheet sheetOf(const QByteArray& bytes, const ReadOptions& options = {});
Table tableOf(const QByteArray& bytes, const ReadOptions& options = {});
Dataset datasetOf(const QByteArray& bytes, const ReadOptions& options = {});

/// The names and then the rows, a line each, with bars between the cells.
std::string textOf(const Sheet& sheet);
/// A dataset's column, with -999 for a gap.
std::vector<float> valuesIn(const Dataset& dataset, Index column);
/// The messages of one kind, a line each.
std::string warningsOf(const Dataset& dataset, DataWarning::Kind kind);
/// The message of the Error that reading throws; empty if it throws none.
std::string refusalOf(const QByteArray& bytes, const ReadOptions& options = {});

/// A header and `rows` rows.
QByteArray makeCsv(const QByteArray& header, int rows, const std::function<QString(int)>& row);
/// A column `x` with these cells, between semicolons, beside a target.
QByteArray withTarget(const QStringList& cells);

/// Saves `bytes` in `folder`, and returns the path.
QString saveIn(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes);

} // namespace cambium
