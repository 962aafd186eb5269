// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/charts/chart.h"
#include "ui/results/verdict.h"

namespace cambium {

struct JobContext;

struct ReportRequest
{
    Candidate candidate;
    Assessment assessment;
    /// The pipelines whose box plots stand side by side.
    std::vector<Candidate> compared;
    int pipelinesTested = 1;
    /// If it is known already. On a large table it takes longer than the rest of the report.
    std::optional<double> forestScore;
};

/// All of a report that takes fitting or predicting.
struct Findings
{
    ReportRequest request;
    Verdict verdict;
    std::vector<Chart> curves;
    std::vector<Chart> columns;
    std::vector<Chart> tenFolds;
};

/// Slow, and safe on any thread. Throws Error and Stopped.
Findings gatherFindings(const RunPlan& plan, const ReportRequest& request, const JobContext& context);

} // namespace cambium
