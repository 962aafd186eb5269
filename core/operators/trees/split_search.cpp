// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/trees/split_search.h"

#include "core/base/kernels/instruction_sets.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/operators/trees/split_search.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cambium::trees::HWY_NAMESPACE {
namespace {

static_assert(std::endian::native == std::endian::little, "vectors read a Sums as its mass and then its value");

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, blockWidth> reals;
constexpr hn::CappedTag<std::int32_t, blockWidth> wholes;
constexpr Index width = Index(hn::MaxLanes(reals));
using Reals = hn::Vec<hn::CappedTag<float, blockWidth>>;
using Wholes = hn::Vec<hn::CappedTag<std::int32_t, blockWidth>>;

/// The scores of a column that does not vary in the node, and of a cut that leaves a side too small.
constexpr float constantScore = -std::numeric_limits<float>::infinity();
constexpr float forbiddenScore = std::numeric_limits<float>::lowest();

/// For each byte, the positions of its set bits, a byte each.
constexpr auto setBits = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (int bit = 7; bit >= 0; --bit)
            table[byte] = (byte >> bit & 1) != 0 ? table[byte] << 8 | unsigned(bit) : table[byte];
    }
    return table;
}();

/// One channel's sums on one side of several cuts, a cut to a lane.
struct Side
{
    Wholes value;
    Wholes mass;
};

HWY_INLINE Side loadSide(const Sums* sums)
{
    Side side;
    hn::LoadInterleaved2(wholes, reinterpret_cast<const std::int32_t*>(sums), side.mass, side.value);
    return side;
}

HWY_INLINE Reals toReals(Wholes values)
{
    return hn::ConvertTo(reals, values);
}

/// x ln x, and 0 at 0. With x = m 2^e and s = (m - 1) / (m + 1), ln m is 2 (s + s³/3 + s⁵/5 + ...).
HWY_INLINE Reals timesLog(Reals x)
{
    constexpr std::int32_t rootOfHalf = 0x3f3504f3;
    const Wholes bits = hn::BitCast(wholes, x);
    const Wholes exponent = hn::ShiftRight<23>(hn::Sub(bits, hn::Set(wholes, rootOfHalf)));
    const Reals m = hn::BitCast(reals, hn::Sub(bits, hn::ShiftLeft<23>(exponent)));
    const Reals s = hn::Div(hn::Sub(m, hn::Set(reals, 1)), hn::Add(m, hn::Set(reals, 1)));
    const Reals square = hn::Mul(s, s);
    Reals series = hn::MulAdd(square, hn::Set(reals, 2.0F / 7), hn::Set(reals, 2.0F / 5));
    series = hn::MulAdd(square, series, hn::Set(reals, 2.0F / 3));
    series = hn::MulAdd(square, series, hn::Set(reals, 2));
    return hn::Mul(x, hn::MulAdd(s, series, hn::Mul(toReals(exponent), hn::Set(reals, 0.69314718F))));
}

/// Searches one node. Every way of proposing cuts ends in `score`, where the criteria differ.
template <Criterion Kind>
class NodeSearch
{
public:
    NodeSearch(SplitSearch& search, const NodeView& node)
        : m_search(search), m_node(node), m_channels(Kind == Criterion::Squares ? 1 : Index(node.channels.size())),
          m_total(node.total), m_limits(search.limits)
    {}

    Cut run()
    {
        Index* const order = m_search.order.data();
        const auto count = Index(m_search.order.size());
        ++m_search.stamp;
        Random random = m_search.random;
        const auto draw = [&](Index at) HWY_ATTR { std::swap(order[at], order[at + random.below(count - at)]); };
        // With every column drawn, a random start is enough to share out the ties.
        const Index draws = std::min(m_search.draws, count);
        Index next = draws == count ? random.below(count) : 0;
        for (Index at = 0; draws < count && at < draws; ++at)
            draw(at);
        bool varies = false;
        for (Index drawn = 0; drawn < draws || (!varies && drawn < count); ++drawn) {
            if (drawn >= draws)
                draw(drawn);
            varies |= tryPlace(order[next]);
            next = next + 1 == count ? 0 : next + 1;
        }
        m_search.random = Random(random.next());
        return m_best.place == Cut::none ? Cut() : finish();
    }

private:
    bool comparesPairs() const { return Index(m_node.samples.size()) <= m_search.fewSamples; }

