// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/population_model.h"

#include "core/pipeline/notation.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/widgets/format.h"

namespace cambium {

void RefreshedModel::refresh(int rows, int columns, const std::function<void()>& replace)
{
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (columns < m_columns) {
        beginRemoveColumns({}, columns, m_columns - 1);
        m_columns = columns;
        endRemoveColumns();
    }
    replace();
    if (m_rows > 0 && m_columns > 0) {
        Q_EMIT dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1));
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, m_columns - 1);
        Q_EMIT headerDataChanged(Qt::Vertical, 0, m_rows - 1);
    }
    if (columns > m_columns) {
        beginInsertColumns({}, m_columns, columns - 1);
        m_columns = columns;
        endInsertColumns();
    }
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

PopulationModel::PopulationModel(QObject* parent) : RefreshedModel(parent)
{
    present(History(), 0);
}

void PopulationModel::present(const History& history, int generation)
{
    const std::vector<PipelineId> front = history.front(generation);
    std::vector<Member> members;
    for (const PipelineId id : history.population(generation)) {
        const PipelineRecord record = history.pipeline(id);
        members.push_back({id, record.birth.pipeline, record.fitnessAt(generation),
                           record.scoresUntil(generation).size(), record.birth.complexity, record.seconds,
                           std::ranges::find(front, id) != front.end()});
    }
    std::stable_partition(members.begin(), members.end(), [](const Member& member) { return member.onFront; });
    refresh(int(members.size()), ColumnCount, [&] { m_members = std::move(members); });
}

int PopulationModel::rowOf(PipelineId id) const
{
    const auto found = std::ranges::find(m_members, id, &Member::id);
    return found == m_members.end() ? -1 : int(found - m_members.begin());
}

QVariant PopulationModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Member& member = m_members[index.row()];
    if (role == Qt::ToolTipRole)
        return plainToolTip(QString::fromStdString(member.pipeline));
    if (role == Qt::FontRole && member.onFront)
        return theme::font(13, QFont::DemiBold);
    if (role == Qt::ForegroundRole && member.onFront)
        return theme::shade(theme::accentDark);
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case Id:
        return QString::number(member.id);
    case Outline:
        return outlineOf(parsePipeline(member.pipeline));
    case Fitness:
        return formatScore(member.fitness);
    case Scores:
        return formatCount(member.scores);
    case Steps:
        return formatCount(member.steps);
    default:
        return formatSeconds(member.seconds);
    }
}

QVariant PopulationModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{"#", tr("Pipeline"), tr("Fitness"), tr("Scores"), tr("Steps"), tr("Time")}.value(section);
    if (role != Qt::ToolTipRole)
        return {};
    return plainToolTip(QStringList{tr("Pipelines are numbered in order of birth."),
                                    tr("Its steps, in the order that the data meets them."),
                                    tr("The mean of its cross-validation scores. It is not a test score."),
                                    tr("How many splits it has been scored on. More make its fitness surer."),
                                    tr("Its size. Of two equally fit pipelines the search prefers the smaller."),
                                    tr("What scoring it once takes on one core.")}
                            .value(section));
}

SetbackModel::SetbackModel(QObject* parent) : RefreshedModel(parent)
{
    present({});
}

void SetbackModel::present(std::vector<Setback> setbacks)
{
    refresh(int(setbacks.size()), ColumnCount, [&] { m_setbacks = std::move(setbacks); });
}

QVariant SetbackModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Setback& setback = m_setbacks[index.row()];
    if (role == Qt::ToolTipRole)
        return plainToolTip(describe(setback.example));
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Count)
        return formatCount(setback.count);
    if (index.column() == Outcome)
        return setback.example.cause == DeathCause::Failed ? tr("Failed") : tr("Refused");
    return describe(setback.example);
}

QVariant SetbackModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Pipelines"), tr("Outcome"), tr("Reason")}.value(section);
}

} // namespace cambium
