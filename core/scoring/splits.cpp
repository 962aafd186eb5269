// SPDX-License-Identifier: GPL-3.0-only
#include "core/scoring/splits.h"

#include "core/base/error.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium {
namespace {

using RowLists = std::vector<std::vector<Index>>;
/// For each row, the fold that validates on it.
using Assignment = std::vector<int>;

/// The rows that share each key, in order of the keys' first rows.
RowLists rowsByKey(const std::vector<Index>& keys)
{
    RowLists lists;
    std::vector<Index> listOfKey(keys.empty() ? 0 : std::ranges::max(keys) + 1, -1);
    for (Index row = 0; row < Index(keys.size()); ++row) {
        Index& list = listOfKey[keys[row]];
        if (list < 0) {
            list = Index(lists.size());
            lists.emplace_back();
        }
        lists[list].push_back(row);
    }
    return lists;
}

Fold foldOf(const Assignment& assignment, int number)
{
    Fold fold;
    for (Index row = 0; row < Index(assignment.size()); ++row)
        (assignment[row] == number ? fold.validation : fold.training).push_back(row);
    return fold;
}

/// Unshuffled, this is scikit-learn's StratifiedKFold: each fold gets a consecutive run of every class.
Assignment dealRows(const Targets& targets, int count, std::optional<Random>& random)
{
    Assignment assignment(targets.rows());
    int turn = 0;
    for (const std::vector<Index>& rows : rowsByKey(targets.labels)) {
        std::vector<int> folds(rows.size());
        for (int& fold : folds)
            fold = turn++ % count;
        if (random)
            random->shuffle(folds);
        else
            std::ranges::sort(folds);
        for (std::size_t at = 0; at < rows.size(); ++at)
            assignment[rows[at]] = folds[at];
    }
    return assignment;
}

/// Gives each group to the side that is furthest from its share of that group's classes.
/// If `firstSideNeedsEveryClass`, that side gets each class's first group.
Assignment dealGroups(const Targets& targets, const std::vector<double>& shares, bool firstSideNeedsEveryClass,
                      std::optional<Random>& random)
{
    RowLists groups = rowsByKey(targets.groups);
    if (random)
        random->shuffle(groups);
    const std::vector<Index> classSizes = targets.classSizes();
    std::vector<std::vector<double>> held(shares.size(), std::vector<double>(targets.classCount));
    std::vector<double> rowsHeld(shares.size());
    Assignment assignment(targets.rows());
    for (const std::vector<Index>& rows : groups) {
        std::vector<std::pair<double, double>> fullness(shares.size());
        for (std::size_t side = 0; side < shares.size(); ++side) {
            for (const Index row : rows)
                fullness[side].first += held[side][targets.labels[row]] / shares[side];
            fullness[side].second = rowsHeld[side] / shares[side];
        }
        const bool isNeededFirst = firstSideNeedsEveryClass && std::ranges::any_of(rows, [&](Index row) {
                                       return held[0][targets.labels[row]] == 0;
                                   });
        const int side = isNeededFirst ? 0 : int(std::ranges::min_element(fullness) - fullness.begin());
        for (const Index row : rows) {
            assignment[row] = side;
            held[side][targets.labels[row]] += 1.0 / classSizes[targets.labels[row]];
        }
        rowsHeld[side] += double(rows.size());
    }
    return assignment;
}

/// A group with rows on both sides keeps those of one side, and loses the others.
void separateGroups(Fold& fold, const std::vector<Index>& groups, Random& random)
{
    enum Side : char { InTraining = 1, InValidation = 2 };
    std::vector<char> sides(std::ranges::max(groups) + 1);
    for (const Index row : fold.training)
        sides[groups[row]] |= InTraining;
    for (const Index row : fold.validation)
        sides[groups[row]] |= InValidation;
    // Every third from a random start, where chance could leave a side empty.
    Index turn = random.below(3);
    for (char& side : sides) {
        if (side == (InTraining | InValidation))
            side = turn++ % 3 == 0 ? InValidation : InTraining;
    }
    std::erase_if(fold.training, [&](Index row) { return sides[groups[row]] != InTraining; });
    std::erase_if(fold.validation, [&](Index row) { return sides[groups[row]] != InValidation; });
}

/// Validates on the rows between two quantiles of time and trains on those before. Equal times stay together.
Fold foldInTime(const Targets& targets, double from, double to, Random& random)
{
    std::vector<Index> times = targets.times;
    std::ranges::sort(times);
    const auto timeAt = [&](double quantile) {
        const auto position = std::size_t(std::lround(quantile * double(times.size())));
        // The first time always trains, however many rows have it.
        return position >= times.size() ? times.back() + 1 : std::max(times[position], times.front() + 1);
    };
    const Index start = timeAt(from);
    const Index end = timeAt(to);
    Fold fold;
    for (Index row = 0; row < targets.rows(); ++row) {
        if (targets.times[row] < end)
            (targets.times[row] < start ? fold.training : fold.validation).push_back(row);
    }
    if (!targets.groups.empty())
        separateGroups(fold, targets.groups, random);
    return fold;
}

/// Each fold trains on at least a third of the past. A seed shifts the cuts, so that dynamic fitness gets new splits.
std::vector<Fold> foldsInTime(const Targets& targets, int count, std::optional<Seed> seed)
{
    Random random(seed.value_or(0));
    const double first = seed ? random.uniform(1.0 / 3, 1.0 / 2) : 1.0 / 3;
    const double width = (1 - first) / count;
    std::vector<Fold> folds(count);
    for (int fold = 0; fold < count; ++fold)
        folds[fold] = foldInTime(targets, first + fold * width, first + (fold + 1) * width, random);
    return folds;
}

Assignment holdOutRows(const Targets& targets, double fraction, Random& random)
{
    Assignment assignment(targets.rows());
    // Rounding errors pass from class to class, so that the total is right.
    double owed = 0;
    for (std::vector<Index>& rows : rowsByKey(targets.labels)) {
        random.shuffle(rows);
        owed += fraction * double(rows.size());
        const Index taken = std::clamp(Index(std::lround(owed)), 0, Index(rows.size()) - 1);
        owed -= taken;
        for (Index at = 0; at < taken; ++at)
            assignment[rows[at]] = 1;
    }
    return assignment;
}

} // namespace