    /// Returns whether the column varies.
    HWY_INLINE bool tryPlace(Index place)
    {
        const Index graded = place - m_search.columns.flagPlaces();
        if (place == Columns::constant || (graded >= 0 && m_node.constant[graded]))
            return false;
        if (graded >= 0 && !m_search.rules.randomCuts && !comparesPairs()) {
            throwIfStopped(m_search.stop);
            const bool varies = tryBins(place, m_search.bins->columns[graded]);
            m_node.constant[graded] = !varies;
            return varies;
        }
        // Deep in a tree most flags are constant. When few are drawn, finding that out saves scoring their blocks.
        if (graded < 0 && m_search.rules.columnShare < 0.25 && !flagVaries(place))
            return false;
        const Index first = place & -width;
        if (std::exchange(m_search.blockStamps[first / width], m_search.stamp) != m_search.stamp) {
            if (graded < 0)
                scoreFlags(first);
            else
                scoreValues(first);
        }
        const float score = m_search.scores[place];
        m_best.place = score > m_bestScore ? place : m_best.place;
        m_bestScore = std::max(m_bestScore, score);
        return score != constantScore;
    }

    Cut finish()
    {
        const Index graded = m_best.place - m_search.columns.flagPlaces();
        m_best.threshold =
            graded < 0 ? m_search.columns.flagThresholds[m_best.place] : m_search.thresholds[m_best.place];
        if (graded >= 0 && !m_search.rules.randomCuts && comparesPairs()) {
            const float* values = m_search.columns.valuesOf(graded);
            float above = std::numeric_limits<float>::max();
            for (const Sample& sample : m_node.samples) {
                const float value = values[std::size_t(sample.row) * blockWidth];
                above = std::min(above, value > m_best.threshold ? value : std::numeric_limits<float>::max());
            }
            m_best.threshold = between(m_best.threshold, above);
        }
        const float unsplit = unsplitScore();
        m_best.gain = std::max(m_bestScore - unsplit, 0.0F);
        // Equal residuals seem to gain a little, through rounding.
        const bool gains = Kind != Criterion::Squares || m_best.gain > std::max(m_limits.gain, 1e-6F * unsplit);
        return gains ? m_best : Cut();
    }

    float unsplitScore() const
    {
        const auto total = float(valueOf(m_total));
        if constexpr (Kind == Criterion::Squares)
            return total * total / (float(massOf(m_total)) + m_limits.smoothing);
        const auto term = [](float x) {
            return Kind == Criterion::Gini ? x * x : hn::GetLane(timesLog(hn::Set(reals, x)));
        };
        float sum = 0;
        for (const Channel& channel : m_node.channels)
            sum += term(float(valueOf(channel.total)));
        return Kind == Criterion::Gini ? sum / total : sum - term(total);
    }

