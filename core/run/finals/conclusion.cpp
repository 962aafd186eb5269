// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/finals/conclusion.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/pipeline/notation.h"
#include "core/pipeline/vote.h"
#include "core/run/finals/choice.h"
#include "core/run/memory_budget.h"

#include <algorithm>

namespace cambium {
namespace {

/// After a Stop, a vote's members get this many seconds. The best single pipeline gets what it needs.
constexpr double membersAfterStop = 0.4;
/// Members that were foreseen to end in time may run this far over, as the work is lost otherwise.
constexpr double overrunAllowed = 1.04;
constexpr double winnersOverrunAllowed = 1.07;

/// Fits pipelines on all the training rows, each once.
class FinalFitter
{
public:
    FinalFitter(const RunPlan& plan, const StopToken& stop)
        : m_plan(plan), m_fitter(*plan.dataset, plan.trainingRows, deriveSeed(finalSplitSeed(plan), 0), stop),
          m_room(memoryBudgetOf(plan, double(plan.trainingRows.size())).fitBytes), m_gate(m_room)
    {}

    double bytesFor(const Individual& individual) const
    {
        return estimateCost(individual.pipeline, m_fitter.shape(), 0).bytes;
    }
    /// For a vote's members together, which must also fit in one model file.
    double roomForMembers() const { return std::min(m_room, 2e9); }

    /// Notes a failure or a stop, and does not throw it. Safe on any thread.
    void fit(const Individual& individual, const StopToken& stop)
    {
        if (has(individual))
            return;
        std::vector<FormPtr> steps;
        std::optional<Failure> failure;
        try {
            m_gate.pass(bytesFor(individual), stop, [&] { steps = m_fitter.fitSteps(individual.pipeline, stop); });
        } catch (const StepFailure& error) {
            failure = {error.step().name, error.reason()};
        } catch (const std::bad_alloc&) {
            failure = outOfMemory();
        } catch (const Stopped&) {
            return;
        }
        const std::scoped_lock lock(m_mutex);
        if (failure)
            m_lastFailure = describe(*failure);
        else
            m_steps[individual.text] = std::move(steps);
    }

    bool has(const Individual& individual) const
    {
        const std::scoped_lock lock(m_mutex);
        return m_steps.contains(individual.text);
    }

    const QString& lastFailure() const { return m_lastFailure; }

    Model modelOf(const Pipeline& pipeline, std::optional<double> threshold) const
    {
        return {m_plan.dataset->schema, toText(pipeline), m_fitter.afterEncoding(stepsOf(pipeline)), threshold};
    }

private:
    std::vector<FormPtr> stepsOf(const Pipeline& pipeline) const
    {
        if (!isVote(pipeline))
            return m_steps.at(toText(pipeline));
        std::vector<std::vector<FormPtr>> members(pipeline.inputs.size());
        std::ranges::transform(pipeline.inputs, members.begin(),
                               [&](const Pipeline& member) { return stepsOf(member.inputs.front()); });
        return voteForms(pipeline, std::move(members), m_fitter.classSizes());
    }

