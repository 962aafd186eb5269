// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/finals/shortlist.h"

#include "core/run/sizing.h"

#include <algorithm>
#include <numeric>

namespace cambium {
namespace {

constexpr std::size_t mostFinalists = 24;
constexpr std::size_t mostContendersAlone = 8;
constexpr std::size_t mostPastWinners = 16;

/// A family is the pipelines that end in one classifier. Its second member ranks with the fifth family's first.
std::vector<const Individual*> variedFirst(std::vector<const Individual*> fittestFirst)
{
    constexpr int familiesPerSibling = 4;
    std::map<const Operator*, int> nextRanks;
    std::map<const Individual*, int> ranks;
    for (const Individual* individual : fittestFirst) {
        int& next = nextRanks.try_emplace(individual->pipeline.op, int(nextRanks.size())).first->second;
        ranks[individual] = std::exchange(next, next + familiesPerSibling);
    }
    std::ranges::stable_sort(fittestFirst, {}, [&](const Individual* each) { return ranks[each]; });
    return fittestFirst;
}

/// Takes back a score from a generation that never finished.
Individual asOf(int generation, Individual individual)
{
    if (std::vector<double>& scores = individual.scores; individual.lastScored > generation && scores.size() > 1) {
        scores.pop_back();
        individual.fitness = std::accumulate(scores.begin(), scores.end(), 0.0) / double(scores.size());
    }
    return individual;
}

} // namespace

bool holdsFinals(const RunSettings& settings)
{
    return settings.preset == Preset::Best || ensemblingOf(settings) != Ensembling::None;
}

std::vector<Finalist> shortlistOf(const Individual& leader, const Population& population, int generation,
                                  const RunSettings& resolved, Index searchRows)
{
    const int fits = foldsPerScore(resolved);
    const double validationRows = double(searchRows) / resolved.folds;
    const Ensembling ensembling = ensemblingOf(resolved);
    const std::size_t room = ensembling == Ensembling::None ? mostContendersAlone : mostFinalists;
    std::vector<Finalist> finalists;
    const auto enter = [&](const Individual& individual, int wins) {
        const auto known = std::ranges::find_if(
            finalists, [&](const Finalist& each) { return each.individual.text == individual.text; });
        if (known != finalists.end()) {
            known->wins += wins;
        } else if (finalists.size() < room) {
            const PipelineId id = population.idOf(individual.text);
            const bool isAlive = id != 0 && population[id].born <= generation && !population[id].scores.empty();
            finalists.push_back({asOf(generation, isAlive ? population[id] : individual), isAlive, wins,
                                 individual.seconds / fits, searchRows - validationRows, validationRows});
        }
    };

    enter(leader, 0);
    finalists.front().individual = leader;
    finalists.front().isAlive = true;
    const auto& champions = population.champions();
    for (std::size_t at = 0; ensembling == Ensembling::Winners && at < std::min(champions.size(), mostPastWinners);
         ++at)
        enter(champions[at].individual, champions[at].wins);
    // Founders were not bred to suit these rows, so they often make up for the mistakes of those that were.
    const bool wantsVariety = ensembling == Ensembling::Greedy;
    const auto living = wantsVariety ? variedFirst(population.ranking()) : population.ranking();
    const auto founders = wantsVariety ? variedFirst(population.founders()) : std::vector<const Individual*>();
    for (std::size_t at = 0; at < 2 * room; ++at) {
        for (const auto* candidates : {&living, &founders}) {
            if (at < candidates->size())
                enter(*(*candidates)[at], 0);
        }
    }
    return finalists;
}

} // namespace cambium
