// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/run_checks.h"

#include "core/pipeline/notation.h"
#include "core/pipeline/vote.h"
#include "core/search/tpot/variation.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace cambium {
namespace {

/// Views and the driver trust their events, so a file's must tell a story that a run could have told.
class LogChecker
{
public:
    explicit LogChecker(const RunPlan& plan)
        : m_features(Index(plan.dataset->schema.features.size())), m_population(plan.settings.population.value_or(0)),
          m_templateSteps(parseTemplate(plan.settings.pipelineTemplate, chosenSpace(plan.settings)).size())
    {}

    void operator()(const Born& birth)
    {
        const Pipeline pipeline = parsePipeline(birth.pipeline);
        const int nodes = int(pipeline.nodes().size());
        requireWellFormed(!isVote(pipeline));
        requireWellFormed(m_templateSteps == 0 ||
                          (nodes == int(m_templateSteps) + 1 && pipeline.complexity() == int(m_templateSteps)));
        requireWellFormed(birth.id == ++m_lastId && birth.generation == m_generation && birth.changedNode >= -1 &&
                          birth.changedNode < nodes && birth.complexity > 0 && birth.complexity < nodes &&
                          birth.variation >= Variation::Drawn && birth.variation <= Variation::Nudge);
        for (const PipelineId parent : birth.parents)
            requireWellFormed(parent > 0 && parent < birth.id);
        m_living[birth.id] = {std::size_t(nodes)};
    }

    void operator()(const Scored& scoring)
    {
        Life& life = m_living.at(scoring.id);
        life.isScored = true;
        requireWellFormed(scoring.generation == m_generation && scoring.columns.size() == life.nodes &&
                          scoring.keptFeatures.size() == life.nodes);
        requireScores({scoring.score, scoring.fitness});
        requireAmounts({scoring.seconds});
        requireWellFormed(std::ranges::min(scoring.columns) >= 0);
        for (const std::vector<Index>& kept : scoring.keptFeatures)
            requireWellFormed(
                std::ranges::all_of(kept, [&](Index feature) { return feature >= -1 && feature < m_features; }));
    }

    void operator()(const Died& death)
    {
        requireWellFormed(death.generation == m_generation && m_living.erase(death.id) == 1 &&
                          death.cause >= DeathCause::Outcompeted && death.cause <= DeathCause::Outrun);
    }

    void operator()(const SwarmMoved& move) const
    {
        requireWellFormed(move.generation == m_generation && std::ssize(move.positions) <= m_population);
    }

    void operator()(const GenerationFinished& finished)
    {
        requireWellFormed(finished.generation == m_generation++ &&
                          finished.best == (finished.front.empty() ? 0 : finished.front.back()));
        requireScores({finished.monitoringScore});
        requireAmounts({double(finished.evaluations), double(finished.fits)}, mostWork);
        requireAmounts({finished.seconds});
        for (const PipelineId id : finished.front)
            requireWellFormed(m_living.at(id).isScored);
    }

    void operator()(const RunSummary& summary) const
    {
        parsePipeline(summary.pipeline);
        if (!summary.ensemble.empty())
            parsePipeline(summary.ensemble);
        requireWellFormed(summary.winner >= 0 && summary.winner <= m_lastId);
        requireScores({summary.fitness, summary.testScore, summary.baselineScore, summary.threshold,
                       summary.ensembleFitness, summary.ensembleTestScore});
        for (const double score : summary.history)
            requireScores({score});
        requireAmounts({summary.seconds});
    }

private:
    // Far beyond any run's figures, and far below those that would overflow a clock, a counter or a chart's axis.
    static constexpr double mostSeconds = 1e9;
    static constexpr double mostWork = 1e15;
    static constexpr double largestScore = 1e6;

    static void requireAmounts(std::initializer_list<double> amounts, double most = mostSeconds)
    {
        requireWellFormed(std::min(amounts) >= 0 && std::max(amounts) <= most);
    }

    static void requireScores(std::initializer_list<std::optional<double>> scores)
    {
        for (const std::optional<double>& score : scores)
            requireWellFormed(std::abs(score.value_or(0)) <= largestScore);
    }

    struct Life
    {
        std::size_t nodes = 0;
        bool isScored = false;
    };

    Index m_features;
    int m_population;
    std::size_t m_templateSteps;
    int m_generation = 0;
    PipelineId m_lastId = 0;
    std::unordered_map<PipelineId, Life> m_living;
};

} // namespace

void checkConsistent(const StoredRun& run)
{
    checkConsistent(run, [&](const EventSink& check) { std::ranges::for_each(run.events, check); });
}

void checkConsistent(const StoredRun& run, const std::function<void(const EventSink&)>& readEvents)
{
    const RunPlan& plan = run.plan;
    for (const auto* rows : {&plan.trainingRows, &plan.searchRows, &plan.monitoringRows, &plan.testRows}) {
        const auto isInTable = [&](Index row) { return row >= 0 && row < plan.dataset->cells.rows(); };
        requireWellFormed(!run.hasData || std::ranges::all_of(*rows, isInTable));
        // No row comes twice, or a short list could stand for a huge table.
        requireWellFormed(std::ranges::adjacent_find(*rows, std::greater_equal()) == rows->end());
    }
    requireWellFormed(!plan.trainingRows.empty() && !plan.searchRows.empty());
    requireWellFormed(!run.model || run.model->schema == plan.dataset->schema);
    LogChecker checker(plan);
    std::size_t count = 0;
    bool isAtGenerationEnd = false;
    readEvents([&](const Event& event) {
        std::visit(checker, event);
        if (++count == run.checkpointEvents)
            isAtGenerationEnd = std::holds_alternative<GenerationFinished>(event);
    });
    requireWellFormed(run.checkpointEvents <= count && (run.checkpointState.empty() || isAtGenerationEnd));
    if (run.summary)
        checker(*run.summary);
}

} // namespace cambium
