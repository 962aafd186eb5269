// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/notation.h"
#include "ui/results/charts_view.h"
#include "ui/results/result_charts.h"
#include "ui/results/result_views.h"

#include <QCoreApplication>

namespace cambium {
namespace {

class TenFoldView : public ChartsView
{
    Q_DECLARE_TR_FUNCTIONS(cambium::TenFoldView)

public:
    TenFoldView(Examination& examination, std::function<std::vector<Candidate>()> chosen)
        : ChartsView(examination, int(tenFoldMetrics.size())), m_chosen(std::move(chosen))
    {
        auto* note = new ElidedLabel;
        note->setText(
            tr("Scores on ten new folds of the training rows. Tick pipelines in the leaderboard to compare them."));
        m_controls->addWidget(note);
    }

private:
    /// Draws what is known, and measures the next pipeline that is not.
    void refresh() override
    {
        if (std::exchange(m_plan, m_examination.plan()) != m_examination.plan()) {
            m_job.cancel();
            m_known.clear();
        }
        QStringList names;
        std::vector<TenFoldScores> scores;
        for (const Candidate& candidate : m_plan ? m_chosen() : std::vector<Candidate>()) {
            if (m_known.contains(candidate.pipeline)) {
                names.append(candidate.name);
                scores.push_back(m_known[candidate.pipeline]);
            } else if (!m_job.isRunning()) {
                measure(candidate);
            }
        }
        present(tenFoldCharts(names, scores));
    }

    void measure(const Candidate& candidate)
    {
        const auto work = [text = candidate.pipeline](const RunPlan& plan, const JobContext& context) {
            return scoreOnTenFolds(plan, parsePipeline(text), context.stop);
        };
        startAnalysis(m_job, tr("Scoring %1 on ten folds…").arg(candidate.name), m_plan, work,
                      [this, text = candidate.pipeline](TenFoldScores scores) {
                          m_known[text] = std::move(scores);
                          invalidate();
                      });
    }

    std::function<std::vector<Candidate>()> m_chosen;
    std::shared_ptr<const RunPlan> m_plan;
    std::map<std::string, TenFoldScores> m_known;
};

} // namespace

ResultView* makeTenFoldView(Examination& examination, std::function<std::vector<Candidate>()> chosen)
{
    return new TenFoldView(examination, std::move(chosen));
}

} // namespace cambium
