// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/comparison.h"

#include <boost/math/distributions/students_t.hpp>

#include <array>
#include <numeric>

namespace cambium {
namespace {

void turnIntoArm(RunSettings& settings, Arm arm)
{
    settings.fitness = arm == Arm::Dynamic    ? FitnessMode::Dynamic
                       : arm == Arm::Repeated ? FitnessMode::Repeated
                                              : FitnessMode::Static;
    settings.shuffle = arm != Arm::Unshuffled;
    if (arm == Arm::Random && usesSwarm(settings.method))
        settings.optimiser = settings.innerOptimiser = OptimiserKind::Random;
    else if (arm == Arm::Random)
        settings.method = Method::Random;
}

} // namespace

template <>
std::span<const Option<Arm>> optionsOf()
{
    static constexpr auto options = std::to_array<Option<Arm>>({
        {Arm::Static, "static", Phrase::tr("Static"), Phrase::tr("One shuffled split scores every pipeline, once.")},
        {Arm::Dynamic, "dynamic", Phrase::tr("Dynamic"),
         Phrase::tr("A new split in each generation, and a lifetime mean.")},
        {Arm::Repeated, "repeated", Phrase::tr("Repeated k-fold"),
         Phrase::tr("Three fixed splits score every pipeline, once.")},
        {Arm::Unshuffled, "unshuffled", Phrase::tr("Static, unshuffled"),
         Phrase::tr("Folds in the file’s order, as in TPOT. It shows how much shuffling alone is worth.")},
        {Arm::Random, "random", Phrase::tr("Random search"),
         Phrase::tr("Static fitness, with every pipeline drawn at random. It shows what searching is worth.")},
    });
    return options;
}

std::vector<RunPlan> planComparison(const Comparison& comparison)
{
    // Planning once fixes the rows, the population and the cost caps for all.
    const RunPlan shared = planRun(comparison.dataset, comparison.settings, comparison.test.get());
    std::vector<RunPlan> plans(comparison.arms.size(), shared);
    for (std::size_t i = 0; i < plans.size(); ++i)
        turnIntoArm(plans[i].settings, comparison.arms[i]);
    return plans;
}

std::vector<std::vector<RunSummary>> repeatComparison(Comparison comparison, int seeds, const StopToken& stop,
                                                      const std::function<void(double)>& progress)
{
    const std::size_t arms = comparison.arms.size();
    std::vector<std::vector<RunSummary>> summaries(arms);
    for (int round = 0; round < seeds; ++round, ++comparison.settings.seed) {
        std::vector<RunPlan> plans = planComparison(comparison);
        for (std::size_t arm = 0; arm < arms; ++arm) {
            // Nobody watches these runs, and the monitoring rows change nothing.
            plans[arm].monitoringRows.clear();
            RunControl control;
            const std::stop_callback onStop(stop, [&] { control.cancel(); });
            summaries[arm].push_back(executeRun(plans[arm], control, {}).summary);
            progress(double(round * arms + arm + 1) / double(seeds * arms));
        }
    }
    return summaries;
}

MeanDifference meanDifference(std::span<const double> differences)
{
    const auto count = double(differences.size());
    const double mean = std::accumulate(differences.begin(), differences.end(), 0.0) / count;
    double squares = 0;
    for (const double difference : differences)
        squares += (difference - mean) * (difference - mean);
    const double reach = quantile(boost::math::students_t(count - 1), 0.975) * std::sqrt(squares / (count - 1) / count);
    return {mean, mean - reach, mean + reach};
}

} // namespace cambium
