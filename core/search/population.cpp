// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/population.h"

#include "core/pipeline/notation.h"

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
}

void Population::add(const Born& birth)
{
    m_living[birth.id] = {birth.id, parsePipeline(birth.pipeline), birth.pipeline, birth.complexity, birth.generation};
    m_livingIds[birth.pipeline] = birth.id;
    m_firstVerdicts.try_emplace(birth.pipeline);
    m_lastId = birth.id;
}

void Population::record(const Scored& scoring)
{
    Individual& individual = m_living.at(scoring.id);
    individual.scores.push_back(scoring.score);
    individual.fitness = scoring.fitness;
    individual.seconds = scoring.seconds;
    std::optional<Event>& verdict = m_firstVerdicts[individual.text];
    if (!verdict || !std::holds_alternative<Scored>(*verdict)) {
        verdict = scoring;
        ++m_scoredCount;
    }
}

void Population::remove(const Died& death)
{
    const std::string& text = m_living.at(death.id).text;
    std::optional<Event>& verdict = m_firstVerdicts[text];
    if (!verdict && death.cause != DeathCause::Unfinished)
        verdict = death;
    m_livingIds.erase(text);
    m_living.erase(death.id);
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
