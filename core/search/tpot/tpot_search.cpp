// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/tpot/tpot_search.h"

#include "core/pipeline/notation.h"
#include "core/pipeline/stacking.h"
#include "core/search/tpot/nsga2.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace cambium {
namespace {

constexpr int noveltyAttempts = 50;
constexpr double nudgeRate = 0.6;
/// No kind of classifier takes more of the population than this, as a vote needs members that err differently.
constexpr double largestFamilyShare = 0.25;

} // namespace

TpotSearch::TpotSearch(SearchSpace space, const TpotSettings& settings, Seed seed)
    : m_space(std::move(space)), m_settings(settings),
      m_breeder(m_space, parseTemplate(settings.pipelineTemplate, m_space)), m_random(seed)
{}

Batch TpotSearch::ask(const Population& population)
{
    Batch batch;
    for (const auto& [id, individual] : population.living())
        batch.survivors.push_back(id);
    m_brood.clear();
    for (const std::string& starter : m_settings.starters) {
        if (population.nextId() == 1 && std::ssize(batch.proposals) < m_settings.population &&
            m_brood.insert(starter).second)
            batch.proposals.push_back({parsePipeline(starter)});
    }
    while (std::ssize(batch.proposals) < m_settings.population)
        batch.proposals.push_back(child(population, batch.survivors));
    return batch;
}

Proposal TpotSearch::finished(Proposal proposal) const
{
    if (m_settings.isRefined)
        proposal.pipeline = withOutOfFoldStacking(std::move(proposal.pipeline));
    return proposal;
}

PipelineId TpotSearch::parentAmong(std::span<const PipelineId> parents, const Population& population)
{
    const PipelineId first = m_random.pick(parents);
    if (!m_settings.isRefined)
        return first;
    const PipelineId rival = m_random.pick(parents);
    return population.meritOf(rival) > population.meritOf(first) ? rival : first;
}

std::optional<Proposal> TpotSearch::novel(const Population& population, const std::function<Proposal()>& make)
{
    for (int attempt = 0; attempt < noveltyAttempts; ++attempt) {
        Proposal proposal = finished(make());
        std::string text = toText(proposal.pipeline);
        if (Breeder::isViable(proposal.pipeline) && !population.hasSeen(text) && m_brood.insert(std::move(text)).second)
            return proposal;
    }
    return std::nullopt;
}

std::optional<Proposal> TpotSearch::mutant(const Population& population, const Individual& parent)
{
    // A kind with nothing new to offer, as shrinking soon is, gives way to another.
    std::vector<Variation> kinds = m_breeder.mutationsFor(parent.pipeline);
    m_random.shuffle(kinds);
    if (m_settings.isRefined && m_random.chance(nudgeRate))
        kinds.insert(kinds.begin(), Variation::Nudge);
    for (const Variation kind : kinds) {
        if (auto proposal = novel(population, [&] { return m_breeder.mutate(m_random, parent.pipeline, kind); })) {
            proposal->parents = {parent.id};
            return proposal;
        }
    }
    return std::nullopt;
}

std::optional<Proposal> TpotSearch::crossbreed(const Population& population, std::span<const PipelineId> parents)
{
    // Drawing until a pair qualifies is uniform over the qualifying pairs, without listing them all.
    for (int attempt = 0; attempt < noveltyAttempts; ++attempt) {
        const Individual& mother = population[parentAmong(parents, population)];
        const Individual& father = population[parentAmong(parents, population)];
        if (mother.id == father.id || !Breeder::shareAnOperator(mother.pipeline, father.pipeline))
            continue;
        auto proposal = novel(population, [&] { return m_breeder.cross(m_random, mother.pipeline, father.pipeline); });
        if (proposal)
            proposal->parents = {mother.id, father.id};
        return proposal;
    }
    return std::nullopt;
}

Proposal TpotSearch::child(const Population& population, std::span<const PipelineId> parents)
{
    std::optional<Proposal> proposal;
    if (m_settings.breeds && !parents.empty()) {
        if (m_random.chance(m_settings.crossoverRate))
            proposal = crossbreed(population, parents);
        if (!proposal)
            proposal = mutant(population, population[parentAmong(parents, population)]);
    }
    // Random search has no other way to reach the taller trees that evolution grows.
    const int height = 1 + m_random.below(m_settings.breeds ? 2 : 3);
    const auto draw = [&] { return m_breeder.draw(m_random, height); };
    if (!proposal)
        proposal = novel(population, draw);
    return proposal ? std::move(*proposal) : finished(draw());
}

std::vector<PipelineId> TpotSearch::tell(std::span<const PipelineId> /*proposed*/, const Population& population)
{
    std::set<PipelineId> crowdedOut;
    if (m_settings.isRefined) {
        // Only as many go as there is no room for, so that a space of one classifier keeps its population.
        const auto room = std::size_t(std::ceil(largestFamilyShare * m_settings.population));
        std::map<const Operator*, std::size_t> families;
        std::vector<PipelineId> surplus;
        for (const Individual* individual : population.ranking()) {
            if (++families[individual->pipeline.op] > room)
                surplus.push_back(individual->id);
        }
        const auto excess =
            std::clamp<std::ptrdiff_t>(std::ssize(population.living()) - m_settings.population, 0, std::ssize(surplus));
        crowdedOut.insert(surplus.end() - excess, surplus.end());
    }
    std::vector<PipelineId> ids;
    std::vector<Objectives> points;
    for (const auto& [id, individual] : population.living()) {
        if (!crowdedOut.contains(id)) {
            ids.push_back(id);
            points.push_back({population.meritOf(id), individual.complexity});
        }
    }
    std::vector<PipelineId> survivors;
    for (const int position : selectSurvivors(points, m_settings.population))
        survivors.push_back(ids[position]);
    return survivors;
}

std::string TpotSearch::save() const
{
    // Its parents are the living population, which the run's events restore.
    return std::to_string(m_random.state());
}

void TpotSearch::restore(const std::string& state)
{
    m_random = Random(std::stoull(state));
}

} // namespace cambium
