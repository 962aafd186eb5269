// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/run.h"
#include "ui/charts/chart_view.h"
#include "ui/widgets/job.h"

namespace cambium {

/// True if the table has rows, and exactly two columns to learn from, both numeric.
bool canDrawRegions(const Dataset& dataset);

/// The class that a pipeline gives each point of the plane, beneath the rows that the search sees.
/// It fits the pipeline, so it throws Error and Stopped.
Chart regionsChart(const RunPlan& plan, const std::string& pipeline, const StopToken& stop);

/// Draws regions in the background. While it is busy it remembers only the latest request.
class RegionsView : public ChartView
{
public:
    RegionsView();

    /// With a null plan it shows nothing.
    void request(std::shared_ptr<const RunPlan> plan, std::string pipeline);

private:
    using Request = std::pair<std::shared_ptr<const RunPlan>, std::string>;

    void catchUp();

    Request m_wanted;
    Request m_drawn;
    Job m_job;
};

} // namespace cambium
