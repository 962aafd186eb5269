// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/charts_view.h"

#include "ui/widgets/theme.h"

#include <QGridLayout>

namespace cambium {

ChartsView::ChartsView(Examination& examination, int chartCount) : ResultView(examination)
{
    auto* grid = new QGridLayout;
    for (int at = 0; at < chartCount; ++at) {
        m_charts.push_back(new ChartView);
        grid->addWidget(makeCardOf(m_charts.back()), at / 2, at % 2);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, theme::gap, 0, 0);
    layout->setSpacing(theme::gap);
    layout->addLayout(m_controls);
    layout->addWidget(makeJobBar(m_job));
    layout->addWidget(m_problem);
    layout->addLayout(grid, 1);
    connect(&m_job, &Job::failed, m_problem, &Banner::fail);
    connect(&m_job, &Job::started, m_problem, &Banner::clear);
}

void ChartsView::present(std::span<const Chart> charts)
{
    for (std::size_t at = 0; at < m_charts.size(); ++at)
        m_charts[at]->setChart(at < charts.size() ? charts[at] : Chart());
}

bool ChartsView::hasNewModel()
{
    if (isCurrent())
        return false;
    m_form = currentForm();
    m_job.cancel();
    m_problem->clear();
    return true;
}

FormPtr ChartsView::currentForm() const
{
    return m_examination.assessment() ? m_examination.assessment()->model.form : nullptr;
}

} // namespace cambium
