// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/trees/grower.h"

#include "core/base/parallel.h"
#include "core/base/sequence.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace cambium::trees {
namespace {

/// The node size from which a whole histogram, half of it got by subtraction, beats counting the drawn columns.
double samplesForWholeHistograms(const Bins& bins, const Rules& rules)
{
    // Costs are in processor cycles. A histogram beyond the second-level cache loses whatever the node's size.
    const double cells = double(bins.slots) * rules.channels;
    const double savedPerSample = 2.5 * rules.columnShare * double(bins.columns.size()) - 0.5 * bins.countedPerRow;
    if (cells > std::numeric_limits<Slot>::max() || savedPerSample <= 0)
        return std::numeric_limits<Index>::max();
    return cells * (1.5 + 0.3 * rules.columnShare) / savedPerSample;
}

void addToSlots(std::span<const Sample> samples, const SlotLists& lists, Sums* histogram, std::size_t slotsPerChannel)
{
    const Slot* const slots = lists.slots.data();
    const std::size_t* const starts = lists.starts.data();
    struct List
    {
        Sums* cells;
        const Slot* begin;
        const Slot* end;
    };
    const auto listOf = [&](const Sample& sample) {
        Sums* const cells = histogram + sample.channel * slotsPerChannel;
        const List list{cells, slots + starts[sample.row], slots + starts[sample.row + 1]};
        __builtin_prefetch(list.begin);
        return list;
    };
    lookThenUse(samples, listOf, [](const Sample& sample, const List& list) {
        const Sums sums = sample.sums;
        // Four slots come in one load, which is made a turn early.
        static_assert(SlotLists::stride * sizeof(Slot) == sizeof(std::uint64_t));
        std::uint64_t next = 0;
        std::memcpy(&next, list.begin, sizeof(next));
        for (const Slot* slot = list.begin; slot < list.end;) {
            const std::uint64_t four = next;
            std::memcpy(&next, slot += SlotLists::stride, sizeof(next));
            for (int shift = 0; shift < 64; shift += 16)
                list.cells[Slot(four >> shift)] += sums;
        }
    });
}

void addInParts(std::span<const Sample> samples, const SlotLists& lists, std::vector<Sums>& histogram,
                std::size_t slotsPerChannel, const StopToken& stop)
{
    constexpr std::size_t partSize = 1 << 15;
    const auto parts = Index(samples.size() / partSize);
    if (parts < 2) {
        addToSlots(samples, lists, histogram.data(), slotsPerChannel);
        return;
    }
    std::mutex mutex;
    parallelFor(parts, [&](Index part) {
        throwIfStopped(stop);
        std::vector<Sums> own(histogram.size());
        addToSlots(samples.subspan(part * partSize, part + 1 < parts ? partSize : std::dynamic_extent), lists,
                   own.data(), slotsPerChannel);
        const std::scoped_lock lock(mutex);
        std::ranges::transform(histogram, own, histogram.begin(), std::plus());
    });
}

/// Turns each graded column's counts into running sums. Those subtract just as well, and are what the search scores.
void accumulateBins(const Bins& bins, Sums total, Sums* histogram)
{
    for (const Bins::Column& column : bins.columns) {
        Sums* const cells = histogram + column.firstSlot;
        const Index size = column.size();
        const Index dominant = column.dominant < 0 ? size : column.dominant;
        Sums sum = 0;
#pragma GCC unroll 4
        for (Index bin = 0; bin < dominant; ++bin)
            cells[bin] = sum += cells[bin];
        // The dominant bin was not counted, so the sums from there on are worked down from the total.
        sum = total;
#pragma GCC unroll 4
        for (Index bin = size - 1; bin >= dominant; --bin)
            sum -= std::exchange(cells[bin], sum);
    }
}

/// Keeps the order on both sides, and has no branch that depends on the data. Returns the number that go left.
template <class GoesRight>
std::size_t partitionBy(std::span<Sample> samples, Sample* spare, const GoesRight& goesRight)
{
    Sample* left = samples.data();
    Sample* right = spare;
    lookThenUse(
        samples, [&](const Sample& sample) { return std::size_t(goesRight(std::uint32_t(sample.row))); },
        [&](const Sample& sample, std::size_t side) {
            // As one block, which the compiler would otherwise move field by field.
            const auto bytes = std::bit_cast<std::array<char, sizeof(Sample)>>(sample);
            std::memcpy(left, &bytes, sizeof(Sample));
            std::memcpy(right, &bytes, sizeof(Sample));
            left += 1 - side;
            right += side;
        });
    std::copy(spare, right, left);
    return left - samples.data();
}

} // namespace

