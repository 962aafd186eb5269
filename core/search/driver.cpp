// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/driver.h"

#include "core/data/dataset.h"
#include "core/pipeline/notation.h"
#include "core/scoring/splits.h"
#include "core/search/racing.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace cambium {
namespace {

using Order = EvaluationOptions::Order;

/// A search that proposes nothing new for this long has used up its space.
constexpr int mostGenerationsWithoutFits = 500;
/// Generations can pass by the thousand each second, and saving after every one would be most of the work.
constexpr double secondsBetweenCheckpoints = 0.5;

Died deathBy(DeathCause cause, PipelineId id, int generation, const Failure& failure)
{
    return {id, generation, cause, failure.step, failure.reason.english()};
}

} // namespace

Driver::Driver(DriverSetup setup, Search& search, RunControl& control)
    : m_setup(std::move(setup)), m_search(search), m_control(control), m_population(m_setup.metric)
{}

void Driver::restore(std::span<const Event> events, const std::string& checkpoint)
{
    for (const Event& event : events)
        absorb(event);
    m_search.restore(checkpoint);
}

void Driver::run()
{
    while (!isSpent()) {
        m_control.awaitTurn();
        m_next = {
            .generation = m_progress.generation + 1, .evaluations = m_progress.evaluations, .fits = m_progress.fits};
        try {
            runGeneration();
        } catch (const Stopped&) {
            abandonGeneration();
            break;
        }
    }
    m_evaluator.reset();
}

void Driver::publish(const Event& event)
{
    absorb(event);
    m_setup.onEvent(event);
}

void Driver::absorb(const Event& event)
{
    m_population.apply(event);
    if (const auto* finished = std::get_if<GenerationFinished>(&event))
        noteProgress(*finished);
}

void Driver::noteProgress(const GenerationFinished& finished)
{
    // Lifetime means drift for ever, so under dynamic fitness a tiny gain is not progress.
    const double tolerance = m_setup.fitness.rescoresSurvivors() ? 1e-3 : 0;
    ++m_generationsWithoutProgress;
    for (const PipelineId id : finished.front) {
        const double merit = m_population.meritOf(id);
        const auto [record, isFirst] = m_records.try_emplace(m_population[id].complexity, merit);
        if (isFirst || merit > record->second + tolerance) {
            record->second = merit;
            m_generationsWithoutProgress = 0;
        }
    }
    m_generationsWithoutFits = finished.fits == m_progress.fits ? m_generationsWithoutFits + 1 : 0;
    m_progress = finished;
    m_scoredCount = m_population.scoredCount();
    // If a split makes every pipeline fail, the previous best is still a result.
    if (finished.best != 0)
        m_best = m_population[finished.best];
}

bool Driver::isSpent() const
{
    const Budget& budget = m_setup.budget;
    const auto reached = [](const auto& limit, auto count) { return limit && count >= *limit; };
    const bool endsByItself = budget.generations || budget.evaluations;
    return reached(budget.generations, m_progress.generation) || reached(budget.evaluations, m_progress.evaluations) ||
           reached(budget.fits, m_progress.fits) || reached(budget.patience, m_generationsWithoutProgress) ||
           (!endsByItself && m_generationsWithoutFits >= mostGenerationsWithoutFits);
}

void Driver::runGeneration()
{
    throwIfStopped(m_setup.stop);
    if (!m_evaluator || m_setup.fitness.changesFolds()) {
        m_evaluator.reset();
        const auto folds = m_setup.fitness.foldsFor(m_next.generation, m_setup.dataset.targets, m_setup.rows);
        requireFolds(folds);
        m_evaluator =
            std::make_unique<Evaluator>(m_setup.dataset, folds, m_setup.metric,
                                        m_setup.fitness.seedFor(m_next.generation), m_setup.memory, m_setup.stop);
    }

    Batch batch = m_search.ask(m_population);
    std::vector<PipelineId> contenders = batch.survivors;
    // The leader always faces the new split, even if the search has moved on, so that a lucky score cannot reign.
    contenders.push_back(m_progress.best);
    const std::vector<PipelineId> proposed = admit(std::move(batch));
    contenders.insert(contenders.end(), proposed.begin(), proposed.end());
    score(contenders);

    buryAllBut(m_search.tell(proposed, m_population), DeathCause::Outcompeted);
    finishGeneration();
    if (m_setup.onCheckpoint && (isSpent() || m_progress.seconds >= m_nextCheckpointSeconds)) {
        m_setup.onCheckpoint(m_search.save());
        m_nextCheckpointSeconds = m_progress.seconds + secondsBetweenCheckpoints;
    }
}

std::vector<PipelineId> Driver::admit(Batch batch)
{
    if (!batch.swarm.empty())
        publish(SwarmMoved{m_next.generation, std::move(batch.swarm)});
    std::vector<PipelineId> ids(batch.proposals.size());
    for (std::size_t at = 0; at < ids.size() && m_next.evaluations != m_setup.budget.evaluations; ++at) {
        ++m_next.evaluations;
        Proposal& proposal = batch.proposals[at];
        std::string text = toText(proposal.pipeline);
        // A twin of a living pipeline is that pipeline, so that no split counts twice in its mean.
        ids[at] = m_population.idOf(text);
        if (ids[at] != 0)
            continue;
        ids[at] = m_population.nextId();
        publish(Born{ids[at], m_next.generation, std::move(text), proposal.pipeline.complexity(), proposal.variation,
                     std::move(proposal.parents), proposal.changedNode});
    }
    return ids;
}

