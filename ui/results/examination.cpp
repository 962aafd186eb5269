// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/examination.h"

#include "core/pipeline/notation.h"
#include "ui/runs/open_run.h"

namespace cambium {

void Examination::setRun(const std::shared_ptr<OpenRun>& run)
{
    m_job.cancel();
    m_forestJob.cancel();
    m_run = run;
    m_plan = run ? run->sharedPlan() : nullptr;
    m_candidate = {};
    m_assessment.reset();
    std::erase_if(m_notes, [](const auto& entry) { return entry.first.expired(); });
    Q_EMIT changed();
}

void Examination::examine(const Candidate& candidate)
{
    m_candidate = candidate;
    m_assessment.reset();
    const bool isDelivered = candidate.pipeline == m_run->summary()->deliveredPipeline();
    const auto chosen = m_notes[m_run].thresholds.try_emplace(candidate.pipeline, candidate.threshold).first;
    const auto work = [text = candidate.pipeline, fitted = isDelivered ? m_run->model() : std::nullopt,
                       threshold = chosen->second](const RunPlan& plan, const JobContext& context) {
        Assessment assessment = assess(plan, parsePipeline(text), fitted, context.stop);
        return threshold != assessment.model.threshold
                   ? withThreshold(std::move(assessment), threshold, plan, context.stop)
                   : assessment;
    };
    startAnalysis(m_job, tr("Testing %1…").arg(candidate.name), m_plan, work,
                  [this](Assessment assessment) { adopt(std::move(assessment)); });
    Q_EMIT changed();
}

void Examination::setThreshold(std::optional<double> threshold)
{
    m_notes[m_run].thresholds[m_candidate.pipeline] = threshold;
    const auto work = [threshold, assessment = m_assessment](const RunPlan& plan, const JobContext& context) {
        return withThreshold(*assessment, threshold, plan, context.stop);
    };
    startAnalysis(m_job, tr("Applying the threshold…"), m_plan, work,
                  [this](Assessment assessment) { adopt(std::move(assessment)); });
    Q_EMIT changed();
}

void Examination::adopt(Assessment assessment)
{
    m_assessment = std::make_shared<Assessment>(std::move(assessment));
    Notes& notes = m_notes[m_run];
    notes.tested.insert(m_candidate.pipeline);
    // It comes second, so that on a large table the verdict need not wait for it.
    if (!notes.forestScore && !m_forestJob.isRunning() && m_assessment->isOnTestRows) {
        const auto work = [](const RunPlan& plan, const JobContext& context) {
            return defaultForestScore(plan, context.stop);
        };
        startAnalysis(m_forestJob, {}, m_plan, work, [this](std::optional<double> score) {
            m_notes[m_run].forestScore = score;
            Q_EMIT changed();
        });
    }
    Q_EMIT changed();
}

Verdict Examination::verdict() const
{
    return verdictOn(m_candidate, *m_assessment, *m_plan, forestScore(), pipelinesTested());
}

ResultView::ResultView(Examination& examination) : m_examination(examination)
{
    connect(&examination, &Examination::changed, this, &ResultView::invalidate);
}

void ResultView::invalidate()
{
    m_stale = !isVisible();
    if (!m_stale)
        refresh();
}

void ResultView::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(m_stale, false))
        refresh();
}

} // namespace cambium
