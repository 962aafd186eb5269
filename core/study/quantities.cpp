// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/quantities.h"

#include "core/base/sequence.h"
#include "core/study/statistics.h"

#include <array>
#include <cmath>

namespace cambium {
namespace {

/// Turns a value or a difference so that higher is better. Rounding keeps the last bits of a sum from breaking a tie.
double asMerit(StudyQuantity quantity, Metric metric, double value)
{
    const bool lowerWins =
        quantity == StudyQuantity::Gap || quantity == StudyQuantity::Complexity || quantity == StudyQuantity::Seconds;
    const double turned = quantity == StudyQuantity::TestScore ? merit(metric, value) : lowerWins ? -value : value;
    return std::round(turned * 1e10) / 1e10;
}

} // namespace

template <>
std::span<const Option<StudyQuantity>> optionsOf()
{
    using Q = StudyQuantity;
    static constexpr auto options = std::to_array<Option<Q>>({
        {Q::TestScore, "test_score", Phrase::tr("Test score"),
         Phrase::tr("The score on the half that the search never saw. The better score wins.")},
        {Q::Age, "age", Phrase::tr("Age"), Phrase::tr("Generations since the best pipeline was born. The older wins.")},
        {Q::RelativeAge, "relative_age", Phrase::tr("Relative age"),
         Phrase::tr("The age as a share of the generations. The older wins.")},
        {Q::Generations, "generations", Phrase::tr("Generations"),
         Phrase::tr("Finished after the first, random one. More win.")},
        {Q::Gap, "gap", Phrase::tr("Gap"),
         Phrase::tr("How far the best pipeline’s fitness is from its test score. The smaller wins.")},
        {Q::Complexity, "complexity", Phrase::tr("Complexity"),
         Phrase::tr("The steps in the delivered model. Fewer win.")},
        {Q::Seconds, "seconds", Phrase::tr("Seconds"), Phrase::tr("The time that a search took. The shorter wins.")},
    });
    return options;
}

std::optional<double> measure(StudyQuantity quantity, const JobOutcome& outcome, int budget)
{
    if (outcome.failed())
        return std::nullopt;
    const RunSummary& summary = outcome.summaries[budget];
    switch (quantity) {
    case StudyQuantity::TestScore:
        return summary.deliveredTestScore();
    case StudyQuantity::Age:
        return summary.age;
    case StudyQuantity::RelativeAge:
        return summary.generations > 0 ? std::optional(double(summary.age) / summary.generations) : std::nullopt;
    case StudyQuantity::Generations:
        return summary.generations;
    case StudyQuantity::Gap:
        return summary.testScore ? std::optional(std::abs(summary.fitness - *summary.testScore)) : std::nullopt;
    case StudyQuantity::Complexity:
        return outcome.complexities[budget];
    case StudyQuantity::Seconds:
        return summary.seconds;
    }
    return std::nullopt;
}

std::optional<double> StudySlice::valueOf(StudyQuantity quantity, const StudyJob& job) const
{
    const std::optional<JobOutcome>& outcome = m_results.outcomes[plan().numberOf(job)];
    return outcome ? measure(quantity, *outcome, m_budget) : std::nullopt;
}

std::vector<double> StudySlice::values(StudyQuantity quantity, int table, int arm) const
{
    std::vector<double> found;
    for (int half = 0; half < 2 * plan().rounds; ++half) {
        if (const std::optional<double> value = valueOf(quantity, {table, half / 2, half % 2, arm}))
            found.push_back(*value);
    }
    return found;
}

std::vector<double> StudySlice::pairedMeans(StudyQuantity quantity, int table, const std::vector<int>& arms) const
{
    std::vector<double> means(arms.size());
    int shared = 0;
    for (int half = 0; half < 2 * plan().rounds; ++half) {
        const auto valueFor = [&](int arm) { return valueOf(quantity, {table, half / 2, half % 2, arm}); };
        if (!std::ranges::all_of(arms, [&](int arm) { return valueFor(arm).has_value(); }))
            continue;
        ++shared;
        for (std::size_t at = 0; at < arms.size(); ++at)
            means[at] += *valueFor(arms[at]);
    }
    if (shared == 0)
        return {};
    for (double& mean : means)
        mean /= shared;
    return means;
}

std::vector<double> StudySlice::merits(StudyQuantity quantity, int table) const
{
    std::vector<int> arms = sequenceOf(plan().arms.size());
    std::vector<double> means = pairedMeans(quantity, table, arms);
    for (double& mean : means)
        mean = asMerit(quantity, plan().metric(), mean);
    return means;
}

std::optional<double> StudySlice::gain(StudyQuantity quantity, int table, int arm) const
{
    const std::vector<double> means = pairedMeans(quantity, table, {0, arm});
    return means.empty() ? std::nullopt : std::optional(asMerit(quantity, plan().metric(), means[1] - means[0]));
}

PairedTest StudySlice::test(StudyQuantity quantity, int arm) const
{
    WinCount count;
    std::vector<double> gains;
    for (int table = 0; table < plan().tableCount(); ++table) {
        if (const std::optional<double> found = gain(quantity, table, arm)) {
            ++(*found > 0 ? count.wins : *found < 0 ? count.losses : count.ties);
            gains.push_back(*found);
        }
    }
    if (gains.empty())
        return {count, NAN, NAN};
    const double p = signedRankP(gains);
    return {count, p, adjustedP(p, (plan().armCount() - 1) * plan().budgetCount())};
}

WinCount StudySlice::dominance(int arm) const
{
    WinCount count;
    for (int table = 0; table < plan().tableCount(); ++table) {
        const std::optional<double> score = gain(StudyQuantity::TestScore, table, arm);
        const std::optional<double> simplicity = gain(StudyQuantity::Complexity, table, arm);
        if (!score || !simplicity)
            continue;
        const bool isBetter = *score > 0 || *simplicity > 0;
        const bool isWorse = *score < 0 || *simplicity < 0;
        ++(isBetter == isWorse ? count.ties : isBetter ? count.wins : count.losses);
    }
    return count;
}

std::vector<double> StudySlice::meanRanks(StudyQuantity quantity) const
{
    std::vector<std::vector<double>> ranksByArm(plan().arms.size());
    for (int table = 0; table < plan().tableCount(); ++table) {
        const std::vector<double> fromWorst = averageRanks(merits(quantity, table));
        for (std::size_t arm = 0; arm < fromWorst.size(); ++arm)
            ranksByArm[arm].push_back(plan().armCount() + 1 - fromWorst[arm]);
    }
    std::vector<double> means(ranksByArm.size());
    std::ranges::transform(ranksByArm, means.begin(), meanOf);
    return means;
}

double StudySlice::timeRatio(int table, int arm) const
{
    const std::vector<double> means = pairedMeans(StudyQuantity::Seconds, table, {0, arm});
    return means.empty() ? NAN : means[1] / means[0];
}

} // namespace cambium
