// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/analysis/assessment.h"
#include "ui/results/candidate.h"

namespace cambium {

/// Whether to trust a pipeline, in plain text. The page and the report both show this.
struct Verdict
{
    struct Figure
    {
        QString caption;
        QString value;
        QString detail;
    };

    QString headline;
    std::vector<Figure> figures;
    QStringList cautions;
};

/// `pipelinesTested` is how many of the run's pipelines the user has seen a test score for.
Verdict verdictOn(const Candidate& candidate, const Assessment& assessment, const RunPlan& plan,
                  std::optional<double> forestScore, int pipelinesTested);

/// What the charts and tables of an assessment describe: "169 test rows".
QString describeRows(const Assessment& assessment);

} // namespace cambium
