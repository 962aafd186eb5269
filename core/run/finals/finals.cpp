// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/finals/finals.h"

#include "core/base/parallel.h"
#include "core/run/memory_budget.h"
#include "core/run/sizing.h"

#include <algorithm>

namespace cambium {
namespace {

/// A user who stops a search still gets this much of the finals, in seconds.
constexpr double finalsAfterStop = 0.6;

/// The first `design.foldsPerSplit` folds of each split; in time order, the latest.
std::vector<std::vector<Fold>> freshSplits(const RunPlan& plan, const FinalsDesign& design)
{
    const Seed seed = deriveSeed(plan.settings.seed, "finals");
    const std::vector<Index> rows =
        sampleOfRows(plan.dataset->targets, plan.trainingRows, design.rows / double(plan.trainingRows.size()), seed);
    const FitnessPolicy policy{.mode = FitnessMode::Dynamic, .folds = plan.settings.folds, .seed = seed};
    std::vector<std::vector<Fold>> splits;
    for (int split = 0; split < design.splits; ++split) {
        std::vector<Fold> folds = policy.foldsFor(split, plan.dataset->targets, rows);
        if (std::ssize(folds) > design.foldsPerSplit)
            folds.erase(folds.begin(), folds.end() - design.foldsPerSplit);
        if (!folds.empty())
            splits.push_back(std::move(folds));
    }
    return splits;
}

class FinalsRounds
{
public:
    FinalsRounds(const RunPlan& plan, std::vector<Finalist> finalists, const MemoryBudget& memory)
        : m_plan(plan), m_memory(memory), m_finalists(std::move(finalists)), m_answers(m_finalists.size())
    {}

    /// A later split counts only if it ran to its end. Of the first, whoever finished counts.
    void play(const std::vector<Fold>& folds, Seed seed, const StopToken& stop)
    {
        std::vector<Outcome> outcomes(m_finalists.size());
        try {
            evaluateInto(outcomes, folds, seed, stop);
        } catch (const Stopped&) {
            if (!m_truth.empty())
                return;
        }
        for (const Fold& fold : folds)
            std::ranges::copy(m_plan.dataset->targets.take(fold.validation).labels, std::back_inserter(m_truth));
        for (std::size_t at = 0; at < outcomes.size(); ++at) {
            for (const Matrix& part : outcomes[at].probabilities)
                std::ranges::copy(part.values(), std::back_inserter(m_answers[at]));
            m_finalists[at].seconds = outcomes[at].result.seconds / double(folds.size());
            m_finalists[at].trainingRows = double(folds.back().training.size());
            m_finalists[at].predictedRows = double(folds.back().validation.size());
        }
    }

    Finals result()
    {
        Finals finals{std::move(m_truth)};
        const auto rows = Index(finals.truth.size());
        const Index classes = m_plan.dataset->targets.classCount;
        for (std::size_t at = 0; at < m_finalists.size(); ++at) {
            if (rows > 0 && m_answers[at].size() == std::size_t(rows) * classes)
                finals.contenders.push_back({m_finalists[at], Matrix(MatrixView(m_answers[at].data(), rows, classes))});
        }
        parallelFor(Index(finals.contenders.size()), [&](Index at) {
            finals.contenders[at].calibrated = calibrate(finals.truth, finals.contenders[at].probabilities);
        });
        return finals;
    }

private:
    void evaluateInto(std::vector<Outcome>& outcomes, const std::vector<Fold>& folds, Seed seed, const StopToken& stop)
    {
        // Log loss is defined on any fold, and only the probabilities are wanted.
        Evaluator evaluator(*m_plan.dataset, folds, Metric::LogLoss, seed, m_memory, stop);
        std::vector<const Pipeline*> pipelines;
        std::vector<Outcome*> places;
        for (std::size_t at = 0; at < m_finalists.size(); ++at) {
            if (const Pipeline& pipeline = m_finalists[at].individual.pipeline;
                evaluator.costOf(pipeline).bytes <= m_memory.fitBytes) {
                pipelines.push_back(&pipeline);
                places.push_back(&outcomes[at]);
            }
        }
        evaluator.evaluate(pipelines, {.keepsProbabilities = true}, stop,
                           [&](Index position, Outcome outcome) { *places[position] = std::move(outcome); });
    }

    const RunPlan& m_plan;
    MemoryBudget m_memory;
    std::vector<Finalist> m_finalists;
    std::vector<std::vector<float>> m_answers;
    std::vector<Label> m_truth;
};

} // namespace

Finals holdFinals(const RunPlan& plan, std::vector<Finalist> finalists, double end, const RunControl& control)
{
    const Timetable timetable(plan);
    const FinalsDesign design(plan);
    // More finalists are worth more than a second split, so only the first must fit in the time.
    const double seconds = end - control.elapsedSeconds();
    double work = 0;
    std::erase_if(finalists, [&](const Finalist& finalist) {
        const double own = timetable.secondsForFinals(finalist) / design.splits;
        const bool fits = own / design.foldsPerSplit <= seconds && work + own <= seconds * timetable.threads();
        work += fits ? own : 0;
        return !fits;
    });
    // Their answers are held about four times over, and may take half of the room for fits.
    MemoryBudget memory = memoryBudgetOf(plan, double(design.rows) * design.foldsPerSplit);
    const double answers = double(design.rows) * design.splits * design.foldsPerSplit / plan.settings.folds;
    const double bytesEach = 4 * sizeof(float) * answers * plan.dataset->targets.classCount;
    finalists.resize(std::size_t(std::clamp(memory.fitBytes / 2 / bytesEach, 0.0, double(finalists.size()))));
    memory.fitBytes -= bytesEach * double(finalists.size());
    if (finalists.empty())
        return {};

    Alarm alarm(control, finalsAfterStop);
    alarm.setTo(end);
    FinalsRounds rounds(plan, std::move(finalists), memory);
    Seed seed = deriveSeed(plan.settings.seed, "finalists");
    for (const std::vector<Fold>& folds : freshSplits(plan, design))
        rounds.play(folds, seed++, alarm.token());
    throwIfStopped(control.cancelToken());
    return rounds.result();
}

} // namespace cambium
