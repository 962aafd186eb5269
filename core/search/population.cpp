// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/population.h"

#include "core/pipeline/notation.h"

#include <algorithm>
#include <limits>

namespace cambium {

void Population::apply(const Event& event)
{
    if (const auto* birth = std::get_if<Born>(&event))
        add(*birth);
    else if (const auto* scoring = std::get_if<Scored>(&event))
        record(*scoring);
    else if (const auto* death = std::get_if<Died>(&event))
        remove(*death);
    else if (const auto* finished = std::get_if<GenerationFinished>(&event); finished && finished->best != 0)
        crown(m_living.at(finished->best));
}

void Population::add(const Born& birth)
{
    m_living[birth.id] = {birth.id, parsePipeline(birth.pipeline), birth.pipeline, birth.complexity, birth.generation};
    m_livingIds[birth.pipeline] = birth.id;
    if (!hasSeen(birth.pipeline))
        m_seen.note(birth.pipeline, false);
    m_lastId = birth.id;
}

void Population::record(const Scored& scoring)
{
    Individual& individual = m_living.at(scoring.id);
    individual.scores.push_back(scoring.score);
    individual.fitness = scoring.fitness;
    individual.seconds = scoring.seconds;
    individual.lastScored = scoring.generation;
    if (scoring.generation == 0)
        m_founders[scoring.id] = individual;
    if (individual.scores.size() > 1)
        return;
    if (const bool* wasScored = m_seen.find(individual.text); !wasScored || !*wasScored)
        ++m_scoredCount;
    m_seen.note(individual.text, true);
    m_firstVerdicts.note(individual.text, scoring);
}

void Population::remove(const Died& death)
{
    const std::string& text = m_living.at(death.id).text;
    if (death.cause != DeathCause::Unfinished && death.cause != DeathCause::Outcompeted && !firstVerdictOn(text))
        m_firstVerdicts.note(text, death);
    m_livingIds.erase(text);
    m_living.erase(death.id);
}

void Population::crown(const Individual& best)
{
    constexpr std::size_t mostChampions = 100;
    auto champion =
        std::ranges::find_if(m_champions, [&](const Champion& each) { return each.individual.text == best.text; });
    if (champion == m_champions.end()) {
        if (m_champions.size() == mostChampions)
            m_champions.pop_back();
        champion = m_champions.insert(m_champions.end(), {best});
    }
    // Of equals, the latest to win goes first.
    for (++champion->wins; champion != m_champions.begin() && champion[-1].wins <= champion->wins; --champion)
        std::iter_swap(champion, champion - 1);
}

std::vector<const Individual*> Population::fittestFirst(const std::map<PipelineId, Individual>& individuals) const
{
    std::vector<const Individual*> ranked;
    for (const auto& [id, individual] : individuals) {
        if (!individual.scores.empty())
            ranked.push_back(&individual);
    }
    std::ranges::stable_sort(ranked, {}, [&](const Individual* each) {
        return std::pair(-merit(m_metric, each->fitness), each->complexity);
    });
    return ranked;
}

std::vector<const Individual*> Population::ranking() const
{
    return fittestFirst(m_living);
}

std::vector<const Individual*> Population::founders() const
{
    return fittestFirst(m_founders);
}

PipelineId Population::idOf(const std::string& text) const
{
    const auto found = m_livingIds.find(text);
    return found == m_livingIds.end() ? 0 : found->second;
}

double Population::meritOf(PipelineId id) const
{
    const auto found = m_living.find(id);
    if (found == m_living.end() || found->second.scores.empty())
        return -std::numeric_limits<double>::infinity();
    return merit(m_metric, found->second.fitness);
}

std::vector<PipelineId> Population::front() const
{
    // The mean of equal scores can differ from them by rounding, which must not favour a larger pipeline.
    const auto beats = [&](PipelineId one, PipelineId other) { return meritOf(one) > meritOf(other) + 1e-12; };
    // Unions add nothing to complexity, so they would pile up unnoticed.
    const auto nodesOf = [&](PipelineId id) { return m_living.at(id).pipeline.nodes().size(); };
    std::map<int, PipelineId> bestOfSize;
    for (const auto& [id, individual] : m_living) {
        PipelineId& best = bestOfSize[individual.complexity];
        if (beats(id, best) || (best != 0 && !beats(best, id) && nodesOf(id) < nodesOf(best)))
            best = id;
    }
    std::vector<PipelineId> front;
    for (const auto& [complexity, id] : bestOfSize) {
        if (beats(id, front.empty() ? 0 : front.back()))
            front.push_back(id);
    }
    return front;
}

} // namespace cambium