    /// Scores a cut in each lane, given `sideOf(i)`: the sums of the node's i-th channel on one side. More is better.
    template <class SideOf>
    HWY_INLINE Reals score(const SideOf& sideOf) const
    {
        Side side{hn::Zero(wholes), hn::Zero(wholes)};
        Reals here = hn::Zero(reals);
        Reals there = hn::Zero(reals);
        for (Index index = 0; index < (Kind == Criterion::Squares ? 1 : m_channels); ++index) {
            const Side part = sideOf(index);
            side = {hn::Add(side.value, part.value), hn::Add(side.mass, part.mass)};
            const Sums total = Kind == Criterion::Squares ? m_total : m_node.channels[index].total;
            const Reals inside = toReals(part.value);
            const Reals outside = toReals(hn::Sub(hn::Set(wholes, valueOf(total)), part.value));
            here = Kind == Criterion::Entropy ? hn::Add(here, timesLog(inside)) : hn::MulAdd(inside, inside, here);
            there =
                Kind == Criterion::Entropy ? hn::Add(there, timesLog(outside)) : hn::MulAdd(outside, outside, there);
        }
        const Side rest{hn::Sub(hn::Set(wholes, valueOf(m_total)), side.value),
                        hn::Sub(hn::Set(wholes, massOf(m_total)), side.mass)};
        Reals near = toReals(Kind == Criterion::Squares ? side.mass : side.value);
        Reals far = toReals(Kind == Criterion::Squares ? rest.mass : rest.value);
        if constexpr (Kind == Criterion::Squares) {
            near = hn::Add(near, hn::Set(reals, m_limits.smoothing));
            far = hn::Add(far, hn::Set(reals, m_limits.smoothing));
        }
        const Reals result = Kind == Criterion::Entropy
                                 ? hn::Add(hn::Sub(here, timesLog(near)), hn::Sub(there, timesLog(far)))
                                 : hn::Div(hn::MulAdd(here, far, hn::Mul(there, near)), hn::Mul(near, far));
        const Wholes smaller = hn::Min(side.mass, rest.mass);
        const Reals refusal = hn::IfThenElse(hn::RebindMask(reals, hn::Eq(smaller, hn::Zero(wholes))),
                                             hn::Set(reals, constantScore), hn::Set(reals, forbiddenScore));
        return hn::IfThenElse(hn::RebindMask(reals, hn::Lt(smaller, hn::Set(wholes, m_limits.leafMass))), refusal,
                              result);
    }

    Index numberOf(Index index) const { return Kind == Criterion::Squares ? 0 : m_node.channels[index].number; }

    bool flagVaries(Index place) const
    {
        Sums rare = 0;
        for (Index index = 0; index < m_channels; ++index)
            rare += slotsOf(index)[place];
        return (rare != 0) & (rare != m_total);
    }

    const Sums* slotsOf(Index index) const { return m_node.histogram + numberOf(index) * m_node.slotsPerChannel; }

    HWY_INLINE void scoreFlags(Index first)
    {
        hn::StoreU(score([&](Index index) HWY_ATTR { return loadSide(slotsOf(index) + first); }), reals,
                   &m_search.scores[first]);
    }

    /// Scores the cuts at `thresholds` in neighbouring graded columns.
    HWY_INLINE Reals scoreThresholds(const float* values, Reals thresholds) const
    {
        const Sample* sample = m_node.samples.data();
        return score([&](Index index) HWY_ATTR {
            Side side{hn::Zero(wholes), hn::Zero(wholes)};
            for (const Sample* end = m_node.samples.data() + m_node.channels[index].end; sample < end; ++sample) {
                const Reals row = hn::LoadU(reals, values + std::size_t(sample->row) * blockWidth);
                const Wholes right = hn::BitCast(wholes, hn::VecFromMask(reals, hn::Gt(row, thresholds)));
                const auto halves = std::bit_cast<std::array<std::int32_t, 2>>(sample->sums);
                side.value = hn::Add(side.value, hn::And(right, hn::Set(wholes, halves[1])));
                side.mass = Kind == Criterion::Squares ? hn::Add(side.mass, hn::And(right, hn::Set(wholes, halves[0])))
                                                       : hn::Sub(side.mass, right);
            }
            return side;
        });
    }

    /// Finds a cut in each of some neighbouring graded columns: a random one, or the best of the samples' own values.
    HWY_NOINLINE void scoreValues(Index first)
    {
        throwIfStopped(m_search.stop);
        const float* values = m_search.columns.valuesOf(first - m_search.columns.flagPlaces());
        const auto rowOf = [&](const Sample& sample)
                               HWY_ATTR { return hn::LoadU(reals, values + std::size_t(sample.row) * blockWidth); };
        Reals best = hn::Set(reals, constantScore);
        Reals thresholds = hn::Zero(reals);
        if (m_search.rules.randomCuts) {
            Reals low = rowOf(m_node.samples.front());
            Reals high = low;
            for (const Sample& sample : m_node.samples) {
                low = hn::Min(low, rowOf(sample));
                high = hn::Max(high, rowOf(sample));
            }
            const Reals share = randomShares();
            thresholds = hn::MulAdd(share, high, hn::NegMulAdd(share, low, low));
            thresholds = hn::IfThenElse(hn::Lt(thresholds, high), hn::Max(thresholds, low), low);
            best = scoreThresholds(values, thresholds);
        } else {
            for (const Sample& sample : m_node.samples) {
                const Reals scores = scoreThresholds(values, rowOf(sample));
                thresholds = hn::IfThenElse(hn::Gt(scores, best), rowOf(sample), thresholds);
                best = hn::Max(best, scores);
            }
        }
        hn::StoreU(best, reals, &m_search.scores[first]);
        hn::StoreU(thresholds, reals, &m_search.thresholds[first]);
    }

