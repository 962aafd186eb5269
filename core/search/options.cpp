// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/options.h"

#include "core/optimise/optimiser_kind.h"

#include <array>

namespace cambium {

template <>
std::span<const Option<Method>> optionsOf()
{
    static constexpr auto options = std::to_array<Option<Method>>({
        {Method::Tpot, "tpot", Phrase::tr("TPOT-style evolution"),
         Phrase::tr("Breeds pipelines of any shape by mutation and crossover, and keeps the fittest and simplest.")},
        {Method::NiaAml, "niaaml", Phrase::tr("NiaAML swarm"),
         Phrase::tr("One swarm picks a selector, a transformer and a classifier, together with their settings.")},
        {Method::NiaAml2, "niaaml2", Phrase::tr("NiaAMLv2, two swarms"),
         Phrase::tr("An outer swarm picks the three steps, and an inner swarm tunes each combination’s settings.")},
        {Method::Random, "random", Phrase::tr("Random search"),
         Phrase::tr("Draws every pipeline at random and keeps the best. Any real search should beat it.")},
    });
    return options;
}

template <>
std::span<const Option<FitnessMode>> optionsOf()
{
    static constexpr auto options = std::to_array<Option<FitnessMode>>({
        {FitnessMode::Dynamic, "dynamic", Phrase::tr("Dynamic (lifetime mean)"),
         Phrase::tr("Fitness is a pipeline’s mean over new folds in every generation, so luck wears off. The models "
                    "are about as good as under static fitness.")},
        {FitnessMode::Static, "static", Phrase::tr("Static (fixed folds)"),
         Phrase::tr("Each pipeline is scored once, on folds that never change. It is quicker, but luck lasts.")},
        {FitnessMode::Repeated, "repeated", Phrase::tr("Repeated (several splits)"),
         Phrase::tr("Each pipeline is scored once, on several fixed sets of folds. It is steadier, and slower.")},
        {FitnessMode::Fresh, "fresh", Phrase::tr("Fresh folds, scored once"),
         Phrase::tr(
             "Every generation has new folds, but survivors keep their first score. It is a control for studies.")},
    });
    return options;
}

template <>
std::span<const Option<Preset>> optionsOf()
{
    static constexpr auto options = std::to_array<Option<Preset>>({
        {Preset::Best, "best", Phrase::tr("Best results"),
         Phrase::tr("The widest choice of steps, with a population that suits the table and the time.")},
        {Preset::Paper, "paper", Phrase::tr("As in the paper"),
         Phrase::tr("The steps, ranges and population of the published method.")},
        {Preset::Light, "light", Phrase::tr("Quick steps only"),
         Phrase::tr("Only simple, fast steps, so that many generations pass in seconds.")},
    });
    return options;
}

template <>
std::span<const Option<Ensembling>> optionsOf()
{
    static constexpr auto options = std::to_array<Option<Ensembling>>({
        {Ensembling::Auto, "auto", Phrase::tr("Automatic"),
         Phrase::tr("A vote of the best team under “Best results”, and else a single pipeline.")},
        {Ensembling::Greedy, "greedy", Phrase::tr("Vote of the best team"),
         Phrase::tr("Picks the pipelines that make up for each other’s mistakes, and averages their answers.")},
        {Ensembling::Winners, "winners", Phrase::tr("Vote of past winners"),
         Phrase::tr("Averages the winners of all generations, each weighted by its number of wins.")},
        {Ensembling::None, "none", Phrase::tr("A single pipeline"),
         Phrase::tr("Easier to explain and quicker to apply, but often a little less accurate.")},
    });
    return options;
}

template <>
std::span<const Option<OptimiserKind>> optionsOf()
{
    static constexpr auto options = std::to_array<Option<OptimiserKind>>({
        {OptimiserKind::ParticleSwarm, "pso", Phrase::tr("Particle swarm"),
         Phrase::tr("Each particle is drawn towards its own best find and the swarm’s.")},
        {OptimiserKind::DifferentialEvolution, "de", Phrase::tr("Differential evolution"),
         Phrase::tr("Mixes each member with the difference between two others, and keeps the better.")},
        {OptimiserKind::SelfAdaptiveEvolution, "jde", Phrase::tr("Self-adaptive evolution"),
         Phrase::tr("Differential evolution in which each member also evolves its own step size (jDE).")},
        {OptimiserKind::GreyWolf, "gwo", Phrase::tr("Grey wolf"),
         Phrase::tr("The pack closes in on the three best finds so far.")},
        {OptimiserKind::Bat, "bat", Phrase::tr("Bat"),
         Phrase::tr("Each bat either flies on or searches close to the best find.")},
        {OptimiserKind::Random, "random", Phrase::tr("Random (control)"),
         Phrase::tr("Tries new random points in every round. Any optimiser should beat it.")},
    });
    return options;
}

} // namespace cambium
