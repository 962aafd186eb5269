// SPDX-License-Identifier: GPL-3.0-only
#include "core/study/study.h"

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/study/job_runner.h"

#include <cmath>
#include <thread>

namespace cambium {
namespace {

constexpr double secondsBetweenTables = 10;

std::optional<double> meanTimeLimit(const StudyPlan& plan)
{
    double total = 0;
    for (const StudyArm& arm : plan.arms) {
        const std::optional<double> limit = plan.limitedTo(plan.budgetCount() - 1, arm.settings).seconds;
        if (!limit)
            return std::nullopt;
        total += *limit;
    }
    return total / plan.armCount();
}

/// What the workers' threads share.
class JobQueue
{
public:
    JobQueue(StudyFolder& folder, int workers, const StudyObserver& observer)
        : m_folder(folder), m_observer(observer), m_workers(workers), m_jobs(folder.results().openJobs())
    {
        report(nullptr);
    }

    void serve(const StudyWorker& worker)
    {
        try {
            for (std::size_t next = m_taken++; next < m_jobs.size(); next = m_taken++) {
                throwIfStopped(m_stop.get_token());
                const Stopwatch watch;
                const JobOutcome outcome = worker(m_jobs[next], m_stop.get_token());
                keep(outcome, watch.seconds());
            }
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            if (!m_problem)
                m_problem = std::current_exception();
            stop();
        }
    }

    void stop() { m_stop.request_stop(); }
    /// The first that any worker met. Only for use once they have all returned.
    std::exception_ptr problem() const { return m_problem; }

private:
    void keep(const JobOutcome& outcome, double seconds)
    {
        const std::scoped_lock lock(m_mutex);
        m_folder.record(outcome);
        ++m_ended;
        m_secondsWorked += seconds;
        report(&outcome);
        if (m_sinceTables.seconds() > secondsBetweenTables) {
            m_folder.saveTables();
            m_sinceTables = {};
        }
    }

    void report(const JobOutcome* outcome) const
    {
        const StudyPlan& plan = m_folder.results().plan;
        const int left = int(m_jobs.size()) - m_ended;
        StudyProgress progress{plan.jobCount() - left, plan.jobCount()};
        if (const std::optional<double> each = m_ended > 0 ? m_secondsWorked / m_ended : meanTimeLimit(plan))
            progress.secondsLeft = *each * std::ceil(double(left) / m_workers);
        if (m_observer)
            m_observer(progress, outcome);
    }

    StudyFolder& m_folder;
    const StudyObserver& m_observer;
    const int m_workers;
    const std::vector<int> m_jobs;
    std::atomic<std::size_t> m_taken = 0;
    std::stop_source m_stop;
    std::mutex m_mutex;
    int m_ended = 0;
    double m_secondsWorked = 0;
    Stopwatch m_sinceTables;
    std::exception_ptr m_problem;
};

} // namespace

StudyWorker localWorker(const StudyPlan& plan, int searchesOnMachine)
{
    return std::bind_front(&JobRunner::run, std::make_shared<JobRunner>(plan, searchesOnMachine));
}

std::vector<StudyWorker> localWorkers(const StudyPlan& plan, int threads)
{
    const int share = plan.arms.front().settings.threads;
    const int count = share == 0 ? 1 : std::max(1, (threads > 0 ? threads : availableThreads()) / share);
    return std::vector(std::size_t(count), localWorker(plan, count));
}

void runStudy(StudyFolder& folder, const std::vector<StudyWorker>& workers, const StopToken& stop,
              const StudyObserver& observer)
{
    JobQueue queue(folder, int(workers.size()), observer);
    const std::stop_callback onStop(stop, [&] { queue.stop(); });
    {
        std::vector<std::jthread> threads;
        threads.reserve(workers.size());
        for (const StudyWorker& worker : workers)
            threads.emplace_back([&] { queue.serve(worker); });
    }
    folder.saveTables();
    if (queue.problem())
        std::rethrow_exception(queue.problem());
}

} // namespace cambium
