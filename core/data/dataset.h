// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"
#include "core/base/targets.h"
#include "core/data/read_options.h"

#include <vector>

class QCborMap;

namespace cambium {

/// A column that a model reads.
struct Feature
{
    QString name;
    ColumnType type = ColumnType::Numeric;
    /// A categorical column's values, sorted (by value, if all are numbers). A cell holds its position here.
    QStringList levels;
    /// How the training table wrote it, which settles a new file that could be read either way.
    DecimalMark decimal = DecimalMark::Unknown;
    DateOrder dateOrder = DateOrder::Unknown;
    /// What the training table held, so that new rows that are unlike it can be reported. No model learns from these.
    float lowest = 0;
    float highest = 0;
    float gapShare = 0;

    bool operator==(const Feature&) const = default;
};

/// What a model must remember of its table in order to read new rows in the same way.
struct Schema
{
    std::vector<Feature> features;
    QString target;
    /// Sorted like levels, and then any that only a test table has. A Label is a position here.
    QStringList classes;
    /// With two classes, the one that precision, recall, curves and thresholds refer to.
    Label classOfInterest = 0;
    /// As in ReadOptions.
    QStringList gaps;
    QStringList notGaps;

    bool operator==(const Schema&) const = default;
};

/// One way to resolve a warning.
struct Remedy
{
    /// For a button.
    QString label;
    /// A command-line option, given once for each value, or once with none if it is a flag.
    QString option;
    QStringList values;

    bool operator==(const Remedy&) const = default;
};

/// Something about a table that its user should know before trusting a result.
struct DataWarning
{
    /// Run files store the number, so new kinds go at the end.
    enum class Kind {
        /// A column gives the target away. Start asks about it, and every verdict repeats it.
        Leak,
        Ambiguity,
        Identifier,
        RepeatingIdentifier,
        RepeatedRows,
        ConstantColumn,
        TinyClass,
        Imbalance,
        Spelling,
        NoTarget,
        Quantity,
        TimeOrder,
        Unreadable,
        ManyLevels,
        Repair,
        GuessedTarget,
        NewValues
    };

    Kind kind = Kind::Repair;
    /// Plain text, in whole sentences.
    QString message;
    /// The recommended one first.
    std::vector<Remedy> remedies;

    /// The message and the remedies, as the command line prints them.
    QString withRemedy() const;

    bool operator==(const DataWarning&) const = default;
};

/// A table reduced to what learning needs. It is frozen: runs share it between threads.
struct Dataset
{
    /// The file's name, for display.
    QString name;
    Schema schema;
    /// A column per feature: the number, the level's position or the days since 1970, with NaN for a gap.
    /// A level that the schema lacks is a gap too.
    Matrix cells;
    Targets targets;
    /// Where it came from and how it was read, for the command that repeats a run. A paste has no path.
    QString path;
    ReadOptions options;
    /// What the checks found and the user has not resolved, the gravest first.
    std::vector<DataWarning> warnings;
};

/// How model and run files store these. The readers throw Error unless all is consistent.
QCborMap toCbor(const Schema& schema);
Schema schemaFromCbor(const QCborMap& map);
QCborMap toCbor(const Dataset& dataset);
Dataset datasetFromCbor(const QCborMap& map);

} // namespace cambium
