// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/history.h"

#include "core/base/error.h"
#include "core/base/quantile.h"
#include "core/pipeline/notation.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace cambium {
namespace {

void expectInOrder(bool holds)
{
    if (!holds)
        throw Error(Tr::tr("The run's record contradicts itself, so its file is damaged. Open another copy of it."));
}

/// Scores arrive out of order only within a generation, so an id has not far to go.
void insertInOrder(ScratchList<PipelineId>& ids, PipelineId id)
{
    int place = ids.size();
    for (ids.grow(); place > 0 && ids[place - 1] > id; --place)
        ids.set(place, ids[place - 1]);
    ids.set(place, id);
}

constexpr std::size_t leaderCount = 12;

} // namespace

ScratchList<LifeScore> PipelineRecord::scoresUntil(int generation) const
{
    return scores.first(scores.countUntil(generation, &LifeScore::generation));
}

double PipelineRecord::fitnessAt(int generation) const
{
    const int known = scores.countUntil(generation, &LifeScore::generation);
    return known == 0 ? NAN : scores[known - 1].fitness;
}

Combination PipelineRecord::combination() const
{
    Combination combination{.classifier = steps.front()->name};
    for (const Operator* step : steps) {
        if (step->kind == OperatorKind::Selector)
            combination.selector = step->name;
        else if (step->kind == OperatorKind::Transformer)
            combination.transformer = step->name;
    }
    return combination;
}

History::History(Metric metric, ScratchOptions scratch)
    : m_metric(metric), m_scratch(std::make_unique<ScratchFile>(std::move(scratch))), m_dead(*m_scratch),
      m_generations(*m_scratch), m_populations(*m_scratch), m_swarms(*m_scratch)
{}

void History::add(const Event& event)
{
    const auto foldAny = [this](const auto& happening) {
        expectInOrder(happening.generation == m_generations.size());
        fold(happening);
        m_latestGeneration = happening.generation;
    };
    std::visit(foldAny, event);
}

PipelineRecord& History::living(PipelineId id)
{
    const auto found = m_living.find(id);
    expectInOrder(found != m_living.end());
    return found->second;
}

History::CombinationLog& History::logOf(const Combination& combination)
{
    const CombinationLog blank{ScratchList<int>(*m_scratch), ScratchList<PipelineId>(*m_scratch)};
    return m_combinations.try_emplace(combination, blank).first->second;
}

void History::fold(const Born& birth)
{
    expectInOrder(birth.id == pipelineCount() + 1);
    for (const PipelineId parent : birth.parents)
        expectInOrder(parent >= 1 && parent < birth.id);
    PipelineRecord record{.birth = birth, .scores = ScratchList<LifeScore>(*m_scratch)};
    const Pipeline tree = parsePipeline(birth.pipeline);
    for (const Pipeline* node : tree.nodes()) {
        if (!node->isLeaf() && node->op != &unionOperator())
            record.steps.push_back(node->op);
    }
    m_living.emplace(birth.id, std::move(record));
    m_dead.grow();
}

void History::fold(const Scored& scored)
{
    PipelineRecord& record = living(scored.id);
    if (record.scores.empty()) {
        record.seconds = scored.seconds;
        record.columns = scored.columns;
        record.keptFeatures = scored.keptFeatures;
        if (!m_positions.empty())
            insertInOrder(logOf(record.combination()).pipelines, scored.id);
    }
    record.scores.append({scored.generation, scored.score, scored.fitness});
}

void History::fold(const Died& death)
{
    PipelineRecord& record = living(death.id);
    record.death = death;
    if (death.cause == DeathCause::Failed || death.cause == DeathCause::Refused)
        noteSetback(death);
    if (!m_positions.empty() && !record.scores.empty())
        notePacesetter(record);
    m_dead.set(death.id - 1, std::move(record));
    m_living.erase(death.id);
}

void History::noteSetback(const Died& death)
{
    const SetbackLog first{death, ScratchList<int>(*m_scratch)};
    SetbackLog& log = m_setbacks.try_emplace({death.cause, death.step, death.reason}, first).first->second;
    log.generations.append(death.generation);
}

void History::notePacesetter(const PipelineRecord& dead)
{
    const Pacesetter entrant{dead.birth.id, dead.death->generation, dead.scores.back().fitness};
    const auto isAhead = [&](const Pacesetter& other) {
        return other.id < entrant.id && merit(m_metric, other.fitness - entrant.fitness) >= 0;
    };
    std::vector<Pacesetter>& pacesetters = logOf(dead.combination()).pacesetters;
    if (std::none_of(pacesetters.rbegin(), pacesetters.rend(), isAhead))
        pacesetters.push_back(entrant);
}

void History::fold(const SwarmMoved& move)
{
    m_positions = move.positions;
    for (const Combination& position : move.positions)
        logOf(position).visits.append(move.generation);
}

