// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"
#include "core/base/targets.h"

#include <QString>
#include <QStringList>

#include <vector>

class QCborMap;

namespace cambium {

enum class ColumnType { Numeric, Categorical, Date, Text };

/// A column that a model reads.
struct Feature
{
    QString name;
    ColumnType type = ColumnType::Numeric;
    /// A categorical column's values, sorted. A cell holds its position here.
    QStringList levels;

    bool operator==(const Feature&) const = default;
};

/// What a model must remember of its table in order to read new rows in the same way.
struct Schema
{
    std::vector<Feature> features;
    QString target;
    /// Sorted; a Label is a position here.
    QStringList classes;
    /// With two classes, the one that precision, recall, curves and thresholds refer to.
    Label classOfInterest = 0;

    bool operator==(const Schema&) const = default;
};

/// A table reduced to what learning needs. It is frozen: runs share it between threads.
struct Dataset
{
    /// The file's name, for display.
    QString name;
    Schema schema;
    /// A column per feature: the number, the level's position or the days since 1970, with NaN for a gap.
    Matrix cells;
    Targets targets;
};

/// How model and run files store these. The readers throw Error unless all is consistent.
QCborMap toCbor(const Schema& schema);
Schema schemaFromCbor(const QCborMap& map);
QCborMap toCbor(const Dataset& dataset);
Dataset datasetFromCbor(const QCborMap& map);

} // namespace cambium
