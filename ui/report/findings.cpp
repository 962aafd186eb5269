// SPDX-License-Identifier: GPL-3.0-only
#include "ui/report/findings.h"

#include "core/pipeline/notation.h"
#include "ui/results/result_charts.h"
#include "ui/widgets/job.h"

namespace cambium {

Findings gatherFindings(const RunPlan& plan, const ReportRequest& request, const JobContext& context)
{
    const Assessment& assessment = request.assessment;
    const Schema& schema = plan.dataset->schema;
    const auto forestScore = request.forestScore ? request.forestScore : defaultForestScore(plan, context.stop);
    Findings findings{request, verdictOn(request.candidate, assessment, plan, forestScore, request.pipelinesTested)};
    std::ranges::move(curveCharts(assessment, schema.classOfInterest), std::back_inserter(findings.curves));

    const auto importances = importancesOf(plan, assessment.model, assessment.predictions.rows, context.stop,
                                           [&](double share) { context.progress(share / 2); });
    findings.columns.push_back(importanceChart(importances, plan));
    constexpr std::size_t effectsShown = 3;
    for (std::size_t rank = 0; rank < std::min(effectsShown, importances.size()); ++rank) {
        const Index feature = importances[rank].feature;
        findings.columns.push_back(
            dependenceChart(dependenceOn(feature, plan, assessment.model, context.stop), feature, schema));
    }

    QStringList names;
    std::vector<TenFoldScores> scores;
    for (const Candidate& candidate : request.compared) {
        names.append(candidate.name);
        scores.push_back(scoreOnTenFolds(plan, parsePipeline(candidate.pipeline), context.stop));
        context.progress(0.5 + 0.5 * double(scores.size()) / double(request.compared.size()));
    }
    if (!scores.empty())
        std::ranges::move(tenFoldCharts(names, scores), std::back_inserter(findings.tenFolds));
    return findings;
}

} // namespace cambium