void Driver::score(const std::vector<PipelineId>& contenders)
{
    std::vector<PipelineId> ids;
    for (const PipelineId id : std::set(contenders.begin(), contenders.end())) {
        if (m_population.living().contains(id) && !settleWithoutFitting(m_population[id]))
            ids.push_back(id);
    }
    EvaluationOptions options{m_best ? Order::LongestFirst : Order::CheapestFirst};
    if (m_setup.races && m_progress.best != 0 && !ids.empty())
        options.bars = setPace(ids);
    evaluate(ids, options, [&](PipelineId id, Outcome outcome) { recordOutcome(id, std::move(outcome)); });
}

/// Scores the survivors among the contenders and takes them out. Returns the bars that the newborns must clear.
std::vector<double> Driver::setPace(std::vector<PipelineId>& contenders)
{
    const std::vector<const Individual*> ranking = m_population.ranking();
    const double lead = m_population.meritOf(m_progress.best) - m_population.meritOf(ranking[ranking.size() / 2]->id);
    const auto isSurvivor = [&](PipelineId id) { return !m_population[id].scores.empty(); };
    // Even if survivors are not scored again, the leader must run to set the pace.
    const bool areRescored = m_setup.fitness.rescoresSurvivors();
    std::vector<PipelineId> pacers(areRescored ? 0 : 1, m_progress.best);
    std::ranges::copy_if(contenders, std::back_inserter(pacers), isSurvivor);
    std::erase_if(contenders, isSurvivor);

    std::vector<double> pace;
    evaluate(pacers, {Order::LongestFirst}, [&](PipelineId id, Outcome outcome) {
        if (id == m_progress.best)
            pace = outcome.foldScores;
        if (areRescored)
            recordOutcome(id, std::move(outcome));
    });
    for (double& score : pace)
        score = merit(m_setup.metric, score);
    return racingBars(pace, lead);
}

void Driver::evaluate(const std::vector<PipelineId>& ids, const EvaluationOptions& options,
                      const std::function<void(PipelineId, Outcome)>& report)
{
    std::vector<const Pipeline*> pipelines(ids.size());
    std::ranges::transform(ids, pipelines.begin(), [&](PipelineId id) { return &m_population[id].pipeline; });
    m_evaluator->evaluate(pipelines, options, m_setup.stop,
                          [&](Index position, Outcome outcome) { report(ids[position], std::move(outcome)); });
}

bool Driver::settleWithoutFitting(const Individual& individual)
{
    const PipelineId id = individual.id;
    if (!individual.scores.empty())
        return !m_setup.fitness.rescoresSurvivors();
    if (const std::optional<Failure> refusal = m_setup.refuse(individual.pipeline, m_evaluator->foldShape())) {
        publish(deathBy(DeathCause::Refused, id, m_next.generation, *refusal));
        return true;
    }
    const Event* first = m_population.firstVerdictOn(individual.text);
    if (!first || m_setup.fitness.changesFolds())
        return false;
    Event verdict = *first;
    // On fixed folds a pipeline that is born again would only repeat itself.
    const auto repeat = [&](auto& event) {
        event.id = id;
        event.generation = m_next.generation;
    };
    if (auto* scoring = std::get_if<Scored>(&verdict))
        repeat(*scoring);
    else
        repeat(std::get<Died>(verdict));
    publish(verdict);
    return true;
}

void Driver::recordOutcome(PipelineId id, Outcome outcome)
{
    m_next.fits += outcome.fits;
    if (outcome.failure) {
        publish(deathBy(DeathCause::Failed, id, m_next.generation, *outcome.failure));
        return;
    }
    if (outcome.isOutrun) {
        publish(Died{id, m_next.generation, DeathCause::Outrun});
        return;
    }
    FoldResult& result = outcome.result;
    const std::vector<double>& earlier = m_population[id].scores;
    const double fitness =
        (std::accumulate(earlier.begin(), earlier.end(), 0.0) + result.score) / double(earlier.size() + 1);
    publish(Scored{id, m_next.generation, result.score, fitness, result.seconds, std::move(result.columns),
                   std::move(result.keptFeatures)});
}

void Driver::buryAllBut(std::vector<PipelineId> kept, DeathCause cause)
{
    std::ranges::sort(kept);
    std::vector<PipelineId> doomed;
    for (const auto& [id, individual] : m_population.living()) {
        if (!std::ranges::binary_search(kept, id))
            doomed.push_back(id);
    }
    for (const PipelineId id : doomed)
        publish(Died{id, m_next.generation, cause});
}

void Driver::finishGeneration()
{
    m_next.front = m_population.front();
    m_next.best = m_next.front.empty() ? 0 : m_next.front.back();
    if (m_next.best != 0 && m_setup.monitor)
        m_next.monitoringScore = m_setup.monitor(m_population[m_next.best], m_control.cancelToken());
    m_next.seconds = m_control.elapsedSeconds();
    publish(m_next);
}

void Driver::abandonGeneration()
{
    // The last whole generation stands, as all its pipelines saw the same split. With none, the finished ones count.
    const bool keepsFinished = !m_best;
    std::vector<PipelineId> kept;
    for (const auto& [id, individual] : m_population.living()) {
        if (individual.born < m_next.generation || (keepsFinished && !individual.scores.empty()))
            kept.push_back(id);
    }
    buryAllBut(kept, DeathCause::Unfinished);
    if (keepsFinished && !kept.empty())
        finishGeneration();
}

} // namespace cambium
