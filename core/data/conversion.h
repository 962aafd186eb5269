// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/dataset.h"
#include "core/data/levels.h"

namespace cambium {

/// Turns a sheet's text into a dataset's cells. Training rows and new rows both pass through here.
class Converter
{
public:
    /// `columns` gives each feature's column in the sheet.
    Converter(std::vector<Feature> features, std::vector<Index> columns, GapSpellings gaps);

    std::vector<Feature>& features() { return m_features; }
    const std::vector<Feature>& features() const { return m_features; }
    const std::vector<Index>& columns() const { return m_columns; }
    const GapSpellings& gaps() const { return m_gaps; }

    /// A row for each of `rows`, which rise.
    Matrix convert(const Sheet& sheet, std::span<const Index> rows, const StopToken& stop) const;
    Matrix convert(const Sheet& sheet, const StopToken& stop) const;

private:
    std::vector<Feature> m_features;
    std::vector<Index> m_columns;
    GapSpellings m_gaps;
    std::vector<std::optional<LevelFinder>> m_finders;
};

/// Each row's position among `levels`; -1 for a gap or another value.
std::vector<Index> positionsAmong(const QStringList& levels, const Sheet& sheet, Index column, const GapSpellings& gaps,
                                  const StopToken& stop);

} // namespace cambium
