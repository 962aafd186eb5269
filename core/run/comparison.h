// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Runs that share their rows, seed and budget, and differ in one thing.

#include "core/run/run.h"

namespace cambium {

enum class Arm {
    Static,
    Dynamic,
    Repeated,
    /// Static fitness on folds in file order, as TPOT has it.
    Unshuffled,
    /// Static fitness, and no learning from one generation to the next.
    Random
};

template <>
std::span<const Option<Arm>> optionsOf();

/// Enough rows for the monitoring score to be steadier than the gaps that it should show.
constexpr double usualMonitoringFraction = 1.0 / 3;

struct Comparison
{
    std::shared_ptr<const Dataset> dataset;
    /// May be null; see planRun().
    std::shared_ptr<const Dataset> test;
    /// What the arms share. Its budget should be in fits or seconds, as generations cost more in some arms.
    RunSettings settings;
    std::vector<Arm> arms;
};

/// A plan for each arm, all with the same search, monitoring and test rows. Throws Error.
std::vector<RunPlan> planComparison(const Comparison& comparison);

/// Runs every arm with `seeds` seeds, counting up from the settings' own. Gives each arm's summaries in the order of
/// the seeds. Throws Error and Stopped.
std::vector<std::vector<RunSummary>> repeatComparison(Comparison comparison, int seeds, const StopToken& stop,
                                                      const std::function<void(double)>& progress);

/// The mean of paired differences, with Student's 95% interval.
struct MeanDifference
{
    double mean = 0;
    double low = 0;
    double high = 0;

    bool isClear() const { return low > 0 || high < 0; }
};

/// Needs two differences or more.
MeanDifference meanDifference(std::span<const double> differences);

} // namespace cambium
