// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// What a study is asked to do, and its JSON file. docs/studies.md has the format.

#include "core/data/read_options.h"
#include "core/run/settings.h"

namespace cambium {

struct StudyTable
{
    QString name;
    /// Absolute.
    QString path;
    ReadOptions reading;
    /// In hexadecimal. If it is not empty, the file must have it.
    QString sha256;

    bool operator==(const StudyTable&) const = default;
};

struct StudyArm
{
    QString name;
    /// With one thread each, a study has as many searches going as the machine has cores.
    RunSettings settings{.threads = 1};

    bool operator==(const StudyArm&) const = default;
};

/// One search: an arm on one half of a table, tested on the other half. All count from 0.
struct StudyJob
{
    int table = 0;
    int round = 0;
    int half = 0;
    int arm = 0;
};

struct StudyPlan
{
    std::vector<StudyTable> tables;
    /// The first is the baseline.
    std::vector<StudyArm> arms;
    Seed seed = 0;
    /// How often each table is halved.
    int rounds = 5;
    /// Every search reports its result at each of these rising values of the option, which is `time`, `generations` or
    /// `fits`. With none it reports once, at its arm's own limit.
    QString budgetOption;
    std::vector<double> budgets;

    int tableCount() const { return int(tables.size()); }
    int armCount() const { return int(arms.size()); }
    int budgetCount() const { return std::max(1, int(budgets.size())); }
    int jobCount() const { return tableCount() * rounds * 2 * armCount(); }
    /// The arms of one half are neighbours, so that they run under the same load and finish together.
    StudyJob jobAt(int number) const;
    int numberOf(const StudyJob& job) const;
    Metric metric() const { return arms.front().settings.metric; }
    /// As the option takes it; empty if there are no budgets.
    QString budgetText(int budget) const;
    /// `settings`, ending at that budget.
    RunSettings limitedTo(int budget, RunSettings settings) const;

    bool operator==(const StudyPlan&) const = default;
};

/// Throws Error if the plan contradicts itself or is past a limit.
void checkStudyPlan(const StudyPlan& plan);

constexpr qint64 largestPlanBytes = 4 << 20;

/// Relative paths in the text start at `folder`. These throw Error unless the plan passes checkStudyPlan().
StudyPlan studyPlanFromText(const QByteArray& text, const QString& folder);
StudyPlan readStudyPlan(const QString& path);
QByteArray studyPlanToText(const StudyPlan& plan);

} // namespace cambium
