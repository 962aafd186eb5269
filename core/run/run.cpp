// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/run.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/pipeline/notation.h"
#include "core/run/finals/conclusion.h"
#include "core/run/finals/timetable.h"
#include "core/run/memory_budget.h"
#include "core/run/sizing.h"
#include "core/search/driver.h"
#include "core/search/head_start.h"
#include "core/search/niaaml/niaaml_search.h"
#include "core/search/presets.h"
#include "core/search/tpot/tpot_search.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

std::unique_ptr<Search> makeSearch(const RunSettings& settings, SearchSpace space)
{
    const Seed seed = deriveSeed(settings.seed, "search");
    const int population = *settings.population;
    std::vector<std::string> starters = usesStarters(settings) ? startingPipelines() : std::vector<std::string>();
    if (!usesSwarm(settings.method)) {
        const TpotSettings tpot{population,
                                settings.crossoverRate,
                                settings.pipelineTemplate,
                                settings.method == Method::Tpot,
                                settings.preset == Preset::Best,
                                std::move(starters)};
        return std::make_unique<TpotSearch>(std::move(space), tpot, seed);
    }
    NiaAmlSettings swarm{.population = population,
                         .optimiser = settings.optimiser,
                         .selectorIsOptional = settings.preset != Preset::Paper,
                         .innerOptimiser = settings.innerOptimiser,
                         .innerRounds = settings.innerEvaluations.value_or(0) / population};
    if (settings.evaluations)
        swarm.horizon = int((*settings.evaluations + population - 1) / population);
    auto search = (settings.method == Method::NiaAml ? makeNiaAml : makeNiaAml2)(std::move(space), swarm, seed);
    return starters.empty() ? std::move(search) : withHeadStart(std::move(search), std::move(starters));
}

class Execution
{
public:
    Execution(const RunPlan& plan, RunControl& control, const RunObserver& observer)
        : m_plan(plan), m_settings(plan.settings), m_control(control), m_observer(observer), m_timetable(plan),
          m_endOfSearch(control, 0),
          m_search(
              makeSearch(m_settings, affordableSpace(m_settings, plan.dataset->schema, Index(plan.searchRows.size())))),
          m_driver(driverSetup(), *m_search, control)
    {}

    void restore(const Checkpoint& checkpoint)
    {
        try {
            m_driver.restore(checkpoint.events, checkpoint.state);
        } catch (const std::exception&) {
            throw Error(Tr::tr("The run’s saved state is damaged, so it cannot go on. Start a new search."));
        }
        m_control.addElapsed(m_driver.progress().seconds);
    }

    RunResult finish()
    {
        const bool hasRoom = memoryBudgetOf(m_plan).fitBytes > 0;
        if (!hasRoom && !m_driver.best())
            return baselineResult(explainLackOfMemory());
        if (!hasRoom)
            throw Error(explainLackOfMemory());
        leaveTimeForTheEnd();
        m_driver.run();
        throwIfStopped(m_control.cancelToken());
        if (!m_driver.best())
            return baselineResult(explainEmptySearch());
        if (m_observer.onFinalFit)
            m_observer.onFinalFit();
        try {
            return resultOf(conclude(m_plan, shortlistLedBy(*m_driver.best()), m_control));
        } catch (const Error& error) {
            return baselineResult(error.message());
        }
    }

private:
    DriverSetup driverSetup()
    {
        const std::optional<std::int64_t> evaluations =
            m_settings.evaluations ? impliedEvaluations(m_settings) : std::nullopt;
        return {
            .dataset = *m_plan.dataset,
            .rows = m_plan.searchRows,
            .metric = m_settings.metric,
            .fitness = fitnessPolicyOf(m_settings),
            .budget = {m_settings.generations, evaluations, m_settings.fits, m_settings.earlyStop},
            .memory = memoryBudgetOf(m_plan),
            .races = m_settings.preset == Preset::Best,
            .stop = m_endOfSearch.token(),
            .refuse = [this](const Pipeline& pipeline, const Shape& fold) { return refusalOf(pipeline, m_plan, fold); },
            .monitor = [this](const Individual& best, const StopToken& stop) { return monitor(best, stop); },
            .onEvent = [this](const Event& event) { observe(event); },
            .onCheckpoint = m_observer.onCheckpoint};
    }

    std::optional<double> monitor(const Individual& best, const StopToken& stop)
    {
        if (!m_plan.monitoringRows.empty() && std::exchange(m_monitoredText, best.text) != best.text) {
            try {
                const Model model = fitModel(m_plan, best.pipeline, m_plan.searchRows, stop);
                m_monitoringScore = scoreOn(m_plan, model, m_plan.monitoringRows, stop);
            } catch (const Error&) {
                m_monitoringScore.reset();
            }
        }
        return m_monitoringScore;
    }

    void observe(const Event& event)
    {
        if (const auto* death = std::get_if<Died>(&event); death && !death->reason.empty() && !m_driver.best())
            ++m_failures[describe(*death)];
        if (std::holds_alternative<GenerationFinished>(event) ||
            (std::holds_alternative<Scored>(event) && !m_driver.best()))
            leaveTimeForTheEnd();
        if (m_observer.onEvent)
            m_observer.onEvent(event);
    }

