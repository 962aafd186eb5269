// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/conversion.h"

#include "core/base/parallel.h"
#include "core/base/sequence.h"
#include "core/data/conventions.h"

#include <algorithm>

namespace cambium {
namespace {

/// Calls `take(row, position)`. Other spellings are slow to match, so each is matched once.
template <class Take>
void findInBlock(const LevelFinder& finder, const CellBlock& block, Index column, const GapSpellings& gaps, Take take)
{
    std::unordered_map<std::string_view, Index> others;
    block.forEachCell(column, [&](Index row, std::string_view typed) {
        const std::string_view cell = trimmed(typed);
        Index position = finder.findExactly(cell);
        if (position < 0) {
            const auto [known, isNew] = others.try_emplace(cell, -1);
            if (isNew && !gaps.isGap(cell))
                known->second = finder.find(cell);
            position = known->second;
        }
        take(row, position);
    });
}

} // namespace

Converter::Converter(std::vector<Feature> features, std::vector<Index> columns, GapSpellings gaps)
    : m_features(std::move(features)), m_columns(std::move(columns)), m_gaps(std::move(gaps)),
      m_finders(m_features.size())
{
    for (std::size_t at = 0; at < m_features.size(); ++at) {
        if (m_features[at].type == ColumnType::Categorical)
            m_finders[at].emplace(m_features[at].levels);
    }
}

Matrix Converter::convert(const Sheet& sheet, std::span<const Index> rows, const StopToken& stop) const
{
    Matrix cells(Index(rows.size()), Index(m_features.size()));
    parallelFor(Index(sheet.blocks.size()), [&](Index number) {
        const CellBlock& block = sheet.blocks[number];
        const auto first = Index(std::ranges::lower_bound(rows, block.firstRow) - rows.begin());
        for (Index at = 0; at < cells.columns(); ++at) {
            throwIfStopped(stop);
            Index next = first;
            const auto isWanted = [&](Index row) { return next < cells.rows() && rows[next] == row; };
            if (m_finders[at]) {
                findInBlock(*m_finders[at], block, m_columns[at], m_gaps, [&](Index row, Index position) {
                    if (isWanted(row))
                        cells(next++, at) = float(position < 0 ? notReadable : position);
                });
            } else {
                block.forEachCell(m_columns[at], [&](Index row, std::string_view cell) {
                    if (isWanted(row))
                        cells(next++, at) = float(readValue(trimmed(cell), m_features[at], m_gaps));
                });
            }
        }
    });
    return cells;
}

Matrix Converter::convert(const Sheet& sheet, const StopToken& stop) const
{
    return convert(sheet, sequenceOf(sheet.rows()), stop);
}

std::vector<Index> positionsAmong(const QStringList& levels, const Sheet& sheet, Index column, const GapSpellings& gaps,
                                  const StopToken& stop)
{
    const LevelFinder finder(levels);
    std::vector<Index> positions(sheet.rows());
    parallelFor(Index(sheet.blocks.size()), [&](Index number) {
        throwIfStopped(stop);
        findInBlock(finder, sheet.blocks[number], column, gaps,
                    [&](Index row, Index position) { positions[row] = position; });
    });
    return positions;
}

} // namespace cambium
