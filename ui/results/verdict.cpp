// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/verdict.h"

#include "core/base/error.h"
#include "core/data/checks.h"
#include "core/scoring/confusion.h"
#include "ui/widgets/format.h"

#include <cmath>

namespace cambium {
namespace {

constexpr Index fewTestRows = 100;
constexpr Index fewRowsOfAClass = 10;

QString headlineOf(const Assessment& assessment, Metric metric, double baseline, std::optional<double> forest)
{
    if (!assessment.isOnTestRows)
        return Tr::tr("No rows were set aside, so nothing here shows how well it does on new rows.");
    if (std::isnan(assessment.score))
        return Tr::tr("The test rows lack a class that this score needs, so there is no test score.");
    const auto [worst, best] =
        std::minmax({merit(metric, assessment.interval.low), merit(metric, assessment.interval.high)});
    if (!(worst > merit(metric, baseline)))
        return Tr::tr("On rows that it never saw, it is not clearly better than always answering the commonest class.");
    if (!forest)
        return Tr::tr("On rows that it never saw, it clearly beats the baseline.");
    if (worst > merit(metric, *forest))
        return Tr::tr("On rows that it never saw, it clearly beats both the baseline and a default random forest.");
    if (best < merit(metric, *forest))
        return Tr::tr(
            "On rows that it never saw, it clearly beats the baseline, but a default random forest does better.");
    return Tr::tr(
        "On rows that it never saw, it clearly beats the baseline, and is about level with a default random forest.");
}

QString cautionOnFewRows(const Assessment& assessment)
{
    const HeldOutRows& predictions = assessment.predictions;
    const QStringList& classes = assessment.model.schema.classes;
    const ClassTallies tallies(predictions.truth, assessment.model.decideAll(predictions.probabilities),
                               Index(classes.size()));
    const auto rows = Index(predictions.rows.size());
    if (rows < fewTestRows)
        return Tr::tr("Test rows predicted correctly: %1 of %2. With so few, the score is unreliable.")
            .arg(formatCount(std::lround(tallies.accuracy() * rows)), formatCount(rows));
    const Label wanted = assessment.model.schema.classOfInterest;
    if (classes.size() == 2 && tallies.actual(wanted) < fewRowsOfAClass)
        return Tr::tr("Test rows of “%1” that were found: %2 of %3. With so few, the score is unreliable.")
            .arg(classes[wanted], formatCount(tallies.correct(wanted)), formatCount(tallies.actual(wanted)));
    return {};
}

} // namespace

Verdict verdictOn(const Candidate& candidate, const Assessment& assessment, const RunPlan& plan,
                  std::optional<double> forestScore, int pipelinesTested)
{
    const MetricInfo& metric = infoOf(plan.settings.metric);
    const double baseline = baselineScore(plan).value_or(NAN);
    Verdict verdict{headlineOf(assessment, metric.metric, baseline, forestScore)};
    if (assessment.isOnTestRows) {
        verdict.figures = {
            {Tr::tr("Test score (%1)").arg(metric.title.translated()), formatScore(assessment.score),
             Tr::tr("95% interval %1 to %2, on %3")
                 .arg(formatScore(assessment.interval.low), formatScore(assessment.interval.high),
                      describeRows(assessment))},
            {Tr::tr("Baseline"), formatScore(baseline), Tr::tr("always the commonest class")},
            {Tr::tr("Default random forest"), formatScore(forestScore.value_or(NAN)), Tr::tr("with no search at all")}};
        verdict.cautions << cautionOnFewRows(assessment);
    }
    verdict.figures.push_back({Tr::tr("Fitness in the search"), formatScore(candidate.fitness),
                               Tr::tr("%1; optimistic").arg(originOfFitness(candidate))});

    verdict.cautions << leakWarnings(*plan.dataset);
    if (assessment.isOnTestRows && pipelinesTested > 1)
        verdict.cautions << Tr::tr("You have seen the test scores of %1 pipelines. Picking the best of them spoils the "
                                   "test, because its "
                                   "score then includes luck. Choose by fitness instead.")
                                .arg(formatCount(pipelinesTested));
    verdict.cautions.removeAll(QString());
    return verdict;
}

QString describeRows(const Assessment& assessment)
{
    const auto rows = std::ssize(assessment.predictions.rows);
    return assessment.isOnTestRows
               ? formatCount(rows, Tr::tr("%1 test row"), Tr::tr("%1 test rows"))
               : formatCount(rows, Tr::tr("%1 cross-validated row"), Tr::tr("%1 cross-validated rows"));
}

} // namespace cambium
