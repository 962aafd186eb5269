// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/history.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace cambium {

/// A table whose cells are all replaced at once. Unlike a reset, that keeps a view's scroll position and columns.
class RefreshedModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_columns; }

protected:
    /// Calls `replace` to swap the cells, at a point where both the old and the new have every cell that views know.
    void refresh(int rows, int columns, const std::function<void()>& replace);

private:
    int m_rows = 0;
    int m_columns = 0;
};

/// One generation's pipelines: the Pareto front, and then the others, fittest first.
class PopulationModel : public RefreshedModel
{
    Q_DECLARE_TR_FUNCTIONS(cambium::PopulationModel)

public:
    enum Column { Id, Outline, Fitness, Scores, Steps, Time, ColumnCount };

    explicit PopulationModel(QObject* parent = nullptr);

    void present(const History& history, int generation);
    PipelineId idAt(int row) const { return m_members.at(std::size_t(row)).id; }
    /// -1 if it is not in the population.
    int rowOf(PipelineId id) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Member
    {
        PipelineId id = 0;
        std::string pipeline;
        double fitness = 0;
        int scores = 0;
        int steps = 0;
        double seconds = 0;
        bool onFront = false;
    };

    std::vector<Member> m_members;
};

/// The candidates that failed or were refused, counted by reason.
class SetbackModel : public RefreshedModel
{
    Q_DECLARE_TR_FUNCTIONS(cambium::SetbackModel)

public:
    enum Column { Count, Outcome, Reason, ColumnCount };

    explicit SetbackModel(QObject* parent = nullptr);

    void present(std::vector<Setback> setbacks);
    /// The first candidate that it happened to.
    PipelineId idAt(int row) const { return m_setbacks.at(std::size_t(row)).example.id; }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Setback> m_setbacks;
};

} // namespace cambium
