// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/trees/columns.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>

namespace cambium::trees {
namespace {

/// Leaves room in a Slot for the spare ones. Further two-valued columns count as graded.
constexpr Index mostFlags = 60000;

/// Collects the lists that `fill(row, slots)` writes and counts. Most are padded to one length, as a loop whose length
/// varies from row to row costs more in mispredicted branches than in work.
template <class Fill>
SlotLists collectSlots(Index rows, Index longest, Index firstSpare, const Fill& fill)
{
    const auto padded = [](Index length) {
        return (length + SlotLists::stride - 1) / SlotLists::stride * SlotLists::stride;
    };
    std::vector<Slot> list(padded(longest) + 1);
    std::array<Index, 64> sampled;
    for (std::size_t index = 0; index < sampled.size(); ++index)
        sampled[index] = fill(Index(index * rows / sampled.size()), list.data());
    std::ranges::sort(sampled);
    const Index usual = padded(std::min(sampled[sampled.size() * 7 / 8], sampled[sampled.size() / 2] + 8));

    SlotLists lists;
    lists.slots.reserve(std::size_t(rows) * usual);
    lists.starts.reserve(rows + 1);
    lists.starts.push_back(0);
    for (Index row = 0; row < rows; ++row) {
        Index length = fill(row, list.data());
        for (const Index end = std::max(usual, padded(length)); length < end; ++length)
            list[length] = Slot(firstSpare + length % blockWidth);
        lists.slots.insert(lists.slots.end(), list.begin(), list.begin() + length);
        lists.starts.push_back(lists.slots.size());
    }
    lists.slots.resize(lists.slots.size() + SlotLists::stride);
    return lists;
}

/// A value's bits, changed so that they sort as the value does, and its row.
struct Keyed
{
    std::uint32_t key;
    Index row;
};

std::uint32_t keyOf(float value)
{
    // Adding zero makes the two zeros one.
    const auto bits = std::bit_cast<std::uint32_t>(value + 0.0F);
    return bits >> 31 ? -bits : bits | 0x80000000;
}

/// A radix sort that skips the bytes which never vary, as the low ones of whole numbers do.
std::vector<Keyed> sortedRows(const float* values, Index rows)
{
    std::vector<Keyed> sorted(rows);
    std::vector<Keyed> spare(rows);
    std::uint32_t varying = 0;
    for (Index row = 0; row < rows; ++row) {
        sorted[row] = {keyOf(values[std::size_t(row) * blockWidth]), row};
        varying |= sorted[row].key ^ sorted[0].key;
    }
    for (int shift = 0; shift < 32; shift += 8) {
        if (std::uint8_t(varying >> shift) == 0)
            continue;
        std::array<Index, 256> next{};
        for (const Keyed& item : sorted)
            ++next[std::uint8_t(item.key >> shift)];
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
        for (const Keyed& item : sorted)
            spare[next[std::uint8_t(item.key >> shift)]++] = item;
        sorted.swap(spare);
    }
    return sorted;
}

/// Groups runs of equal values into bins of about equal size, and returns where each bin ends.
std::vector<Index> mergeRuns(const std::vector<Index>& runEnds)
{
    std::vector<Index> sizes(runEnds.size());
    std::adjacent_difference(runEnds.begin(), runEnds.end(), sizes.begin());
    // A common value fills only its own bin, so its size is capped. That leaves the other bins to the rare values.
    Index total = runEnds.back();
    for (int pass = 0; pass < 4; ++pass) {
        const Index cap = total / mostBins + 1;
        for (Index& size : sizes)
            size = std::min(size, cap);
        total = std::accumulate(sizes.begin(), sizes.end(), 0);
    }
    std::vector<Index> binEnds;
    std::int64_t filled = 0;
    for (std::size_t run = 0; run < sizes.size(); ++run) {
        filled += sizes[run];
        if (filled * mostBins >= std::int64_t(binEnds.size() + 1) * total)
            binEnds.push_back(runEnds[run]);
    }
    return binEnds;
}

Bins::Column binColumn(const float* values, Index rows, Index& dominantRows)
{
    const std::vector<Keyed> sorted = sortedRows(values, rows);
    std::vector<Index> ends(rows);
    Index runs = 0;
    for (Index rank = 1; rank < rows; ++rank) {
        ends[runs] = rank;
        runs += Index(sorted[rank].key != sorted[rank - 1].key);
    }
    ends[runs] = rows;
    ends.resize(runs + 1);
    if (Index(ends.size()) > mostBins)
        ends = mergeRuns(ends);

    Bins::Column column{std::vector<std::uint8_t>(rows), std::vector<float>(ends.size()),
                        std::vector<float>(ends.size())};
    for (Index bin = 0, begin = 0; bin < column.size(); begin = ends[bin++]) {
        column.lowest[bin] = values[std::size_t(sorted[begin].row) * blockWidth];
        column.highest[bin] = values[std::size_t(sorted[ends[bin] - 1].row) * blockWidth];
        for (Index rank = begin; rank < ends[bin]; ++rank)
            column.ofRow[sorted[rank].row] = std::uint8_t(bin);
        if (ends[bin] - begin > std::max(dominantRows, rows / 3)) {
            column.dominant = bin;
            dominantRows = ends[bin] - begin;
        }
    }
    return column;
}

} // namespace

Columns::Columns(MatrixView x, const StopToken& stop)
    : rows(x.rows()), placeOf(x.columns(), constant), m_wordsPerFlag(x.rows() / 64 + 1)
{
    const Index width = x.columns();
    std::vector<float> lows(x.row(0).begin(), x.row(0).end());
    std::vector<float> highs = lows;
    for (Index row = 0; row < rows; ++row) {
        const float* values = x.row(row).data();
        for (Index column = 0; column < width; ++column) {
            lows[column] = values[column] < lows[column] ? values[column] : lows[column];
            highs[column] = values[column] > highs[column] ? values[column] : highs[column];
        }
    }
    std::vector<Index> lowCounts(width);
    std::vector<Index> highCounts(width);
    for (Index row = 0; row < rows; ++row) {
        throwIfStopped(stop);
        const float* values = x.row(row).data();
        for (Index column = 0; column < width; ++column) {
            lowCounts[column] += Index(values[column] == lows[column]);
            highCounts[column] += Index(values[column] == highs[column]);
        }
    }

    std::vector<Index> graded;
    for (Index column = 0; column < width; ++column) {
        if (lowCounts[column] + highCounts[column] == rows && flagCount < mostFlags) {
            placeOf[column] = flagCount++;
            columnAt.push_back(column);
            flagThresholds.push_back(between(lows[column], highs[column]));
        } else if (lows[column] < highs[column]) {
            graded.push_back(column);
        }
    }
    columnAt.resize(flagPlaces());
    for (const Index column : graded) {
        placeOf[column] = flagPlaces() + gradedCount++;
        columnAt.push_back(column);
    }

    m_gradedValues.resize(std::size_t(rows) * wholeBlocks(gradedCount));
    for (Index first = 0; first < gradedCount; first += blockWidth) {
        throwIfStopped(stop);
        const Index count = std::min(blockWidth, gradedCount - first);
        float* block = &m_gradedValues[offsetOf(first)];
        for (Index row = 0; row < rows; ++row, block += blockWidth) {
            for (Index lane = 0; lane < count; ++lane)
                block[lane] = x(row, graded[first + lane]);
        }
    }
    readFlags(x, highCounts, stop);
}

void Columns::readFlags(MatrixView x, const std::vector<Index>& highCounts, const StopToken& stop)
{
    const Index width = flagCount == 0 ? 0 : columnAt[flagCount - 1] + 1;
    // Laid out by column, so that a row is compared in whole vectors. Nothing passes another column's threshold.
    std::vector<float> thresholds(width, std::numeric_limits<float>::infinity());
    std::vector<Index> highIsCommon(width);
    for (Index flag = 0; flag < flagCount; ++flag) {
        thresholds[columnAt[flag]] = flagThresholds[flag];
        highIsCommon[columnAt[flag]] = Index(highCounts[columnAt[flag]] > rows / 2);
    }
    std::vector<std::uint8_t> marks(wholeBlocks(width));
    m_flagBits.resize(flagCount * m_wordsPerFlag);
    rareFlags = collectSlots(rows, flagCount, flagPlaces(), [&, width](Index row, Slot* slots) {
        throwIfStopped(stop);
        const float* values = x.row(row).data();
        std::uint8_t* __restrict isRare = marks.data();
        for (Index column = 0; column < width; ++column)
            isRare[column] = std::uint8_t(Index(values[column] > thresholds[column]) ^ highIsCommon[column]);
        Index count = 0;
        for (Index first = 0; first < width; first += 64) {
            std::uint64_t bits = 0;
            for (Index at = first; at < std::min(width, first + 64); at += 8) {
                // The product gathers the low bits of eight bytes in its top byte.
                static_assert(std::endian::native == std::endian::little);
                std::uint64_t eight = 0;
                std::memcpy(&eight, isRare + at, sizeof(eight));
                bits |= eight * 0x0102040810204080 >> 56 << (at - first);
            }
            for (; bits != 0; bits &= bits - 1)
                slots[count++] = Slot(placeOf[first + std::countr_zero(bits)]);
        }
        for (Index index = 0; index < count; ++index)
            m_flagBits[slots[index] * m_wordsPerFlag + row / 64] |= std::uint64_t(1) << (row % 64);
        return count;
    });
    for (Index flag = 0; flag < flagCount; ++flag) {
        for (std::size_t word = 0; highIsCommon[columnAt[flag]] && word < m_wordsPerFlag; ++word)
            m_flagBits[flag * m_wordsPerFlag + word] ^= ~std::uint64_t(0);
    }
}

Bins::Bins(const Columns& source, const StopToken& stop) : columns(source.gradedCount), slots(source.firstGradedSlot())
{
    std::vector<Index> dominantRows(source.gradedCount);
    parallelFor(wholeBlocks(source.gradedCount) / blockWidth, [&](Index block) {
        for (Index graded = block * blockWidth; graded < std::min((block + 1) * blockWidth, source.gradedCount);
             ++graded) {
            throwIfStopped(stop);
            columns[graded] = binColumn(source.valuesOf(graded), source.rows, dominantRows[graded]);
        }
    });
    for (Index graded = 0; graded < source.gradedCount; ++graded) {
        columns[graded].firstSlot = slots;
        slots += columns[graded].size();
        countedPerRow += 1 - double(dominantRows[graded]) / source.rows;
    }
}

SlotLists listAllSlots(const Columns& columns, const Bins& bins)
{
    const SlotLists& flags = columns.rareFlags;
    const Index firstSpare = columns.flagPlaces();
    return collectSlots(columns.rows, columns.flagCount + columns.gradedCount, firstSpare, [&](Index row, Slot* slots) {
        Index count = 0;
        for (std::size_t index = flags.starts[row]; index < flags.starts[row + 1]; ++index) {
            slots[count] = flags.slots[index];
            count += Index(flags.slots[index] < firstSpare);
        }
        for (const Bins::Column& column : bins.columns) {
            slots[count] = Slot(column.firstSlot + column.ofRow[row]);
            count += Index(column.ofRow[row] != column.dominant);
        }
        return count;
    });
}

} // namespace cambium::trees