    const RunPlan& m_plan;
    Fitter m_fitter;
    double m_room;
    MemoryGate m_gate;
    mutable std::mutex m_mutex;
    std::map<std::string, std::vector<FormPtr>> m_steps;
    QString m_lastFailure;
};

/// Nothing if no living contender can be fitted in the time.
std::optional<Conclusion> concludeFrom(const Finals& finals, const RunPlan& plan, const RunControl& control,
                                       double secondsLeft, const StopToken& lastCall, FinalFitter& fitter)
{
    const std::vector<Contender>& contenders = finals.contenders;
    const Timetable timetable(plan);
    const Jury jury(plan, finals);
    std::vector<double> lengths(contenders.size());
    std::ranges::transform(contenders, lengths.begin(),
                           [&](const Finalist& each) { return timetable.secondsForFinalFit(each); });
    const std::vector<std::size_t> singles = jury.rankSingles();
    const auto single = std::ranges::find_if(
        singles, [&](std::size_t at) { return timetable.secondsForFinalFits({lengths[at]}) <= secondsLeft; });
    if (single == singles.end())
        return std::nullopt;

    // It is tested alone as well as in the vote.
    const double singleTest = timetable.secondsForTest(contenders[*single]);
    const auto withSingle = [&](std::span<const std::size_t> members) {
        std::vector<std::size_t> all{*single};
        std::ranges::remove_copy(members, std::back_inserter(all), *single);
        return all;
    };
    std::optional<Ensemble> ensemble = jury.chooseEnsemble(*single, [&](std::span<const std::size_t> members) {
        std::vector<double> own;
        double bytes = 0;
        for (const std::size_t at : withSingle(members)) {
            own.push_back(lengths[at]);
            bytes += fitter.bytesFor(contenders[at].individual);
        }
        return bytes <= fitter.roomForMembers() && timetable.secondsForFinalFits(own) + singleTest <= secondsLeft;
    });

    std::vector<std::size_t> wanted = withSingle(ensemble ? ensemble->members : std::vector<std::size_t>());
    std::stable_sort(wanted.begin() + 1, wanted.end(),
                     [&](std::size_t one, std::size_t other) { return lengths[one] > lengths[other]; });
    Alarm alarm(control, membersAfterStop);
    double tests = singleTest;
    for (const std::size_t at : wanted)
        tests += timetable.secondsForTest(contenders[at]);
    alarm.setTo(overrunAllowed * timetable.endOfRun() - tests);
    parallelFor(Index(wanted.size()),
                [&](Index at) { fitter.fit(contenders[wanted[at]].individual, at == 0 ? lastCall : alarm.token()); });
    const auto areFitted = [&](std::span<const std::size_t> members) {
        return std::ranges::all_of(members, [&](std::size_t at) { return fitter.has(contenders[at].individual); });
    };
    const Contender& winner = contenders[*single];
    if (!fitter.has(winner.individual))
        return std::nullopt;
    if (!areFitted(wanted))
        ensemble = jury.chooseEnsemble(*single, areFitted);

    Conclusion conclusion{winner.individual,
                          fitter.modelOf(winner.individual.pipeline, jury.thresholdFor(winner.probabilities))};
    if (ensemble) {
        conclusion.ensemble = fitter.modelOf(ensemble->vote, ensemble->threshold);
        conclusion.ensembleFitness = ensemble->score;
    }
    return conclusion;
}

Conclusion concludeOnAllRows(const Finals& finals, std::vector<Finalist> finalists, const RunPlan& plan,
                             const RunControl& control, const StopToken& lastCall)
{
    const Timetable timetable(plan);
    const double secondsLeft = timetable.endOfRun() - control.elapsedSeconds();
    FinalFitter fitter(plan, lastCall);
    if (!finals.contenders.empty()) {
        if (std::optional<Conclusion> conclusion = concludeFrom(finals, plan, control, secondsLeft, lastCall, fitter))
            return std::move(*conclusion);
    }
    // The leader had time set aside, unless it was found late. Then whichever would be least late goes first.
    std::erase_if(finalists, [](const Finalist& each) { return !each.isAlive; });
    const double secondsAllowed = overrunAllowed * timetable.endOfRun() - control.elapsedSeconds();
    std::ranges::stable_sort(finalists, {}, [&](const Finalist& each) {
        return std::max(timetable.secondsForFinalFit(each), secondsAllowed);
    });
    for (const Finalist& finalist : finalists) {
        fitter.fit(finalist.individual, lastCall);
        if (fitter.has(finalist.individual))
            return {finalist.individual, fitter.modelOf(finalist.individual.pipeline, std::nullopt)};
    }
    throwIfStopped(lastCall);
    throw Error(Tr::tr("No pipeline could be fitted on all the training rows. %1").arg(fitter.lastFailure()));
}

} // namespace

Conclusion conclude(const RunPlan& plan, const std::vector<Finalist>& finalists, const RunControl& control)
{
    const Timetable timetable(plan);
    const Finals finals =
        holdsFinals(plan.settings) ? holdFinals(plan, finalists, timetable.endOfFinals(finalists), control) : Finals();
    // Timings on a sample can be far out for all the rows, so then the clock may end even the winner's fit.
    const Finalist& leader = finalists.front();
    Alarm lastCall(control, std::numeric_limits<double>::infinity());
    if (plan.searchRows.size() < plan.trainingRows.size())
        lastCall.setTo(winnersOverrunAllowed * timetable.endOfRun() - timetable.secondsForFitOnSample(leader));
    try {
        return concludeOnAllRows(finals, finalists, plan, control, lastCall.token());
    } catch (const Stopped&) {
        throwIfStopped(control.cancelToken());
    }
    return {.winner = leader.individual,
            .single = fitModel(plan, leader.individual.pipeline, plan.searchRows, control.cancelToken()),
            .shortfall = Tr::tr("The time ran out, so the model has learnt from only %1 of the %2 training rows. Allow "
                                "more time.")
                             .arg(plan.searchRows.size())
                             .arg(plan.trainingRows.size())};
}

} // namespace cambium
