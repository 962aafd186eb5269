// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// A matrix as the tree engine reads it. Each view is made once, on first use, and shared by every tree learner.

#include "core/base/stop.h"
#include "core/operators/features.h"

namespace cambium::trees {

/// Columns are searched in blocks of this many, a column to a vector lane.
constexpr Index blockWidth = 8;
constexpr Index mostBins = 256;

constexpr Index wholeBlocks(Index columns)
{
    return (columns + blockWidth - 1) / blockWidth * blockWidth;
}

/// A position in a node's histogram: first one for each flag, then a block of spare ones, then the graded columns'
/// bins.
using Slot = std::uint16_t;

/// The slots that each row counts towards. Lists are padded with spare slots to a multiple of `stride`,
/// and as many follow the last list, so that a loop may read ahead.
struct SlotLists
{
    static constexpr Index stride = 4;

    std::vector<Slot> slots;
    /// Where each row's list starts, and where the last ends.
    std::vector<std::size_t> starts;
};

/// Sorts the columns into flags, which have two values, and graded columns, which have more. Each column has a place:
/// the flags come first, and the graded columns start at a whole block.
struct Columns
{
    static constexpr Index constant = -1;

    Columns(MatrixView x, const StopToken& stop);

    Index flagPlaces() const { return wholeBlocks(flagCount); }
    Index places() const { return flagPlaces() + wholeBlocks(gradedCount); }
    Index firstGradedSlot() const { return flagPlaces() + blockWidth; }

    /// Bit r says that row r has the flag's higher value.
    const std::uint64_t* bitsOf(Index flag) const { return &m_flagBits[flag * m_wordsPerFlag]; }
    /// Row r's value is at `r * blockWidth`, and is followed by those of the later columns in its block.
    const float* valuesOf(Index graded) const { return &m_gradedValues[offsetOf(graded)]; }

    Index rows;
    Index flagCount = 0;
    Index gradedCount = 0;
    /// For each column of the matrix; `constant` if it has one value.
    std::vector<Index> placeOf;
    std::vector<Index> columnAt;
    std::vector<float> flagThresholds;
    /// The flags in which a row has the rarer value. One-hot and sparse columns thus cost only what they hold.
    SlotLists rareFlags;

private:
    std::size_t offsetOf(Index graded) const
    {
        return std::size_t(graded / blockWidth) * rows * blockWidth + graded % blockWidth;
    }

    void readFlags(MatrixView x, const std::vector<Index>& highCounts, const StopToken& stop);

    std::size_t m_wordsPerFlag;
    std::vector<std::uint64_t> m_flagBits;
    std::vector<float> m_gradedValues;
};

/// The graded columns as ranks. A column with at most `mostBins` values has a bin for each, so its cuts are exact.
struct Bins
{
    struct Column
    {
        Index size() const { return Index(lowest.size()); }

        std::vector<std::uint8_t> ofRow;
        /// The range of values in each bin.
        std::vector<float> lowest;
        std::vector<float> highest;
        /// A bin so common that it is cheaper to infer than to count; -1 if there is none.
        Index dominant = -1;
        Index firstSlot = 0;
    };

    Bins(const Columns& source, const StopToken& stop);

    std::vector<Column> columns;
    /// The slots of a whole histogram, those of the flags included.
    Index slots;
    /// The mean number of graded columns in which a row is outside the dominant bin.
    double countedPerRow = 0;
};

/// Each row's rare flags and bins, dominant ones excepted. Every slot must fit a Slot.
SlotLists listAllSlots(const Columns& columns, const Bins& bins);

/// A threshold that `low` does not pass and `high` does.
inline float between(float low, float high)
{
    const float middle = low / 2 + high / 2;
    return middle >= low && middle < high ? middle : low;
}

} // namespace cambium::trees