    std::vector<Finalist> shortlistLedBy(const Individual& leader) const
    {
        return shortlistOf(leader, m_driver.population(), std::max(m_driver.progress().generation, 0), m_settings,
                           Index(m_plan.searchRows.size()));
    }

    void leaveTimeForTheEnd()
    {
        if (!m_settings.seconds)
            return;
        const Population& population = m_driver.population();
        if (m_driver.best())
            m_endOfSearch.setTo(m_timetable.endOfSearch(shortlistLedBy(*m_driver.best())));
        else if (const std::vector<PipelineId> front = population.front(); !front.empty())
            m_endOfSearch.setTo(m_timetable.endOfSearch(shortlistLedBy(population[front.back()])));
        else
            m_endOfSearch.setTo(m_timetable.endOfRun());
    }

    QString explainLackOfMemory() const
    {
        const double rowsHeld = double(m_plan.searchRows.size()) * foldsPerScore(m_settings);
        const auto megabytes = [](double bytes) { return qint64(std::ceil(bytes / (1 << 20))); };
        return Tr::tr("The table and its folds need %1 MB of memory, and the search may use %2 MB. Allow it more.")
            .arg(megabytes(heldBytesOf(*m_plan.dataset, rowsHeld)))
            .arg(megabytes(allowedBytesOf(m_settings)));
    }

    QString explainEmptySearch() const
    {
        if (m_failures.empty())
            return Tr::tr("The search ended before any pipeline had finished. Let it run for longer.");
        QString message = Tr::tr(
            "No pipeline could be scored. Switch on other operators, or allow more time or memory. The reasons:");
        for (const auto& [reason, count] : m_failures)
            message += QString("\n%1 × %2").arg(count).arg(reason);
        return message;
    }

    RunResult baselineResult(const QString& shortfall) const
    {
        Model model = baselineModel(m_plan);
        const Individual standIn{.text = model.pipeline,
                                 .complexity = 1,
                                 .born = m_driver.progress().generation,
                                 .fitness = scoreOn(m_plan, model, m_plan.searchRows).value_or(0)};
        return resultOf({.winner = standIn, .single = std::move(model), .shortfall = shortfall});
    }

    RunResult resultOf(Conclusion conclusion) const
    {
        const GenerationFinished& progress = m_driver.progress();
        const Individual& winner = conclusion.winner;
        const auto test = [&](const Model& model) {
            return scoreOn(m_plan, model, m_plan.testRows, m_control.cancelToken());
        };
        std::optional<Model>& ensemble = conclusion.ensemble;
        RunSummary summary{.winner = winner.id,
                           .pipeline = winner.text,
                           .fitness = winner.fitness,
                           .history = winner.scores,
                           .age = progress.generation - winner.born,
                           .complexity = winner.complexity,
                           .testScore = test(conclusion.single),
                           .baselineScore = baselineScore(m_plan),
                           .generations = progress.generation,
                           .evaluations = progress.evaluations,
                           .scored = m_driver.scoredCount(),
                           .fits = progress.fits,
                           .threshold = conclusion.single.threshold,
                           .ensemble = ensemble ? ensemble->pipeline : std::string(),
                           .ensembleFitness = conclusion.ensembleFitness,
                           .ensembleTestScore = ensemble ? test(*ensemble) : std::nullopt};
        summary.seconds = m_control.elapsedSeconds();
        return {std::move(summary), std::move(ensemble ? *ensemble : conclusion.single), conclusion.shortfall};
    }

    const RunPlan& m_plan;
    const RunSettings& m_settings;
    RunControl& m_control;
    const RunObserver& m_observer;
    Timetable m_timetable;
    Alarm m_endOfSearch;
    std::unique_ptr<Search> m_search;
    Driver m_driver;
    /// Counted only while there is no result.
    std::map<QString, int> m_failures;
    std::string m_monitoredText;
    std::optional<double> m_monitoringScore;
};

} // namespace

FitnessPolicy fitnessPolicyOf(const RunSettings& settings)
{
    return {settings.fitness, settings.folds, settings.repeats, settings.shuffle, settings.seed};
}

double shareOfBudgetSpent(const RunSettings& resolved, const GenerationFinished& progress, double seconds)
{
    const auto share = [](double used, const auto& limit) { return limit && *limit > 0 ? used / double(*limit) : 0; };
    return std::min(1.0, std::max({share(seconds, resolved.seconds), share(progress.generation, resolved.generations),
                                   share(double(progress.evaluations), impliedEvaluations(resolved)),
                                   share(double(progress.fits), resolved.fits)}));
}

void withThreadsOf(const RunSettings& settings, const std::function<void()>& work)
{
    withThreads(settings.threads > 0 ? settings.threads : availableThreads(), work);
}

RunResult executeRun(const RunPlan& plan, RunControl& control, const RunObserver& observer, const Checkpoint* from)
{
    Execution execution(plan, control, observer);
    if (from)
        execution.restore(*from);
    RunResult result;
    withThreadsOf(plan.settings, [&] { result = execution.finish(); });
    return result;
}

} // namespace cambium
