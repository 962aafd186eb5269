// SPDX-License-Identifier: GPL-3.0-only
#include "ui/compare/outcome_model.h"

#include "ui/compare/comparison_charts.h"
#include "ui/runs/open_run.h"
#include "ui/widgets/format.h"

namespace cambium {

OutcomeModel::OutcomeModel(QObject* parent)
    : RefreshedModel(parent),
      m_headings{{tr("Arm"), {}},
                 {tr("Fitness"), tr("What the search believes its best pipeline scores.")},
                 {tr("Monitoring"), tr("That pipeline’s score on rows that never steer the search.")},
                 {tr("Gap"), tr("How much better the fitness is than the monitoring score: the overfitting.")},
                 {tr("Test"), tr("The winner’s score on a third set of rows, measured once at the end.")},
                 {tr("Age"), tr("Generations since the best pipeline was born.")},
                 {tr("Steps"), tr("The best pipeline’s size.")},
                 {tr("Generations"), tr("Finished after the first, random one.")},
                 {tr("Fits"),
                  tr("One fit is one pipeline on one fold. An arm ends with the generation that spends its budget.")},
                 {tr("Time"), tr("The arms run at once, and share the processor equally.")}}
{
    present({});
}

QStringList OutcomeModel::rowOf(const QString& title, const OpenRun& run)
{
    const History& history = run.history();
    if (history.generations().empty() || history.generations().back().best == 0)
        return {title};
    const GenerationRecord last = history.generations().back();
    const PipelineRecord best = history.pipeline(last.best);
    const double fitness = last.bestFitness;
    const double monitored = last.monitoringScore.value_or(qQNaN());
    return {title,
            formatScore(fitness),
            formatScore(monitored),
            formatDifference(overfitOf(history.metric(), fitness, monitored)),
            formatScore(run.summary() ? run.summary()->testScore.value_or(qQNaN()) : qQNaN()),
            formatCount(last.generation - best.birth.generation),
            formatCount(best.birth.complexity),
            formatCount(last.generation),
            formatCount(last.fits),
            formatSeconds(last.seconds)};
}

void OutcomeModel::present(QList<QStringList> rows)
{
    refresh(int(rows.size()), int(m_headings.size()), [&] { m_cells = std::move(rows); });
}

QVariant OutcomeModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() && role == Qt::DisplayRole ? m_cells[index.row()].value(index.column()) : QVariant();
}

QVariant OutcomeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return m_headings.value(section).first;
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole)
        return plainToolTip(m_headings.value(section).second);
    return {};
}

} // namespace cambium