Grower::Grower(const Features& features, const Rules& rules, const StopToken& stop)
    : m_columns(features.shared<Columns>([&] { return Columns(features.values(), stop); })),
      m_bins(rules.randomCuts ? nullptr : features.shared<Bins>([&] { return Bins(*m_columns, stop); })),
      m_slotsPerChannel(m_columns->firstGradedSlot()), m_search(*m_columns, m_bins.get(), rules, stop),
      m_spare(m_columns->rows)
{
    m_manySamples = m_bins ? std::size_t(samplesForWholeHistograms(*m_bins, rules)) : m_spare.size();
    if (m_manySamples < m_spare.size()) {
        m_allSlots = features.shared<SlotLists>([&] { return listAllSlots(*m_columns, *m_bins); });
        m_slotsPerChannel = m_bins->slots;
    }
}

Growth& Grower::grow(std::span<Sample> samples, std::span<const Index> usable, const Limits& limits, Seed seed)
{
    m_search.start(usable, limits, seed);
    m_growth.nodes.resize(1);
    m_growth.leaves.clear();
    m_growth.gains.clear();
    Branch root{.node = 0, .depth = 0, .samples = samples, .hasGradedSlots = samples.size() > m_manySamples};
    Tally& tally = tallyAt(0);
    std::ranges::fill(tally.constant, 0);
    countTotals(root, tally);
    countHistogram(root, tally);
    growBranch(root, 0);
    return m_growth;
}

Grower::Tally& Grower::tallyAt(std::size_t level)
{
    if (level == m_tallies.size()) {
        const Index channels = m_search.rules.channels;
        // A vector may read on past the last slot.
        m_tallies.push_back({std::vector<Sums>(channels), std::vector<Sums>(channels * m_slotsPerChannel + blockWidth),
                             std::vector<std::uint8_t>(m_columns->gradedCount)});
    }
    return m_tallies[level];
}

void Grower::growBranch(Branch branch, std::size_t level)
{
    Tally& tally = tallyAt(level);
    Tally& smallTally = tallyAt(level + 1);
    const auto addLeaf = [&](const Branch& leaf) {
        m_growth.nodes[leaf.node] = Tree::Node::leaf(leaf.node, 0);
        m_growth.leaves.push_back({leaf.node, leaf.samples, leaf.total});
    };
    for (bool goesOn = maySplit(branch, tally); goesOn;) {
        throwIfStopped(m_search.stop);
        const Cut cut = findCut(branch, tally);
        if (cut.place == Cut::none)
            break;
        const std::size_t leftSize = partition(branch.samples, cut);
        const auto left = Index(m_growth.nodes.size());
        const bool rightIsLarger = 2 * leftSize < branch.samples.size();
        const Index column = m_columns->columnAt[cut.place];
        // Training has no gaps, so later ones follow the majority.
        m_growth.nodes[branch.node] = {cut.threshold, column, left, Index(rightIsLarger)};
        m_growth.nodes.resize(left + 2);
        m_growth.gains.push_back({column, cut.gain});

        Branch small{left + 1, branch.depth + 1, branch.samples.subspan(leftSize)};
        Branch large{left, branch.depth + 1, branch.samples.first(leftSize)};
        if (rightIsLarger)
            std::swap(small, large);
        countTotals(small, smallTally);
        large.total = branch.total - small.total;
        for (const Channel& channel : m_channels)
            tally.totals[channel.number] -= smallTally.totals[channel.number];

        const bool smallGoesOn = maySplit(small, smallTally);
        goesOn = maySplit(large, tally);
        small.hasGradedSlots = large.hasGradedSlots = branch.hasGradedSlots && 2 * large.samples.size() > m_manySamples;
        if (const std::size_t slots = slotsOf(small); slots > 0 && (smallGoesOn || goesOn)) {
            countHistogram(small, smallTally);
            for (const Channel& channel : m_channels) {
                if (!goesOn || smallTally.totals[channel.number] == 0)
                    continue;
                Sums* whole = &tally.histogram[channel.number * m_slotsPerChannel];
                std::transform(whole, whole + slots, &smallTally.histogram[channel.number * m_slotsPerChannel], whole,
                               std::minus());
            }
        }
        if (smallGoesOn) {
            // Visiting every bin is wasted on a node that occupies few.
            small.hasGradedSlots = small.hasGradedSlots && small.samples.size() > mostBins / 4;
            std::ranges::copy(tally.constant, smallTally.constant.begin());
            growBranch(small, level + 1);
        } else {
            addLeaf(small);
        }
        branch = large;
    }
    addLeaf(branch);
}

