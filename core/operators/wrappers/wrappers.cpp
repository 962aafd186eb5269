// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/wrappers/wrappers.h"

#include "core/model/forms/structure.h"
#include "core/operators/wrappers/subset_judge.h"
#include "core/optimise/optimiser.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

constexpr int wrapperSwarm = 10;

/// A gene for each column, and then a threshold that a column's gene must reach.
Fitted searchColumns(OptimiserSettings settings, int evaluations, const Training& training)
{
    const Index columns = training.x().columns();
    const auto judge = training.features.shared<SubsetJudge>([&] { return SubsetJudge(training); });
    settings.dimensions = columns + 1;
    settings.size = wrapperSwarm;
    settings.horizon = (evaluations + wrapperSwarm - 1) / wrapperSwarm;
    const std::unique_ptr<Optimiser> optimiser = makeOptimiser(settings, training.seed);

    // If every subset tried is empty, all the columns stay.
    ColumnMask best(columns, true);
    double bestCost = 1.5;
    std::vector<ColumnMask> masks(wrapperSwarm, ColumnMask(columns));
    std::vector<Rating> ratings(wrapperSwarm);
    for (int round = 0; round < settings.horizon; ++round) {
        throwIfStopped(training.stop);
        const std::vector<Genes>& positions = optimiser->ask();
        for (int member = 0; member < wrapperSwarm; ++member) {
            for (Index column = 0; column < columns; ++column)
                masks[member][column] = positions[member][column] >= positions[member].back();
        }
        const std::vector<double> costs = judge->costsOf(masks, training.stop);
        for (int member = 0; member < wrapperSwarm; ++member) {
            ratings[member].cost = costs[member];
            if (costs[member] < bestCost) {
                bestCost = costs[member];
                best = masks[member];
            }
        }
        optimiser->tell(ratings);
    }

    std::vector<Index> kept;
    for (Index column = 0; column < columns; ++column) {
        if (best[column])
            kept.push_back(column);
    }
    return {std::make_shared<SelectColumns>(columns, std::move(kept))};
}

Estimate estimateWrapper(const Arguments& arguments, const Shape& shape)
{
    const double evaluations = arguments.integer("evaluations");
    // Swarms revisit masks, and few columns have few subsets.
    const double newMasks = std::min(0.6 * evaluations, std::exp2(std::min(shape.columns, 30.0)));
    return {.fitWork = (newMasks + 8) * SubsetJudge::workPerMask(shape) + evaluations * (50 + 12 * shape.columns),
            .applyWorkPerRow = shape.columns,
            .bytes = sizeof(float) * shape.rows * (2 * shape.columns + shape.classes),
            .outputColumns = shape.columns};
}

Operator wrapperSelector(std::string name, Phrase explanation, std::vector<Parameter> parameters,
                         OptimiserSettings (*settingsOf)(const Arguments&))
{
    parameters.push_back(Parameter::integer("evaluations", 1000, wrapperSwarm, 100'000,
                                            Phrase::tr("How many sets of columns to try, in rounds of ten.")));
    return {.name = std::move(name),
            .kind = OperatorKind::Selector,
            .explanation = explanation,
            .parameters = std::move(parameters),
            .estimate = estimateWrapper,
            .fit = [settingsOf](const Arguments& arguments, const Training& training) {
                return searchColumns(settingsOf(arguments), arguments.integer("evaluations"), training);
            }};
}

} // namespace

Operator selectByEvolution()
{
    return wrapperSelector(
        "SelectDE", Phrase::tr("Uses differential evolution to find the columns that a simple model does best with."),
        {Parameter::real("F", 1.0, 0, 2, Phrase::tr("How far a trial steps along the difference between two members.")),
         Parameter::real("CR", 0.8, 0, 1, Phrase::tr("The share of a trial’s genes that are new."))},
        [](const Arguments& arguments) {
            return OptimiserSettings{.kind = OptimiserKind::DifferentialEvolution,
                                     .differenceWeight = arguments.real("F"),
                                     .crossoverRate = arguments.real("CR")};
        });
}

Operator selectBySelfAdaptiveEvolution()
{
    return wrapperSelector(
        "SelectJDE", Phrase::tr("Uses self-adaptive evolution to find the columns that a simple model does best with."),
        {}, [](const Arguments&) { return OptimiserSettings{OptimiserKind::SelfAdaptiveEvolution}; });
}

Operator selectByParticleSwarm()
{
    return wrapperSelector(
        "SelectPSO", Phrase::tr("Uses a particle swarm to find the columns that a simple model does best with."),
        {Parameter::real("c1", 2.0, 0, 4, Phrase::tr("How strongly a particle is drawn to its own best find.")),
         Parameter::real("c2", 2.0, 0, 4, Phrase::tr("How strongly a particle is drawn to the swarm’s best find."))},
        [](const Arguments& arguments) {
            return OptimiserSettings{.kind = OptimiserKind::ParticleSwarm,
                                     .ownPull = arguments.real("c1"),
                                     .swarmPull = arguments.real("c2")};
        });
}

Operator selectByGreyWolves()
{
    return wrapperSelector(
        "SelectGWO", Phrase::tr("Uses the grey wolf optimiser to find the columns that a simple model does best with."),
        {}, [](const Arguments&) { return OptimiserSettings{OptimiserKind::GreyWolf}; });
}

Operator selectByBats()
{
    return wrapperSelector(
        "SelectBat", Phrase::tr("Uses the bat algorithm to find the columns that a simple model does best with."),
        {Parameter::real("loudness", 0.5, 0, 1, Phrase::tr("The chance that a bat moves to a place that is no worse.")),
         Parameter::real("pulse_rate", 0.5, 0, 1,
                         Phrase::tr("The chance that a bat flies on instead of searching near the best find.")),
         Parameter::real("f_min", 0.0, 0, 4, Phrase::tr("The least that a bat speeds up in a round.")),
         Parameter::real("f_max", 2.0, 0, 4, Phrase::tr("The most that a bat speeds up in a round."))},
        [](const Arguments& arguments) {
            return OptimiserSettings{.kind = OptimiserKind::Bat,
                                     .loudness = arguments.real("loudness"),
                                     .pulseRate = arguments.real("pulse_rate"),
                                     .lowestFrequency = arguments.real("f_min"),
                                     .highestFrequency = arguments.real("f_max")};
        });
}

} // namespace cambium
