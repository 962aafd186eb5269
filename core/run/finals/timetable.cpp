// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/finals/timetable.h"

#include "core/base/parallel.h"
#include "core/run/sizing.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

// Shares of the time limit.
constexpr double shareForWindingUp = 0.01;
constexpr double mostForFinals = 0.35;
constexpr double mostForMembers = 0.25;

/// About as many as a vote has.
constexpr std::size_t membersForeseen = 6;

} // namespace

Alarm::Alarm(const RunControl& control, double grace)
    : m_control(control),
      m_link(grace > 0 ? control.cancelToken() : control.searchToken(), [this] { m_source.request_stop(); }),
      m_thread([this, &control, grace](const StopToken& done) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any nap;
          double graceEnd = std::numeric_limits<double>::infinity();
          while (!done.stop_requested()) {
              const double now = control.elapsedSeconds();
              if (control.searchToken().stop_requested())
                  graceEnd = std::min(graceEnd, now + grace);
              if (now >= std::min(graceEnd, m_time.load()))
                  m_source.request_stop();
              nap.wait_for(lock, done, std::chrono::milliseconds(5), [] { return false; });
          }
      })
{}

void Alarm::setTo(double seconds)
{
    m_time = seconds;
    if (m_control.elapsedSeconds() >= seconds)
        m_source.request_stop();
}

FinalsDesign::FinalsDesign(const RunPlan& plan)
    : rows(Index(std::min(plan.trainingRows.size(), 8 * plan.searchRows.size()))), splits(rows < 500    ? 3
                                                                                          : rows < 1500 ? 2
                                                                                                        : 1)
{
    constexpr double answersWanted = 4000;
    foldsPerSplit = int(std::min<double>(std::ceil(answersWanted * plan.settings.folds / rows), plan.settings.folds));
}

Timetable::Timetable(const RunPlan& plan)
    : m_plan(plan), m_design(plan), m_limit(plan.settings.seconds.value_or(std::numeric_limits<double>::infinity())),
      m_threads(std::min(plan.settings.threads > 0 ? plan.settings.threads : availableThreads(), availableThreads()))
{}

double Timetable::endOfRun() const
{
    return m_limit * (1 - shareForWindingUp);
}

double Timetable::endOfFinals(std::span<const Finalist> finalists) const
{
    const bool votes = ensemblingOf(m_plan.settings) != Ensembling::None;
    std::vector<double> lengths;
    for (const Finalist& finalist : finalists.first(votes ? std::min(membersForeseen, finalists.size()) : 1))
        lengths.push_back(secondsForFinalFit(finalist));
    return endOfRun() - std::max(secondsForFinalFits({lengths.front()}),
                                 std::min(secondsForFinalFits(lengths), mostForMembers * m_limit));
}

double Timetable::endOfSearch(std::span<const Finalist> finalists) const
{
    double seconds = 0;
    for (const Finalist& finalist : finalists.first(holdsFinals(m_plan.settings) ? finalists.size() : 0))
        seconds += secondsForFinals(finalist) / m_threads;
    return endOfFinals(finalists) - std::min(seconds, mostForFinals * m_limit);
}

double Timetable::secondsForFinals(const Finalist& finalist) const
{
    const double validationRows = double(m_design.rows) / m_plan.settings.folds;
    return m_design.splits * m_design.foldsPerSplit *
           secondsOf(finalist, m_design.rows - validationRows, validationRows);
}

double Timetable::secondsForFinalFit(const Finalist& finalist) const
{
    return secondsOf(finalist, double(m_plan.trainingRows.size()), double(m_plan.testRows.size()));
}

double Timetable::secondsForFitOnSample(const Finalist& finalist) const
{
    return secondsOf(finalist, double(m_plan.searchRows.size()), double(m_plan.testRows.size()));
}

double Timetable::secondsForTest(const Finalist& finalist) const
{
    return (secondsForFinalFit(finalist) - secondsOf(finalist, double(m_plan.trainingRows.size()), 0)) / m_threads;
}

double Timetable::secondsForFinalFits(std::vector<double> lengths) const
{
    constexpr double encodingSecondsPerCell = 2e-8;
    std::ranges::sort(lengths, std::greater());
    std::vector<double> lanes(m_threads);
    for (const double length : lengths)
        *std::ranges::min_element(lanes) += length;
    const Shape all = encodedShapeOf(m_plan.dataset->schema, double(m_plan.trainingRows.size()));
    return std::ranges::max(lanes) + encodingSecondsPerCell * all.rows * all.columns;
}

/// Its measured time, scaled by the estimates to other rows, with room to spare.
double Timetable::secondsOf(const Finalist& finalist, double trainingRows, double predictedRows) const
{
    const auto estimate = [&](double rows, double predicted) {
        return estimateCost(finalist.individual.pipeline, encodedShapeOf(m_plan.dataset->schema, rows), predicted)
            .seconds;
    };
    // A sample fits in the processor's caches where the whole table does not.
    const double slowdown = 1.1 * std::pow(trainingRows / finalist.trainingRows, 0.1);
    return slowdown * finalist.seconds * estimate(trainingRows, predictedRows) /
           estimate(finalist.trainingRows, finalist.predictedRows);
}

} // namespace cambium
