// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/finals/choice.h"

#include "core/model/forms/sharpen.h"
#include "core/pipeline/notation.h"
#include "core/pipeline/vote.h"
#include "core/run/sizing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cambium {
namespace {

std::vector<MatrixView> calibratedAnswers(const Finals& finals)
{
    std::vector<MatrixView> answers(finals.contenders.size());
    std::ranges::transform(finals.contenders, answers.begin(),
                           [](const Contender& each) { return each.calibrated.probabilities.view(); });
    return answers;
}

std::vector<std::size_t> membersOf(std::span<const int> weights)
{
    std::vector<std::size_t> members;
    for (std::size_t at = 0; at < weights.size(); ++at) {
        if (weights[at] > 0)
            members.push_back(at);
    }
    std::ranges::stable_sort(members, std::greater(), [&](std::size_t at) { return weights[at]; });
    return members;
}

} // namespace

Jury::Jury(const RunPlan& plan, const Finals& finals)
    : m_plan(plan), m_finals(finals), m_overlap(finals.truth, calibratedAnswers(finals))
{}

std::optional<double> Jury::thresholdFor(MatrixView probabilities) const
{
    const Metric metric = m_plan.settings.metric;
    if (probabilities.columns() != 2 || !rewardsTunedDecisions(metric))
        return std::nullopt;
    return tunedThreshold(metric, m_finals.truth, probabilities, m_plan.dataset->schema.classOfInterest);
}

std::optional<double> Jury::scoreOf(MatrixView probabilities, std::optional<double> threshold) const
{
    const Model rule{.schema = {.classOfInterest = m_plan.dataset->schema.classOfInterest}, .threshold = threshold};
    const double value = score(m_plan.settings.metric, m_finals.truth, probabilities, rule.schema.classOfInterest,
                               rule.decideAll(probabilities));
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

std::vector<std::size_t> Jury::rankSingles() const
{
    std::vector<std::size_t> living;
    std::vector<std::tuple<double, double, int>> demerits;
    for (const Contender& contender : m_finals.contenders) {
        const std::size_t at = demerits.size();
        // Losses within a thousandth count as equal, so that a step which adds nothing cannot win.
        demerits.emplace_back(0, std::round(1000 * m_overlap.lossOf(Index(at))), contender.individual.complexity);
        if (contender.isAlive) {
            const auto value = scoreOf(contender.probabilities, thresholdFor(contender.probabilities));
            std::get<0>(demerits.back()) = -merit(m_plan.settings.metric, value.value_or(0));
            living.push_back(at);
        }
    }
    std::ranges::stable_sort(living, {}, [&](std::size_t at) { return demerits[at]; });
    return living;
}

std::vector<int> Jury::greedyTeam(const std::function<bool(std::span<const int>)>& isAllowed) const
{
    const auto isBred = [this](std::size_t at) { return m_finals.contenders[at].individual.born > 0; };
    const std::vector<int> starters = m_overlap.selectTeam([&](std::span<const int> weights) {
        return usesStarters(m_plan.settings) && std::ranges::none_of(membersOf(weights), isBred);
    });
    if (membersOf(starters).empty())
        return m_overlap.selectTeam(isAllowed);

    // Fresh folds hold the same rows, so they still flatter what was bred to suit those, by about a standard error.
    const double rows = std::min<double>(FinalsDesign(m_plan).rows, double(m_finals.truth.size()));
    std::vector<double> handicaps(starters.size());
    for (std::size_t at = 0; at < handicaps.size(); ++at)
        handicaps[at] = isBred(at) ? m_overlap.lossOf(starters) / std::sqrt(rows) : 0;
    return m_overlap.selectTeam(isAllowed, handicaps);
}

std::vector<int> Jury::pastWinners(const std::function<bool(std::span<const int>)>& isAllowed) const
{
    std::vector<int> weights(m_finals.contenders.size());
    for (std::size_t at = 0; at < weights.size(); ++at) {
        weights[at] = m_finals.contenders[at].wins;
        if (!isAllowed(weights))
            weights[at] = 0;
    }
    return weights;
}

Ensemble Jury::ensembleOf(std::span<const int> weights) const
{
    const bool isCalibrated = ensemblingOf(m_plan.settings) == Ensembling::Greedy;
    const Index classes = m_plan.dataset->targets.classCount;
    const auto total = float(std::accumulate(weights.begin(), weights.end(), 0.0));
    Ensemble ensemble{.members = membersOf(weights)};
    std::vector<Pipeline> members;
    Matrix mean(Index(m_finals.truth.size()), classes, 0);
    for (const std::size_t at : ensemble.members) {
        const Contender& contender = m_finals.contenders[at];
        const double power = isCalibrated ? contender.calibrated.power : 1;
        members.push_back(makeMember(contender.individual.pipeline, weights[at], power));
        const Matrix voice = Sharpen(classes, float(power)).apply(contender.probabilities, {});
        std::ranges::transform(mean.values(), voice.values(), mean.data(),
                               [&](float sum, float own) { return sum + own * float(weights[at]) / total; });
    }
    const Metric metric = m_plan.settings.metric;
    const std::vector<Index> sizes = m_plan.dataset->targets.take(m_plan.trainingRows).classSizes();
    const double balance =
        classes > 2 && rewardsTunedDecisions(metric) ? tunedBalance(metric, m_finals.truth, mean, sizes) : 0;
    ensemble.vote = makeVote(std::move(members), balance);
    ensemble.threshold = thresholdFor(mean);
    ensemble.score = scoreOf(balanced(mean, sizes, balance), ensemble.threshold);
    return ensemble;
}

std::optional<Ensemble> Jury::chooseEnsemble(std::size_t single,
                                             const std::function<bool(std::span<const std::size_t>)>& canFit) const
{
    const Ensembling ensembling = ensemblingOf(m_plan.settings);
    if (ensembling == Ensembling::None)
        return std::nullopt;
    const auto isAllowed = [&](std::span<const int> weights) {
        const std::vector<std::size_t> members = membersOf(weights);
        std::size_t nodes = 1;
        for (const std::size_t at : members)
            nodes += 1 + m_finals.contenders[at].individual.pipeline.nodes().size();
        return nodes <= mostPipelineNodes && canFit(members);
    };
    const std::vector<int> weights = ensembling == Ensembling::Greedy ? greedyTeam(isAllowed) : pastWinners(isAllowed);
    if (membersOf(weights).empty())
        return std::nullopt;
    Ensemble ensemble = ensembleOf(weights);

    // A vote of the single pipeline alone earns its place only by what its power or balance changes.
    const Metric metric = m_plan.settings.metric;
    const bool changesAnswers = metric == Metric::LogLoss || ensemble.vote.arguments().real("balance") > 0;
    if (ensemble.members == std::vector{single} && !changesAnswers)
        return std::nullopt;
    // Precision and recall can be bought with poor probabilities, which is not what a team is picked for.
    const std::optional<double> alone = scoreOf(m_finals.contenders[single].probabilities, std::nullopt);
    const bool isOneSided = metric == Metric::Precision || metric == Metric::Recall;
    if (ensembling == Ensembling::Greedy && isOneSided && ensemble.score <= alone)
        return std::nullopt;
    return ensemble;
}

} // namespace cambium
