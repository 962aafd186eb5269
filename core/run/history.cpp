// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/history.h"

#include "core/base/error.h"
#include "core/pipeline/notation.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace cambium {
namespace {

constexpr std::size_t leaderCount = 12;

void expectInOrder(bool holds)
{
    if (!holds)
        throw Error(Tr::tr("The run's record contradicts itself, so its file is damaged. Open another copy of it."));
}

/// Interpolates between neighbours, as NumPy does by default. It reorders the values.
double quantileOf(std::vector<double>& values, double share)
{
    if (values.empty())
        return NAN;
    const double place = share * double(values.size() - 1);
    const auto below = values.begin() + std::ptrdiff_t(place);
    std::nth_element(values.begin(), below, values.end());
    const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
    return std::lerp(*below, above, place - std::floor(place));
}

int countUntil(const std::vector<int>& generations, int generation)
{
    return int(std::ranges::upper_bound(generations, generation) - generations.begin());
}

} // namespace

std::span<const LifeScore> PipelineRecord::scoresUntil(int generation) const
{
    return {scores.begin(), std::ranges::upper_bound(scores, generation, {}, &LifeScore::generation)};
}

double PipelineRecord::fitnessAt(int generation) const
{
    const auto known = scoresUntil(generation);
    return known.empty() ? NAN : known.back().fitness;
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

void History::add(const Event& event)
{
    const auto foldAny = [this](const auto& happening) {
        expectInOrder(happening.generation == int(m_generations.size()));
        fold(happening);
        m_latestGeneration = happening.generation;
    };
    std::visit(foldAny, event);
}

PipelineRecord& History::recordOf(PipelineId id)
{
    expectInOrder(id >= 1 && id <= pipelineCount());
    return m_pipelines[id - 1];
}

void History::countSteps(const PipelineRecord& record, int change)
{
    for (auto step = record.steps.begin(); step != record.steps.end(); ++step) {
        if (std::find(record.steps.begin(), step, *step) == step)
            m_users[*step] += change;
    }
}

void History::fold(const Born& birth)
{
    expectInOrder(birth.id == pipelineCount() + 1);
    for (const PipelineId parent : birth.parents)
        expectInOrder(parent >= 1 && parent < birth.id);
    PipelineRecord record{.birth = birth};
    const Pipeline tree = parsePipeline(birth.pipeline);
    for (const Pipeline* node : tree.nodes()) {
        if (!node->isLeaf() && node->op != &unionOperator())
            record.steps.push_back(node->op);
    }
    countSteps(record, 1);
    m_pipelines.push_back(std::move(record));
    m_deathGenerations.push_back(std::numeric_limits<int>::max());
    m_contenders.push_back(birth.id);
}

void History::fold(const Scored& scored)
{
    PipelineRecord& record = recordOf(scored.id);
    if (record.scores.empty()) {
        record.seconds = scored.seconds;
        record.columns = scored.columns;
        // Most pipelines have no selector, and a long run has a million pipelines.
        if (!std::ranges::all_of(scored.keptFeatures, [](const auto& kept) { return kept.empty(); }))
            record.keptFeatures = scored.keptFeatures;
        if (!m_positions.empty()) {
            auto& tried = m_combinations[record.combination()].pipelines;
            tried.insert(std::ranges::upper_bound(tried, scored.id), scored.id);
        }
    }
    record.scores.push_back({scored.generation, scored.score, scored.fitness});
}

void History::fold(const Died& death)
{
    PipelineRecord& record = recordOf(death.id);
    expectInOrder(!record.death);
    record.death = death;
    m_deathGenerations[death.id - 1] = death.generation;
    countSteps(record, -1);
    if (death.cause != DeathCause::Failed && death.cause != DeathCause::Refused)
        return;
    SetbackLog& log = m_setbacks[{death.cause, death.step, death.reason}];
    if (log.generations.empty())
        log.example = death;
    log.generations.push_back(death.generation);
}

void History::fold(const SwarmMoved& move)
{
    m_positions = move.positions;
    for (const Combination& position : move.positions)
        m_combinations[position].visits.push_back(move.generation);
}

void History::fold(const GenerationFinished& finished)
{
    expectInOrder(finished.best >= 0 && finished.best <= pipelineCount());
    for (const PipelineId id : finished.front)
        expectInOrder(!recordOf(id).scores.empty());

    std::erase_if(m_contenders, [&](PipelineId id) { return m_deathGenerations[id - 1] <= finished.generation; });
    GenerationRecord record{finished, leaders(finished.generation)};
    std::vector<double> fitness;
    for (const PipelineId id : m_contenders) {
        if (const auto& scores = pipeline(id).scores; !scores.empty())
            fitness.push_back(scores.back().fitness);
    }
    record.lowerQuartile = quantileOf(fitness, 0.25);
    record.median = quantileOf(fitness, 0.5);
    record.upperQuartile = quantileOf(fitness, 0.75);
    for (const auto& [step, count] : m_users) {
        if (count > 0)
            record.operatorShares.emplace_back(step, count / double(m_contenders.size()));
    }
    record.positions = m_positions;
    m_generations.push_back(std::move(record));
}

std::span<const GenerationRecord> History::generationsUntil(int generation) const
{
    return std::span(m_generations).first(std::clamp(generation + 1, 0, int(m_generations.size())));
}

std::vector<PipelineId> History::fittestOf(const std::vector<PipelineId>& ids, int generation, std::size_t count) const
{
    std::vector<std::tuple<double, int, PipelineId>> ranks;
    for (const PipelineId id : ids) {
        const PipelineRecord& record = pipeline(id);
        const double fitness = record.fitnessAt(generation);
        if (!record.diedBy(generation) && !std::isnan(fitness))
            ranks.emplace_back(-merit(m_metric, fitness), record.birth.complexity, id);
    }
    std::vector<PipelineId> fittest(std::min(count, ranks.size()));
    std::partial_sort(ranks.begin(), ranks.begin() + std::ssize(fittest), ranks.end());
    for (std::size_t i = 0; i < fittest.size(); ++i)
        fittest[i] = std::get<2>(ranks[i]);
    return fittest;
}

std::vector<PipelineId> History::population(int generation) const
{
    std::vector<PipelineId> living;
    for (PipelineId id = bornBy(generation); id > 0; --id) {
        if (m_deathGenerations[id - 1] > generation)
            living.push_back(id);
    }
    return fittestOf(living, generation, living.size());
}

std::vector<PipelineId> History::leaders(int generation) const
{
    return isFinished(generation) ? m_generations[generation].leaders
                                  : fittestOf(m_contenders, generation, leaderCount);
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
    const auto isBorn = [&](const PipelineRecord& record) { return record.birth.generation <= generation; };
    return int(std::partition_point(m_pipelines.begin(), m_pipelines.end(), isBorn) - m_pipelines.begin());
}

std::vector<PipelineId> History::ancestors(PipelineId id) const
{
    // Parents have lower ids than their children, so they always join the set ahead of the walk.
    std::set<PipelineId, std::greater<>> family = {id};
    for (const PipelineId member : family)
        family.insert(pipeline(member).birth.parents.begin(), pipeline(member).birth.parents.end());
    return {std::next(family.begin()), family.end()};
}

std::vector<Setback> History::setbacks(int generation) const
{
    std::vector<Setback> found;
    for (const auto& [reason, log] : m_setbacks) {
        if (const int count = countUntil(log.generations, generation))
            found.push_back({log.example, count});
    }
    std::stable_sort(found.begin(), found.end(), [](const Setback& a, const Setback& b) { return a.count > b.count; });
    return found;
}

std::map<Combination, CombinationRecord> History::combinations(int generation) const
{
    std::map<Combination, CombinationRecord> found;
    for (const auto& [combination, log] : m_combinations) {
        CombinationRecord record{.visits = countUntil(log.visits, generation)};
        double highest = -HUGE_VAL;
        for (const PipelineId id : log.pipelines) {
            const double worth = merit(m_metric, pipeline(id).fitnessAt(generation));
            if (std::isnan(worth))
                continue;
            record.pipelines.push_back(id);
            if (worth > highest) {
                highest = worth;
                record.best = id;
            }
        }
        if (record.visits > 0 || record.best != 0)
            found.emplace(combination, std::move(record));
    }
    return found;
}

const std::vector<Combination>& History::positions(int generation) const
{
    return isFinished(generation) ? m_generations[generation].positions : m_positions;
}

} // namespace cambium
