// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/prediction.h"
#include "ui/data/sheet_model.h"

#include <QCoreApplication>

namespace cambium {

/// Predicted rows in some order.
struct Ranking
{
    std::shared_ptr<const Predictions> predictions;
    /// The class whose probability falls down the list; nothing for the file's own order.
    std::optional<Label> by;
    std::vector<Index> rows;
};

Ranking rankPredictions(std::shared_ptr<const Predictions> predictions, std::optional<Label> by);

/// The prediction, a probability for each class, and then the table's own cells.
class PredictionsModel : public QAbstractTableModel
{
    Q_DECLARE_TR_FUNCTIONS(cambium::PredictionsModel)

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(Ranking ranking);
    const Ranking& ranking() const { return m_ranking; }
    /// The class whose probability a column shows, if it shows one.
    std::optional<Label> classAt(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    int addedColumns() const;

    Ranking m_ranking;
    SheetModel m_cells;
};

} // namespace cambium