    /// Uniform in [0, 1), from one draw: each lane takes the high bits of its own multiple of it.
    HWY_INLINE Reals randomShares()
    {
        static constexpr std::array<std::uint32_t, blockWidth> odd = {0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f,
                                                                      0x165667b1, 0xcc9e2d51, 0x1b873593, 0x7feb352d};
        const hn::CappedTag<std::uint32_t, blockWidth> words;
        const auto bits = hn::Mul(hn::Set(words, std::uint32_t(m_search.random.next())), hn::LoadU(words, odd.data()));
        return hn::Mul(toReals(hn::BitCast(wholes, hn::ShiftRight<8>(bits))), hn::Set(reals, 0x1p-24F));
    }

    /// Lists the marked bins and clears the marks, with no branch that depends on them.
    HWY_INLINE Index listMarked(Index bins)
    {
        const hn::CappedTag<std::uint8_t, 32> bytes;
        constexpr auto step = Index(hn::MaxLanes(bytes));
        std::uint8_t* const marks = m_search.marks.data();
        std::uint8_t* const occupied = m_search.occupied.data();
        Index count = 0;
        for (Index first = 0; first < bins; first += step) {
            std::array<std::uint8_t, 8> masks{};
            hn::StoreMaskBits(bytes, hn::Eq(hn::LoadU(bytes, marks + first), hn::Set(bytes, 1)), masks.data());
            hn::StoreU(hn::Zero(bytes), bytes, marks + first);
            for (Index byte = 0; byte * 8 < step; ++byte) {
                const std::uint64_t positions =
                    setBits[masks[byte]] + std::uint64_t(first + byte * 8) * 0x0101010101010101;
                std::memcpy(occupied + count, &positions, sizeof(positions));
                count += Index(hwy::PopCount(masks[byte]));
            }
        }
        return count;
    }

    /// Counts the node's samples into the column's bins, and sums over those that are occupied. Returns their number.
    HWY_INLINE Index runOverSamples(const Bins::Column& column)
    {
        const std::uint8_t* binOf = column.ofRow.data();
        Sums* const counts = m_search.counts.data();
        std::uint8_t* const marks = m_search.marks.data();
        lookThenUse(
            m_node.samples,
            [&](const Sample& sample) HWY_ATTR {
                return (Kind == Criterion::Squares ? 0 : std::size_t(sample.channel) * mostBins) + binOf[sample.row];
            },
            [&](const Sample& sample, std::size_t cell) HWY_ATTR {
                counts[cell] += sample.sums;
                marks[cell % mostBins] = 1;
            });
        const Index count = listMarked(column.size());
        const std::uint8_t* const occupied = m_search.occupied.data();
        // Whole groups of eight spare the loop its ragged end. A bin that comes twice is empty by then.
        std::memset(&m_search.occupied[count], 0, 8);
        for (Index index = 0; index < m_channels; ++index) {
            Sums* const bins = counts + numberOf(index) * mostBins;
            Sums* const running = &m_search.running[numberOf(index) * SplitSearch::binStride];
            Sums sum = 0;
            for (Index group = 0; group < count; group += 8) {
                std::uint64_t eight = 0;
                std::memcpy(&eight, occupied + group, sizeof(eight));
                for (Index at = 0; at < 8; ++at)
                    running[group + at] = sum += std::exchange(bins[std::uint8_t(eight >> 8 * at)], 0);
            }
        }
        return count;
    }

