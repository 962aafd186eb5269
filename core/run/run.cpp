// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/run.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/run/sizing.h"
#include "core/search/driver.h"
#include "core/search/niaaml/niaaml_search.h"
#include "core/search/presets.h"
#include "core/search/tpot/tpot_search.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>

namespace cambium {
namespace {

std::unique_ptr<Search> makeSearch(const RunSettings& settings, SearchSpace space)
{
    const Seed seed = deriveSeed(settings.seed, "search");
    const int population = *settings.population;
    if (!usesSwarm(settings.method)) {
        TpotSettings tpot{population, settings.crossoverRate, settings.pipelineTemplate,
                          settings.method == Method::Tpot};
        // A user who changed the space or fixed the shape has ruled some of the starters out.
        if (tpot.breeds && settings.preset == Preset::Best && !settings.space && settings.pipelineTemplate.empty())
            tpot.starters = startingPipelines();
        return std::make_unique<TpotSearch>(std::move(space), tpot, seed);
    }
    NiaAmlSettings swarm{.population = population,
                         .optimiser = settings.optimiser,
                         .selectorIsOptional = settings.preset != Preset::Paper,
                         .innerOptimiser = settings.innerOptimiser,
                         .innerRounds = settings.innerEvaluations.value_or(0) / population};
    if (settings.evaluations)
        swarm.horizon = int((*settings.evaluations + population - 1) / population);
    return (settings.method == Method::NiaAml ? makeNiaAml : makeNiaAml2)(std::move(space), swarm, seed);
}

/// Stops the search early enough for the final fit to end within the time limit.
class TimeKeeper
{
public:
    TimeKeeper(RunControl& control, double limit)
        : m_limit(limit), m_thread([this, &control](const StopToken& done) {
              while (!done.stop_requested() && control.elapsedSeconds() < m_deadline)
                  std::this_thread::sleep_for(std::chrono::milliseconds(5));
              if (!done.stop_requested())
                  control.stop();
          })
    {}

    /// Until this is first called the search goes on whatever the time, as a late result is better than none.
    void reserve(double seconds) { m_deadline = m_limit * (1 - shareForWindingUp) - seconds; }

private:
    static constexpr double shareForWindingUp = 0.01;

    double m_limit;
    std::atomic<double> m_deadline = std::numeric_limits<double>::infinity();
    std::jthread m_thread;
};

class Execution
{
public:
    Execution(const RunPlan& plan, RunControl& control, const RunObserver& observer)
        : m_plan(plan), m_settings(plan.settings), m_control(control), m_observer(observer),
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
        if (m_settings.seconds)
            m_timeKeeper.emplace(m_control, *m_settings.seconds);
        m_driver.run();
        m_timeKeeper.reset();
        throwIfStopped(m_control.cancelToken());
        if (!m_driver.best())
            throw Error(explainEmptyResult());
        if (m_observer.onFinalFit)
            m_observer.onFinalFit();
        return fitFirstThatWorks();
    }

private:
    DriverSetup driverSetup()
    {
        const std::optional<std::int64_t> evaluations =
            m_settings.evaluations ? impliedEvaluations(m_settings) : std::nullopt;
        return {.dataset = *m_plan.dataset,
                .rows = m_plan.searchRows,
                .metric = m_settings.metric,
                .fitness = fitnessPolicyOf(m_settings),
                .budget = {m_settings.generations, evaluations, m_settings.fits, m_settings.earlyStop},
                .cacheBytes = std::size_t(1) << 30,
                .refuse =
                    [this](const Pipeline& pipeline, const Shape& fold) {
                        return refusalOf(pipeline, m_settings, fold, double(m_plan.trainingRows.size()));
                    },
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
        if (m_timeKeeper)
            reserveForFinalFit(event);
        if (m_observer.onEvent)
            m_observer.onEvent(event);
    }

    void reserveForFinalFit(const Event& event)
    {
        const Population& population = m_driver.population();
        const bool generationFinished = std::holds_alternative<GenerationFinished>(event);
        const bool scored = std::holds_alternative<Scored>(event);
        if (m_driver.best() && (generationFinished || scored))
            m_timeKeeper->reserve(finalFitSeconds(*m_driver.best()));
        else if (scored)
            m_timeKeeper->reserve(finalFitSeconds(population[population.front().back()]));
        else if (generationFinished)
            m_timeKeeper->reserve(0);
    }

    /// Its measured time on one fold, scaled by the estimates to the training and test rows, with room to spare.
    double finalFitSeconds(const Individual& best) const
    {
        const Shape fold = m_driver.foldShape();
        const Shape all{double(m_plan.trainingRows.size()), fold.columns, fold.classes};
        const double scale = estimateCost(best.pipeline, all, double(m_plan.testRows.size())).seconds /
                             estimateCost(best.pipeline, fold, fold.rows / (m_settings.folds - 1)).seconds;
        const int foldCount = m_settings.folds * (m_settings.fitness == FitnessMode::Repeated ? m_settings.repeats : 1);
        constexpr double encodingSecondsPerCell = 2e-8;
        // A sample fits in the processor's caches where the whole table does not.
        const double slowdown = 1.2 * std::pow(all.rows / fold.rows, 0.1);
        return slowdown * scale * best.seconds / foldCount + encodingSecondsPerCell * all.rows * all.columns;
    }

    QString explainEmptyResult() const
    {
        if (m_failures.empty())
            return Tr::tr("The search was stopped before any pipeline had finished. Let it run for longer.");
        QString message =
            Tr::tr("No pipeline could be scored. Switch on other operators, or allow more time. The reasons:");
        for (const auto& [reason, count] : m_failures)
            message += QString("\n%1 × %2").arg(count).arg(reason);
        return message;
    }

    /// A pipeline that took every fold can still fail on all the rows, and then the next best stands in.
    RunResult fitFirstThatWorks() const
    {
        const Population& population = m_driver.population();
        std::vector<const Individual*> candidates;
        for (const auto& [id, individual] : population.living())
            candidates.push_back(&individual);
        std::ranges::stable_sort(candidates, {}, [&](const Individual* each) { return -population.meritOf(each->id); });
        candidates.insert(candidates.begin(), &*m_driver.best());
        for (std::size_t at = 0;; ++at) {
            try {
                return conclude(*candidates[at]);
            } catch (const Error& error) {
                if (at + 1 == candidates.size())
                    throw Error(
                        Tr::tr("No pipeline could be fitted on all the training rows. %1").arg(error.message()));
            }
        }
    }

    RunResult conclude(const Individual& winner) const
    {
        const GenerationFinished& progress = m_driver.progress();
        Model model = fitModel(m_plan, winner.pipeline, m_plan.trainingRows, m_control.cancelToken());
        RunSummary summary{.winner = winner.id,
                           .pipeline = winner.text,
                           .fitness = winner.fitness,
                           .history = winner.scores,
                           .age = progress.generation - winner.born,
                           .complexity = winner.complexity,
                           .testScore = scoreOn(m_plan, model, m_plan.testRows, m_control.cancelToken()),
                           .baselineScore = baselineScore(m_plan),
                           .generations = progress.generation,
                           .evaluations = progress.evaluations,
                           .scored = m_driver.scoredCount(),
                           .fits = progress.fits,
                           .seconds = m_control.elapsedSeconds()};
        return {std::move(summary), std::move(model)};
    }

    const RunPlan& m_plan;
    const RunSettings& m_settings;
    RunControl& m_control;
    const RunObserver& m_observer;
    std::unique_ptr<Search> m_search;
    Driver m_driver;
    std::optional<TimeKeeper> m_timeKeeper;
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
