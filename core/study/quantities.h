// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// What a study measures, and how its arms compare on it. The table is the unit: halves overlap, so they are not
// independent, and only their means are compared.

#include "core/study/job_outcome.h"

namespace cambium {

enum class StudyQuantity { TestScore, Age, RelativeAge, Generations, Gap, Complexity, Seconds };

template <>
std::span<const Option<StudyQuantity>> optionsOf();

/// Nothing if the job failed, or where it is undefined, as a relative age is with no generations.
std::optional<double> measure(StudyQuantity quantity, const JobOutcome& outcome, int budget);

/// Wins and losses are the arm's, against the baseline.
struct WinCount
{
    int wins = 0;
    int losses = 0;
    int ties = 0;

    int tables() const { return wins + losses + ties; }
    bool operator==(const WinCount&) const = default;
};

struct PairedTest
{
    WinCount count;
    /// NaN if no table has results for both arms.
    double p = 0;
    /// Corrected for the number of arms and budgets that the quantity is tested on.
    double adjustedP = 0;
};

/// A study's results at one budget. It refers to the results, which must outlive it.
class StudySlice
{
public:
    StudySlice(const StudyResults& results, int budget) : m_results(results), m_budget(budget) {}

    const StudyPlan& plan() const { return m_results.plan; }
    int budget() const { return m_budget; }

    /// From each half that has one.
    std::vector<double> values(StudyQuantity quantity, int table, int arm) const;
    /// The mean of each of `arms`, over the halves where all of them have a value; empty if there are none.
    std::vector<double> pairedMeans(StudyQuantity quantity, int table, const std::vector<int>& arms) const;
    /// The same for all the arms, turned so that higher is better.
    std::vector<double> merits(StudyQuantity quantity, int table) const;

    PairedTest test(StudyQuantity quantity, int arm) const;
    /// A win is no worse in test score or complexity, and better in one. Where neither arm wins, it is a tie.
    WinCount dominance(int arm) const;
    /// For each arm, over the tables that have merits(); 1 is best. NaN if there are none.
    std::vector<double> meanRanks(StudyQuantity quantity) const;
    /// The arm's mean time as a multiple of the baseline's; NaN if they share no half.
    double timeRatio(int table, int arm) const;

private:
    std::optional<double> valueOf(StudyQuantity quantity, const StudyJob& job) const;
    /// Positive if the arm is better than the baseline.
    std::optional<double> gain(StudyQuantity quantity, int table, int arm) const;

    const StudyResults& m_results;
    int m_budget;
};

} // namespace cambium
