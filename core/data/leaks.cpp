// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/checks.h"

#include "core/base/parallel.h"
#include "core/data/wording.h"

#include <algorithm>
#include <numeric>

namespace cambium {
namespace {

/// Up to an equal number of rows from each class, evenly spaced, so that a rare class counts as much as a common one.
std::vector<Index> balancedSample(const Targets& targets, Index columns)
{
    const qint64 each = std::max(20, std::clamp(1'000'000 / columns, 400, 4000) / targets.classCount);
    const std::vector<Index> sizes = targets.classSizes();
    std::vector<qint64> passed(sizes.size());
    std::vector<Index> rows;
    for (Index row = 0; row < targets.rows(); ++row) {
        const Label label = targets.labels[row];
        if (passed[label]++ * each % sizes[label] < each)
            rows.push_back(row);
    }
    return rows;
}

struct Observation
{
    float value = 0;
    Label label = 0;

    bool operator<(const Observation& other) const
    {
        return std::tie(value, label) < std::tie(other.value, other.label);
    }
};

constexpr float gapValue = std::numeric_limits<float>::infinity();

/// The mistakes of the best rule on this column alone. A value seen only a few times proves nothing by itself: it
/// counts as a mistake among categories, and among numbers wherever the class changes more often than it must.
Index mistakesOfBestRule(const std::vector<Observation>& sorted, bool isOrdered, Index classCount)
{
    constexpr std::ptrdiff_t trusted = 4;
    Index mistakes = 0;
    Index changes = 0;
    std::optional<Label> previous;
    bool previousIsTrusted = true;
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto end = std::ranges::upper_bound(first, sorted.end(), first->value, {}, &Observation::value);
        std::ptrdiff_t most = 0;
        Label commonest = 0;
        for (auto run = first; run != end;) {
            const auto runEnd = std::upper_bound(run, end, *run);
            if (runEnd - run > most) {
                most = runEnd - run;
                commonest = run->label;
            }
            run = runEnd;
        }
        const bool isTrusted = end - first >= trusted;
        mistakes += Index(end - first - most);
        if (isOrdered ? previous && previous != commonest && !(isTrusted && previousIsTrusted) : !isTrusted)
            ++changes;
        previous = commonest;
        previousIsTrusted = isTrusted;
        first = end;
    }
    return mistakes + std::max(0, changes - (classCount - 1));
}

/// The class for which the column is blank while it is filled for the others, or the reverse.
std::optional<Label> classMarkedByGaps(const std::vector<Observation>& observations, const std::vector<Index>& sizes)
{
    std::vector<Index> gaps(sizes.size());
    for (const Observation& observation : observations)
        gaps[observation.label] += observation.value == gapValue ? 1 : 0;
    const Index allGaps = std::accumulate(gaps.begin(), gaps.end(), 0);
    for (const bool isBlank : {true, false}) {
        for (Label label = 0; label < Label(sizes.size()); ++label) {
            const Index others = Index(observations.size()) - sizes[label];
            if (sizes[label] < 8 || others < 8)
                continue;
            const double lead = double(gaps[label]) / sizes[label] - double(allGaps - gaps[label]) / others;
            if ((isBlank ? lead : -lead) >= 0.9)
                return label;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<DataWarning> findLeaks(const Dataset& dataset, const StopToken& stop)
{
    const Schema& schema = dataset.schema;
    const std::vector<Index> rows = balancedSample(dataset.targets, dataset.cells.columns());
    const std::vector<Index> sizes = dataset.targets.take(rows).classSizes();
    const Index guessingMistakes = Index(rows.size()) - std::ranges::max(sizes);

    std::vector<QString> messages(schema.features.size());
    parallelFor(dataset.cells.columns(), [&](Index column) {
        throwIfStopped(stop);
        const Feature& feature = schema.features[column];
        if (dataset.options.trusted.contains(feature.name))
            return;
        std::vector<Observation> observations;
        for (const Index row : rows) {
            const float value = dataset.cells(row, column);
            observations.push_back({std::isnan(value) ? gapValue : value, dataset.targets.labels[row]});
        }
        std::sort(observations.begin(), observations.end());
        const bool isOrdered = feature.type != ColumnType::Categorical;
        if (const std::optional<Label> label = classMarkedByGaps(observations, sizes)) {
            messages[column] = Tr::tr("Whether %1 is blank gives away the class %2.")
                                   .arg(inQuotes(feature.name), inQuotes(schema.classes[*label]));
        } else if (guessingMistakes >= 8 &&
                   mistakesOfBestRule(observations, isOrdered, Index(sizes.size())) * 40 <= guessingMistakes) {
            messages[column] = Tr::tr("%1 gives the target away: alone, it predicts %2 almost without fault.")
                                   .arg(inQuotes(feature.name), inQuotes(schema.target));
        }
    });

    std::vector<DataWarning> leaks;
    for (std::size_t column = 0; column < messages.size() && leaks.size() < 20; ++column) {
        if (messages[column].isEmpty())
            continue;
        const QString& name = schema.features[column].name;
        leaks.push_back(
            {DataWarning::Kind::Leak,
             messages[column] + ' ' + Tr::tr("If it is known only afterwards, every score will be too good."),
             {{Tr::tr("Set it aside"), "--ignore", {name}}, {Tr::tr("It is known in advance"), "--trust", {name}}}});
    }
    return leaks;
}

QStringList leakWarnings(const Dataset& dataset)
{
    QStringList messages;
    for (const DataWarning& warning : dataset.warnings) {
        if (warning.kind == DataWarning::Kind::Leak)
            messages << warning.message;
    }
    return messages;
}

} // namespace cambium
