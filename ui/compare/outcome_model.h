// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/runs/population_model.h"

namespace cambium {

class OpenRun;

/// A row for each side of a comparison: its best pipeline so far, and what that has cost.
class OutcomeModel : public RefreshedModel
{
    Q_DECLARE_TR_FUNCTIONS(cambium::OutcomeModel)

public:
    explicit OutcomeModel(QObject* parent = nullptr);

    static QStringList rowOf(const QString& title, const OpenRun& run);
    void present(QList<QStringList> rows);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<QStringList> m_cells;
    /// Titles and tooltips.
    QList<std::pair<QString, QString>> m_headings;
};

} // namespace cambium