bool Grower::maySplit(const Branch& branch, const Tally& tally) const
{
    const Limits& limits = m_search.limits;
    const std::int32_t mass = massOf(branch.total);
    if (branch.depth >= m_search.rules.maxDepth || branch.samples.size() < 2 || mass < limits.splitMass ||
        mass / 2 < limits.leafMass)
        return false;
    return tally.totals.size() == 1 || branch.samples.front().channel != branch.samples.back().channel;
}

Cut Grower::findCut(const Branch& branch, Tally& tally)
{
    m_channels.resize(tally.totals.size());
    std::size_t present = 0;
    Index end = 0;
    for (Index number = 0; number < Index(tally.totals.size()); ++number) {
        end += massOf(tally.totals[number]);
        m_channels[present] = {number, tally.totals[number], end};
        present += std::size_t(tally.totals[number] != 0);
    }
    m_channels.resize(present);
    // Only a lone channel may have masses that are not counts.
    m_channels.back().end = Index(branch.samples.size());
    return m_search.find({branch.samples, m_channels, branch.total, tally.histogram.data(), m_slotsPerChannel,
                          branch.hasGradedSlots, tally.constant.data()});
}

std::size_t Grower::partition(std::span<Sample> samples, const Cut& cut)
{
    if (cut.place < m_columns->flagPlaces()) {
        return partitionBy(samples, m_spare.data(), [bits = m_columns->bitsOf(cut.place)](std::size_t row) {
            return bits[row / 64] >> row % 64 & 1;
        });
    }
    const float* values = m_columns->valuesOf(cut.place - m_columns->flagPlaces());
    return partitionBy(samples, m_spare.data(), [values, threshold = cut.threshold](std::size_t row) {
        return values[row * blockWidth] > threshold;
    });
}

void Grower::countTotals(Branch& branch, Tally& tally)
{
    // Each channel first gets the running sum at its last sample, which needs no chain of loads and stores.
    Sums* const totals = tally.totals.data();
    std::ranges::fill(tally.totals, 0);
    Sums sum = 0;
    for (const Sample& sample : branch.samples)
        totals[sample.channel] = sum += sample.sums;
    branch.total = sum;
    Sums before = 0;
    for (Sums& total : tally.totals) {
        total -= total == 0 ? 0 : before;
        before += total;
    }
}

std::size_t Grower::slotsOf(const Branch& branch) const
{
    return branch.hasGradedSlots ? m_slotsPerChannel : m_columns->flagPlaces();
}

void Grower::countHistogram(const Branch& branch, Tally& tally) const
{
    const std::size_t slots = slotsOf(branch);
    if (slots == 0)
        return;
    for (std::size_t channel = 0; channel < tally.totals.size(); ++channel) {
        if (tally.totals[channel] != 0)
            std::fill_n(&tally.histogram[channel * m_slotsPerChannel], slots, 0);
    }
    const SlotLists& lists = branch.hasGradedSlots ? *m_allSlots : m_columns->rareFlags;
    addInParts(branch.samples, lists, tally.histogram, m_slotsPerChannel, m_search.stop);
    for (std::size_t channel = 0; branch.hasGradedSlots && channel < tally.totals.size(); ++channel) {
        if (tally.totals[channel] != 0)
            accumulateBins(*m_bins, tally.totals[channel], &tally.histogram[channel * m_slotsPerChannel]);
    }
}

std::vector<Index> rowsByClass(std::span<const Label> labels)
{
    std::vector<Index> rows = sequenceOf(labels.size());
    std::ranges::stable_sort(rows, {}, [&](Index row) { return labels[row]; });
    return rows;
}

} // namespace cambium::trees
