// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/conventions.h"
#include "core/data/conversion.h"

namespace cambium {

/// Reads new rows as a model's training rows were read, a batch at a time, and counts what is unlike them.
class SchemaReader
{
public:
    /// Matches the columns of the first batch by name. Throws Error that names every feature that is missing.
    SchemaReader(const Schema& schema, const Sheet& first, const ReadOptions& options);

    /// What `readSheet` and `streamSheet` should expect.
    static QStringList featureNames(const Schema& schema);

    /// Cells as in Dataset. Throws AmbiguityError.
    Matrix read(const Sheet& batch, const StopToken& stop);

    bool hasTarget() const { return m_target.has_value(); }
    /// Each row's class, or -1 if it has none. A class that the schema lacks is added to `classes()`.
    std::vector<Label> labels(const Sheet& batch, const StopToken& stop);
    const QStringList& classes() const { return m_classes; }

    /// So far, by column: new categories, unreadable cells, a jump in gaps, and values far outside the training range.
    std::vector<DataWarning> warnings() const;
    /// The same but for the gaps, of which one row says nothing.
    std::vector<DataWarning> cellWarnings() const;

private:
    struct Tally
    {
        Survey survey;
        Sighting newLevels;
        Sighting farOut;
    };

    void settle(const Sheet& batch, const StopToken& stop);
    void count(const Sheet& batch, const Matrix& cells, Index at, const StopToken& stop);

    ReadOptions m_options;
    Converter m_converter;
    std::optional<Index> m_target;
    QStringList m_classes;
    std::vector<Tally> m_tallies;
    qint64 m_rows = 0;
};

} // namespace cambium
