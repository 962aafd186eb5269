// SPDX-License-Identifier: GPL-3.0-only
#include "core/evaluation/evaluator.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>

namespace cambium {
namespace {

using FoldOutcome = std::variant<FoldResult, Failure>;

/// One pipeline's folds as they come in.
struct Progress
{
    std::vector<FoldOutcome> folds;
    std::atomic<int> finished = 0;
    /// Later folds are skipped. Earlier ones still run, so that the reason reported never depends on timing.
    std::atomic<int> aFailedFold = std::numeric_limits<int>::max();
};

FoldOutcome attemptFold(const FoldScorer& fold, const Pipeline& pipeline, const StopToken& stop)
{
    try {
        return fold.run(pipeline, stop);
    } catch (const StepFailure& failure) {
        return Failure{failure.step().name, failure.reason()};
    } catch (const std::bad_alloc&) {
        return Failure{"", Phrase::tr("The computer ran out of memory.")};
    }
}

Outcome combineFolds(std::vector<FoldOutcome> folds)
{
    Outcome outcome;
    double sum = 0;
    double seconds = 0;
    int defined = 0;
    for (const FoldOutcome& fold : folds) {
        ++outcome.fits;
        if (const auto* failure = std::get_if<Failure>(&fold)) {
            outcome.failure = *failure;
            return outcome;
        }
        const auto& result = std::get<FoldResult>(fold);
        seconds += result.seconds;
        if (!std::isnan(result.score)) {
            sum += result.score;
            ++defined;
        }
    }
    if (defined == 0) {
        outcome.failure = {"", Phrase::tr("This score needs rows of two classes in a fold, and no fold has them.")};
        return outcome;
    }
    outcome.result = std::get<FoldResult>(std::move(folds.front()));
    outcome.result.score = sum / defined;
    outcome.result.seconds = seconds;
    return outcome;
}

} // namespace

QString describe(const Failure& failure)
{
    const QString reason = failure.reason.translated();
    return failure.step.empty() ? reason : Tr::tr("%1: %2").arg(QString::fromStdString(failure.step), reason);
}

Evaluator::Evaluator(const Dataset& dataset, const std::vector<Fold>& folds, Metric metric, Seed seed,
                     std::size_t cacheBytes, const StopToken& stop)
    : m_caches(cacheBytes), m_folds(folds.size())
{
    parallelFor(foldCount(), [&](Index fold) {
        m_folds[fold] =
            std::make_unique<FoldScorer>(dataset, folds[fold], metric, deriveSeed(seed, fold), m_caches, stop);
    });
    m_largest =
        std::ranges::max_element(m_folds, {}, [](const auto& fold) { return fold->trainingShape().rows; })->get();
}

Cost Evaluator::costOf(const Pipeline& pipeline) const
{
    return estimateCost(pipeline, foldShape(), m_largest->validationRows());
}

std::vector<Index> Evaluator::schedule(std::span<const Pipeline* const> pipelines, Order order) const
{
    std::vector<Index> positions(pipelines.size());
    std::iota(positions.begin(), positions.end(), 0);
    if (order == Order::AsGiven)
        return positions;
    std::vector<double> ranks;
    for (const Pipeline* pipeline : pipelines)
        ranks.push_back(costOf(*pipeline).seconds * (order == Order::LongestFirst ? -1 : 1));
    std::ranges::stable_sort(positions, {}, [&](Index position) { return ranks[position]; });
    return positions;
}

void Evaluator::evaluate(std::span<const Pipeline* const> pipelines, Order order, const StopToken& stop,
                         const std::function<void(Index, Outcome)>& report)
{
    const std::vector<Index> positions = schedule(pipelines, order);
    std::vector<Progress> progress(pipelines.size());
    for (Progress& each : progress)
        each.folds.resize(m_folds.size());

    std::mutex reporting;
    parallelFor(Index(pipelines.size()) * foldCount(), [&](Index task) {
        throwIfStopped(stop);
        const Index position = positions[task / foldCount()];
        const int fold = task % foldCount();
        Progress& own = progress[position];
        if (fold < own.aFailedFold) {
            own.folds[fold] = attemptFold(*m_folds[fold], *pipelines[position], stop);
            if (std::holds_alternative<Failure>(own.folds[fold]))
                own.aFailedFold = fold;
        }
        if (++own.finished == foldCount()) {
            Outcome outcome = combineFolds(std::move(own.folds));
            const std::scoped_lock lock(reporting);
            report(position, std::move(outcome));
        }
    });
}

} // namespace cambium