    /// Finds one graded column's best cut, a bin to a lane. Returns whether the column varies.
    HWY_NOINLINE bool tryBins(Index place, const Bins::Column& column)
    {
        const bool inHistogram = m_node.hasGradedSlots;
        const Index cuts = (inHistogram ? column.size() : runOverSamples(column)) - 1;
        const Sums* const running = inHistogram ? m_node.histogram + column.firstSlot : m_search.running.data();
        const std::size_t stride = inHistogram ? m_node.slotsPerChannel : SplitSearch::binStride;
        const auto runningOf = [&](Index index) { return running + numberOf(index) * stride; };
        float* const scores = m_search.binScores.data();
        Reals top = hn::Set(reals, constantScore);
        for (Index first = 0; first < cuts; first += width) {
            Reals found = score([&](Index index) HWY_ATTR { return loadSide(runningOf(index) + first); });
            if (first + width > cuts)
                found = hn::IfThenElse(hn::FirstN(reals, cuts - first), found, hn::Set(reals, constantScore));
            hn::StoreU(found, reals, scores + first);
            top = hn::Max(top, found);
        }
        top = hn::MaxOfLanes(reals, top);
        if (hn::GetLane(top) > m_bestScore) {
            Index last = 0;
            while (hn::AllFalse(reals, hn::Eq(hn::LoadU(reals, scores + last), top)))
                last += width;
            last += Index(hn::FindFirstTrue(reals, hn::Eq(hn::LoadU(reals, scores + last), top)));
            const Index leftBin = inHistogram ? last : m_search.occupied[last];
            const Index rightBin = inHistogram ? nextOccupied(column, last) : m_search.occupied[last + 1];
            m_search.thresholds[place] = between(column.highest[leftBin], column.lowest[rightBin]);
            m_best.place = place;
            m_bestScore = hn::GetLane(top);
        }
        return hn::GetLane(top) != constantScore;
    }

    Index nextOccupied(const Bins::Column& column, Index bin) const
    {
        for (;; ++bin) {
            for (Index index = 0; index < m_channels; ++index) {
                const Sums* running = slotsOf(index) + column.firstSlot + bin;
                if (running[0] != running[1])
                    return bin + 1;
            }
        }
    }

    SplitSearch& m_search;
    const NodeView& m_node;
    const Index m_channels;
    const Sums m_total;
    const Limits m_limits;
    Cut m_best;
    float m_bestScore = forbiddenScore;
};

Cut findCut(SplitSearch& search, const NodeView& node)
{
    if (search.rules.criterion == Criterion::Gini)
        return NodeSearch<Criterion::Gini>(search, node).run();
    if (search.rules.criterion == Criterion::Entropy)
        return NodeSearch<Criterion::Entropy>(search, node).run();
    return NodeSearch<Criterion::Squares>(search, node).run();
}

} // namespace
} // namespace cambium::trees::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cambium::trees {

HWY_EXPORT(findCut);

SplitSearch::SplitSearch(const Columns& columns, const Bins* bins, const Rules& rules, StopToken stop)
    : columns(columns), bins(bins), rules(rules), stop(std::move(stop)), blockStamps(columns.places()),
      scores(columns.places()), thresholds(columns.places()), counts(rules.channels * mostBins),
      running(rules.channels * binStride)
{}

void SplitSearch::start(std::span<const Index> usable, const Limits& treeLimits, Seed seed)
{
    limits = treeLimits;
    random = Random(seed);
    order.clear();
    for (const Index column : usable)
        order.push_back(columns.placeOf[column]);
    // The allowance keeps 0.35 of 20 columns from rounding down to 6.
    draws = std::max(1, Index(rules.columnShare * double(usable.size()) + 1e-9));
    if (draws >= Index(order.size()))
        random.shuffle(order);

    // Pairs cost the square of the samples per block, and a histogram about a constant per column.
    const double drawnPerBlock =
        std::max(1.0, std::min(columns.gradedCount, blockWidth) * double(draws) / double(columns.placeOf.size()));
    fewSamples = Index(8 * std::sqrt(drawnPerBlock));
}

Cut SplitSearch::find(const NodeView& node)
{
    return HWY_DYNAMIC_DISPATCH(findCut)(*this, node);
}

} // namespace cambium::trees
#endif