void History::fold(const GenerationFinished& finished)
{
    for (const PipelineId id : finished.front)
        expectInOrder(!living(id).scores.empty());
    std::vector<PipelineId> survivors = population(finished.generation);
    std::vector<double> fitness;
    fitness.reserve(survivors.size());
    for (const PipelineId id : survivors)
        fitness.push_back(living(id).scores.back().fitness);

    GenerationRecord record{finished, pipelineCount()};
    record.bestFitness = finished.best == 0 ? NAN : living(finished.best).fitnessAt(finished.generation);
    record.lowerQuartile = quantileOf<double>(fitness, 0.25);
    record.median = quantileOf<double>(fitness, 0.5);
    record.upperQuartile = quantileOf<double>(fitness, 0.75);
    record.operatorShares = shareOperators();
    m_generations.append(std::move(record));
    m_populations.append(std::move(survivors));
    m_swarms.append(m_positions);
}

std::vector<OperatorShare> History::shareOperators()
{
    std::map<const Operator*, int> users;
    for (const auto& [id, record] : m_living) {
        for (auto step = record.steps.begin(); step != record.steps.end(); ++step) {
            if (std::find(record.steps.begin(), step, *step) == step && ++users[*step] == 1)
                m_peakShares.try_emplace(*step, 0);
        }
    }
    std::vector<OperatorShare> shares;
    for (auto& [op, peak] : m_peakShares) {
        const double share = m_living.empty() ? 0 : users[op] / double(m_living.size());
        peak = std::max(peak, share);
        shares.push_back({op, share, peak});
    }
    return shares;
}

PipelineRecord History::pipeline(PipelineId id) const
{
    const auto found = m_living.find(id);
    return found != m_living.end() ? found->second : m_dead[id - 1];
}

std::vector<PipelineId> History::population(int generation) const
{
    if (isFinished(generation))
        return m_populations[generation];
    std::vector<std::tuple<double, int, PipelineId>> ranks;
    for (const auto& [id, record] : m_living) {
        if (const double fitness = record.fitnessAt(generation); !std::isnan(fitness))
            ranks.emplace_back(-merit(m_metric, fitness), record.birth.complexity, id);
    }
    std::ranges::sort(ranks);
    std::vector<PipelineId> ids(ranks.size());
    std::ranges::transform(ranks, ids.begin(), [](const auto& rank) { return std::get<2>(rank); });
    return ids;
}

std::vector<PipelineId> History::leaders(int generation) const
{
    std::vector<PipelineId> ids = population(generation);
    ids.resize(std::min(ids.size(), leaderCount));
    return ids;
}

std::vector<PipelineId> History::front(int generation) const
{
    const auto finished = generationsUntil(generation);
    if (!finished.empty())
        return finished.back().front;
    const PipelineId leader = best(generation);
    return leader ? std::vector{leader} : std::vector<PipelineId>();
}

PipelineId History::best(int generation) const
{
    const auto finished = generationsUntil(generation);
    if (!finished.empty())
        return finished.back().best;
    const std::vector<PipelineId> living = leaders(generation);
    return living.empty() ? 0 : living.front();
}

int History::bornBy(int generation) const
{
    if (generation < 0)
        return 0;
    return isFinished(generation) ? m_generations[generation].born : pipelineCount();
}

std::vector<PipelineId> History::ancestors(PipelineId id, int most) const
{
    // Parents have lower ids than their children, so they always join the set ahead of the walk.
    std::set<PipelineId, std::greater<>> family = {id};
    std::vector<PipelineId> found;
    for (auto member = family.begin(); member != family.end() && std::ssize(found) < most; ++member) {
        if (*member != id)
            found.push_back(*member);
        const std::vector<PipelineId> parents = pipeline(*member).birth.parents;
        family.insert(parents.begin(), parents.end());
    }
    return found;
}

std::vector<Setback> History::setbacks(int generation) const
{
    std::vector<Setback> found;
    for (const auto& [reason, log] : m_setbacks) {
        if (const int count = log.generations.countUntil(generation))
            found.push_back({log.example, count});
    }
    std::stable_sort(found.begin(), found.end(), [](const Setback& a, const Setback& b) { return a.count > b.count; });
    return found;
}

std::map<Combination, CombinationRecord> History::combinations(int generation) const
{
    std::map<Combination, CombinationRecord> found;
    const auto enter = [this](CombinationRecord& cell, PipelineId id, double fitness) {
        cell.contenders.push_back(id);
        const double lead = merit(m_metric, fitness - cell.bestFitness);
        if (cell.best == 0 || lead > 0 || (lead == 0 && id < cell.best)) {
            cell.best = id;
            cell.bestFitness = fitness;
        }
    };
    const int born = bornBy(generation);
    for (const auto& [combination, log] : m_combinations) {
        CombinationRecord cell{log.visits.countUntil(generation), log.pipelines.first(log.pipelines.countUntil(born))};
        for (const Pacesetter& pacesetter : log.pacesetters) {
            if (pacesetter.died <= generation)
                enter(cell, pacesetter.id, pacesetter.fitness);
        }
        if (cell.visits > 0 || !cell.pipelines.empty())
            found.emplace(combination, std::move(cell));
    }
    for (const PipelineId id : population(generation)) {
        const PipelineRecord record = pipeline(id);
        if (const auto cell = found.find(record.combination()); cell != found.end())
            enter(cell->second, id, record.fitnessAt(generation));
    }
    return found;
}

std::vector<Combination> History::positions(int generation) const
{
    return isFinished(generation) ? m_swarms[generation] : m_positions;
}

} // namespace cambium
