// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/results/examination.h"

class QCheckBox;

namespace cambium {

/// The ways to take the examined pipeline away: save it, export it, report on it, or retrain it on a new table.
class Delivery : public QWidget
{
    Q_OBJECT

public:
    /// `compared` gives the pipelines whose box plots a report shows.
    Delivery(Examination& examination, std::function<std::vector<Candidate>()> compared);

    Job& job() { return m_job; }
    bool isBusy() const { return m_job.isRunning() || m_isDrawingReport; }

Q_SIGNALS:
    /// A sentence on what was saved.
    void delivered(const QString& sentence);

private:
    QString askPath(const QString& title, const QString& suffix, const QString& filter);
    void saveModelFile();
    void exportOnnx();
    void exportPython();
    void exportReport();
    void retrain();

    Examination& m_examination;
    std::function<std::vector<Candidate>()> m_compared;
    QCheckBox* m_refit;
    Job m_job;
    bool m_isDrawingReport = false;
};

} // namespace cambium
