// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/runs/population_model.h"

class QAbstractItemDelegate;

namespace cambium {

/// The combinations that a swarm has visited: a row for each selector and transform, a column for each classifier.
class CombinationModel : public RefreshedModel
{
    Q_DECLARE_TR_FUNCTIONS(cambium::CombinationModel)

public:
    enum Role {
        VisitsRole = Qt::UserRole,
        /// How many of the swarm's members are there now.
        MembersRole,
        /// The cell's fittest pipeline, or 0.
        BestRole
    };

    using RefreshedModel::RefreshedModel;

    void present(const History& history, int generation);
    QModelIndex indexOf(const Combination& combination) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Cell
    {
        int visits = 0;
        int members = 0;
        int tried = 0;
        PipelineId best = 0;
        double fitness = 0;
        /// The share of the cells that are worse. It colours the cell, since a few bad ones would flatten any scale.
        double standing = 0;
    };

    /// A selector and a transformer.
    using Preparation = std::pair<std::string, std::string>;

    std::vector<Preparation> m_preparations;
    std::vector<std::string> m_classifiers;
    std::map<Combination, Cell> m_cells;
};

/// Paints a cell's fitness, its visits, and a dot for each member of the swarm that is on it.
QAbstractItemDelegate* makeCombinationDelegate(QObject* parent);

} // namespace cambium
