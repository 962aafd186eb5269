// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/results/verdict.h"
#include "ui/widgets/job.h"

#include <set>

namespace cambium {

class OpenRun;

/// Like Job::start, with the work's parallel loops kept to the threads that the run was allowed.
template <class Work, class Done>
void startAnalysis(Job& job, const QString& description, const std::shared_ptr<const RunPlan>& plan, Work work,
                   Done done)
{
    const auto withinThreads = [plan, work = std::move(work)](const JobContext& context) {
        std::optional<decltype(work(*plan, context))> result;
        withThreadsOf(plan->settings, [&] { result = work(*plan, context); });
        return std::move(*result);
    };
    job.start(description, withinThreads, std::move(done));
}

/// The pipeline that the Results page is about, and its assessment once that is ready.
class Examination : public QObject
{
    Q_OBJECT

public:
    /// The run has ended with a result and holds its data, or is null.
    void setRun(const std::shared_ptr<OpenRun>& run);
    void examine(const Candidate& candidate);
    void setThreshold(std::optional<double> threshold);

    const std::shared_ptr<OpenRun>& run() const { return m_run; }
    const std::shared_ptr<const RunPlan>& plan() const { return m_plan; }
    const Candidate& candidate() const { return m_candidate; }
    /// Null until it is ready.
    const std::shared_ptr<const Assessment>& assessment() const { return m_assessment; }
    /// False while the assessment still lacks the latest threshold.
    bool isSettled() const { return m_assessment && !m_job.isRunning(); }
    /// Only while there is an assessment.
    Verdict verdict() const;
    int pipelinesTested() const { return int(m_notes.at(m_run).tested.size()); }
    std::optional<double> forestScore() const { return m_notes.at(m_run).forestScore; }
    Job& job() { return m_job; }

Q_SIGNALS:
    /// Another pipeline, or its assessment, or another threshold.
    void changed();

private:
    /// What lasts while the user looks at other runs and pipelines.
    struct Notes
    {
        std::optional<double> forestScore;
        std::set<std::string> tested;
        std::map<std::string, std::optional<double>> thresholds;
    };

    void adopt(Assessment assessment);

    std::shared_ptr<OpenRun> m_run;
    std::shared_ptr<const RunPlan> m_plan;
    std::map<std::weak_ptr<OpenRun>, Notes, std::owner_less<>> m_notes;
    Candidate m_candidate;
    std::shared_ptr<const Assessment> m_assessment;
    Job m_job;
    Job m_forestJob;
};

/// A tab of the Results page. It does its work only while it can be seen.
class ResultView : public QWidget
{
public:
    explicit ResultView(Examination& examination);

    void invalidate();

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    Examination& m_examination;

private:
    bool m_stale = true;
};

} // namespace cambium
