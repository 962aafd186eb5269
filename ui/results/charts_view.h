// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/charts/chart_view.h"
#include "ui/results/examination.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace cambium {

/// A tab of the Results page with a row of controls and a job's progress, above charts two abreast.
class ChartsView : public ResultView
{
protected:
    ChartsView(Examination& examination, int chartCount);

    void present(std::span<const Chart> charts);
    /// False if the user picked another pipeline while this tab was hidden and its work went on.
    bool isCurrent() const { return m_form == currentForm(); }
    /// True once for each fitted pipeline, and for none. A new threshold does not count.
    bool hasNewModel();

    std::vector<ChartView*> m_charts;
    QHBoxLayout* m_controls = new QHBoxLayout;
    Banner* m_problem = new Banner;
    Job m_job;

private:
    FormPtr currentForm() const;

    FormPtr m_form;
};

} // namespace cambium
