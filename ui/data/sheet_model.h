// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/table.h"

#include <QAbstractTableModel>

class QTableView;

namespace cambium {

/// A sheet's cells as they were typed, fetched only as they are shown. The row headers are the file's line numbers.
class SheetModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// With a table, its target is tinted and what it sets aside is faint. Either may be null.
    void show(std::shared_ptr<const Sheet> sheet, std::shared_ptr<const Table> table);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignmentOf(int column) const;

    std::shared_ptr<const Sheet> m_sheet;
    std::shared_ptr<const Table> m_table;
};

/// A view for many rows and columns, with row headers, that fits its columns to the first rows whenever `model` resets.
QTableView* makeSheetView(QAbstractItemModel* model);

} // namespace cambium
