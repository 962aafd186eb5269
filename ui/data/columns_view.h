// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/data/open_table.h"

#include <QAbstractTableModel>

class QTableView;

namespace cambium {

/// Takes the options that the user has just asked for.
using OptionsHandler = std::function<void(const ReadOptions&)>;

/// A row for each column of the table: its type, role, gaps and distribution.
class ColumnsModel : public QAbstractTableModel
{
    Q_DECLARE_TR_FUNCTIONS(cambium::ColumnsModel)

public:
    enum Field { Name, Type, Use, Gaps, Picture, Values, FieldCount };

    struct Choice
    {
        QString label;
        bool isCurrent = false;
        ReadOptions options;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(const OpenTable& open);
    /// What a type or a role can be changed to; nothing for the other fields.
    std::vector<Choice> choices(const QModelIndex& index) const;
    const Distribution& distribution(int row) const { return m_distributions[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const QModelIndex& index) const;

    std::shared_ptr<const Table> m_table;
    std::vector<Distribution> m_distributions;
};

/// A click on a type or a role, or Enter, opens its choices.
QTableView* makeColumnsView(ColumnsModel* model, const OptionsHandler& onChange);

/// The options that give a column this role, and take any other from it.
ReadOptions withRole(const Table& table, Index column, Role role);

} // namespace cambium
