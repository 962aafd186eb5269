// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/tpot/tpot_search.h"

#include "core/pipeline/notation.h"
#include "core/search/tpot/nsga2.h"

namespace cambium {
namespace {

constexpr int noveltyAttempts = 50;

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

std::optional<Proposal> TpotSearch::novel(const Population& population, const std::function<Proposal()>& make)
{
    for (int attempt = 0; attempt < noveltyAttempts; ++attempt) {
        Proposal proposal = make();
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
        const Individual& mother = population[m_random.pick(parents)];
        const Individual& father = population[m_random.pick(parents)];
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
            proposal = mutant(population, population[m_random.pick(parents)]);
    }
    // Random search has no other way to reach the taller trees that evolution grows.
    const int height = 1 + m_random.below(m_settings.breeds ? 2 : 3);
    const auto draw = [&] { return m_breeder.draw(m_random, height); };
    if (!proposal)
        proposal = novel(population, draw);
    return proposal ? std::move(*proposal) : draw();
}

std::vector<PipelineId> TpotSearch::tell(std::span<const PipelineId> /*proposed*/, const Population& population)
{
    std::vector<PipelineId> ids;
    std::vector<Objectives> points;
    for (const auto& [id, individual] : population.living()) {
        ids.push_back(id);
        points.push_back({population.meritOf(id), individual.complexity});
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
