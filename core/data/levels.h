// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/cells.h"
#include "core/data/sheet.h"

#include <QHash>

#include <array>
#include <map>
#include <unordered_map>

namespace cambium {

/// The different values of a column. Spellings that differ only in case, spacing or the word for true count as one.
struct Levels
{
    /// Sorted, each in its commonest spelling.
    QStringList names;
    std::vector<Index> counts;
    Index gaps = 0;
    /// The spellings of one value that has several, as an example.
    QStringList merged;
    bool areNumbers = false;
};

/// Nothing if the column has more than `most` spellings.
std::optional<Levels> findLevels(const Sheet& sheet, Index column, const GapSpellings& gaps, bool keepCase, Index most,
                                 const StopToken& stop);

/// Finds a cell among known levels, however it is spelled.
class LevelFinder
{
public:
    explicit LevelFinder(const QStringList& levels);
    Q_DISABLE_COPY(LevelFinder)
    LevelFinder(LevelFinder&&) = default;
    LevelFinder& operator=(LevelFinder&&) = default;
    ~LevelFinder() = default;

    /// The position of a trimmed cell that is spelled just as a level is; else -1. Quick.
    Index findExactly(std::string_view cell) const;
    /// The position in any spelling; -1 if it is none of them.
    Index find(std::string_view cell) const;

private:
    std::vector<std::string> m_names;
    std::unordered_map<std::string_view, Index> m_byName;
    QHash<QString, Index> m_bySpelling;
    QHash<QString, Index> m_byFoldedSpelling;
    std::map<double, Index> m_byNumber;
    std::array<Index, 2> m_byTruth = {-1, -1};
};

} // namespace cambium
