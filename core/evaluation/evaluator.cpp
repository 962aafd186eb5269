// SPDX-License-Identifier: GPL-3.0-only
#include "core/evaluation/evaluator.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/sequence.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace cambium {
namespace {

using Order = EvaluationOptions::Order;
using FoldOutcome = std::variant<FoldResult, Failure>;

/// One pipeline's folds as they come in, in any order. A fold is skipped only if earlier ones have settled the outcome,
/// so that the outcome never depends on timing.
class FoldTally
{
public:
    FoldTally(int folds, Metric metric, std::span<const double> bars) : m_folds(folds), m_metric(metric), m_bars(bars)
    {}

    bool needs(int fold) const
    {
        const std::scoped_lock lock(m_mutex);
        return fold <= lastFoldThatCounts();
    }

    /// Takes nothing for a skipped fold. The last call gives the outcome.
    std::optional<Outcome> add(int fold, std::optional<FoldOutcome> outcome)
    {
        const std::scoped_lock lock(m_mutex);
        m_folds[fold] = std::move(outcome);
        return ++m_added == int(m_folds.size()) ? std::optional(combine()) : std::nullopt;
    }

private:
    /// The first known fold that failed or fell below its bar; past the end if there is none.
    int lastFoldThatCounts() const
    {
        double sum = 0;
        for (int fold = 0; fold < int(m_folds.size()); ++fold) {
            if (m_folds[fold] && std::holds_alternative<Failure>(*m_folds[fold]))
                return fold;
            sum += m_folds[fold] ? merit(m_metric, std::get<FoldResult>(*m_folds[fold]).score) : NAN;
            if (fold < std::ssize(m_bars) && sum / (fold + 1) < m_bars[fold])
                return fold;
        }
        return int(m_folds.size());
    }

    Outcome combine()
    {
        if (const int last = lastFoldThatCounts(); last < int(m_folds.size())) {
            const auto* failure = std::get_if<Failure>(&*m_folds[last]);
            return {
                .failure = failure ? std::optional(*failure) : std::nullopt, .fits = last + 1, .isOutrun = !failure};
        }
        Outcome outcome{.fits = int(m_folds.size())};
        double sum = 0;
        double seconds = 0;
        int defined = 0;
        for (std::optional<FoldOutcome>& fold : m_folds) {
            auto& result = std::get<FoldResult>(*fold);
            outcome.foldScores.push_back(result.score);
            outcome.probabilities.push_back(std::move(result.probabilities));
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
        outcome.result = std::get<FoldResult>(std::move(*m_folds.front()));
        outcome.result.score = sum / defined;
        outcome.result.seconds = seconds;
        return outcome;
    }

    mutable std::mutex m_mutex;
    std::vector<std::optional<FoldOutcome>> m_folds;
    int m_added = 0;
    Metric m_metric;
    std::span<const double> m_bars;
};

FoldOutcome attemptFold(const FoldScorer& fold, const Pipeline& pipeline, bool keepsProbabilities,
                        const StopToken& stop)
{
    try {
        return fold.run(pipeline, keepsProbabilities, stop);
    } catch (const StepFailure& failure) {
        return Failure{failure.step().name, failure.reason()};
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

} // namespace

QString describe(const Failure& failure)
{
    const QString reason = failure.reason.translated();
    return failure.step.empty() ? reason : Tr::tr("%1: %2").arg(QString::fromStdString(failure.step), reason);
}

Failure outOfMemory()
{
    return {"", Phrase::tr("The computer ran out of memory.")};
}

Evaluator::Evaluator(const Dataset& dataset, const std::vector<Fold>& folds, Metric metric, Seed seed,
                     const MemoryBudget& memory, const StopToken& stop)
    : m_metric(metric), m_caches(memory.cacheBytes), m_gate(memory.fitBytes), m_folds(folds.size())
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
    std::vector<Index> positions = sequenceOf(pipelines.size());
    if (order == Order::AsGiven)
        return positions;
    std::vector<double> ranks;
    for (const Pipeline* pipeline : pipelines)
        ranks.push_back(costOf(*pipeline).seconds * (order == Order::LongestFirst ? -1 : 1));
    std::ranges::stable_sort(positions, {}, [&](Index position) { return ranks[position]; });
    return positions;
}

void Evaluator::evaluate(std::span<const Pipeline* const> pipelines, const EvaluationOptions& options,
                         const StopToken& stop, const std::function<void(Index, Outcome)>& report)
{
    std::deque<FoldTally> tallies;
    std::vector<std::pair<Index, int>> tasks;
    for (const Index position : schedule(pipelines, options.order)) {
        tallies.emplace_back(foldCount(), m_metric, options.bars);
        for (int fold = 0; fold < foldCount(); ++fold)
            tasks.emplace_back(position, fold);
    }
    // The folds that can end a race go first, so that their verdicts are in before the others start.
    std::ranges::stable_sort(tasks, {}, [&](auto task) { return std::min(task.second, int(options.bars.size())); });

    std::mutex reporting;
    parallelFor(Index(tasks.size()), [&](Index task) {
        throwIfStopped(stop);
        const Index position = tasks[task].first;
        const int fold = tasks[task].second;
        const Pipeline& pipeline = *pipelines[position];
        std::optional<FoldOutcome> result;
        if (tallies[position].needs(fold)) {
            m_gate.pass(costOf(pipeline).bytes, stop,
                        [&] { result = attemptFold(*m_folds[fold], pipeline, options.keepsProbabilities, stop); });
        }
        if (std::optional<Outcome> outcome = tallies[position].add(fold, std::move(result))) {
            const std::scoped_lock lock(reporting);
            report(position, std::move(*outcome));
        }
    });
}

} // namespace cambium
