// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/random.h"
#include "core/base/targets.h"

#include <optional>

namespace cambium {

/// Rows to learn from and rows to score on, each in file order.
struct Fold
{
    std::vector<Index> training;
    std::vector<Index> validation;

    bool operator==(const Fold&) const = default;
};

/// Stratified folds that keep groups together, or, where there are times, folds that each train on the past alone.
/// With no seed the rows are dealt in file order. Fewer than `count` come back if the rows cannot fill them.
std::vector<Fold> makeFolds(const Targets& targets, int count, std::optional<Seed> seed);
/// Throws Error if there are none.
void requireFolds(std::span<const Fold> folds);

/// Sets about `fraction` of the rows aside, under the same rules. A class's last row or group stays in training.
Fold holdOut(const Targets& targets, double fraction, Seed seed);

/// Renumbers a fold made from `targets.take(rows)` into rows of the whole.
Fold withinRows(Fold fold, std::span<const Index> rows);

} // namespace cambium