std::vector<Fold> makeFolds(const Targets& targets, int count, std::optional<Seed> seed)
{
    std::vector<Fold> folds;
    if (!targets.times.empty()) {
        folds = foldsInTime(targets, count, seed);
    } else {
        std::optional<Random> random(seed);
        const Assignment assignment = targets.groups.empty()
                                          ? dealRows(targets, count, random)
                                          : dealGroups(targets, std::vector<double>(count, 1.0), false, random);
        for (int fold = 0; fold < count; ++fold)
            folds.push_back(foldOf(assignment, fold));
    }
    std::erase_if(folds, [](const Fold& fold) { return fold.training.empty() || fold.validation.empty(); });
    return folds;
}

void requireFolds(std::span<const Fold> folds)
{
    if (folds.empty())
        throw Error(Tr::tr("The rows cannot be split into folds. Use more rows, more groups or more distinct times."));
}

Fold holdOut(const Targets& targets, double fraction, Seed seed)
{
    std::optional<Random> random(seed);
    if (fraction <= 0)
        return foldOf(Assignment(targets.rows()), 1);
    if (!targets.times.empty())
        return foldInTime(targets, 1 - fraction, 1, *random);
    if (targets.groups.empty())
        return foldOf(holdOutRows(targets, fraction, *random), 1);
    return foldOf(dealGroups(targets, {1 - fraction, fraction}, true, random), 1);
}

Fold withinRows(Fold fold, std::span<const Index> rows)
{
    for (std::vector<Index>* side : {&fold.training, &fold.validation}) {
        for (Index& row : *side)
            row = rows[row];
    }
    return fold;
}

} // namespace cambium
