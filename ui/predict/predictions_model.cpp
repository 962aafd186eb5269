// SPDX-License-Identifier: GPL-3.0-only
#include "ui/predict/predictions_model.h"

#include "core/base/sequence.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

namespace cambium {

Ranking rankPredictions(std::shared_ptr<const Predictions> predictions, std::optional<Label> by)
{
    std::vector<Index> rows = sequenceOf(predictions->sheet.rows());
    if (by) {
        const Matrix column = takeColumns(predictions->probabilities, std::array{*by});
        std::ranges::stable_sort(rows, std::greater(), [values = column.data()](Index row) { return values[row]; });
    }
    return {std::move(predictions), by, std::move(rows)};
}

void PredictionsModel::show(Ranking ranking)
{
    beginResetModel();
    m_ranking = std::move(ranking);
    const auto& predictions = m_ranking.predictions;
    m_cells.show(predictions ? std::shared_ptr<const Sheet>(predictions, &predictions->sheet) : nullptr, nullptr);
    endResetModel();
}

int PredictionsModel::addedColumns() const
{
    return m_ranking.predictions ? 1 + m_ranking.predictions->probabilities.columns() : 0;
}

std::optional<Label> PredictionsModel::classAt(int column) const
{
    return column >= 1 && column < addedColumns() ? std::optional(column - 1) : std::nullopt;
}

int PredictionsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_ranking.rows.size());
}

int PredictionsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : addedColumns() + m_cells.columnCount();
}

QVariant PredictionsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Index row = m_ranking.rows[index.row()];
    if (index.column() >= addedColumns())
        return m_cells.index(row, index.column() - addedColumns()).data(role);
    const Model& model = *m_ranking.predictions->model;
    const std::span<const float> probabilities = m_ranking.predictions->probabilities.row(row);
    const std::optional<Label> label = classAt(index.column());
    if (role == Qt::DisplayRole)
        return label ? formatPercent(probabilities[*label], 1) : model.schema.classes[model.decide(probabilities)];
    if (role == Qt::BackgroundRole && label)
        return theme::shade(theme::translucent(theme::accent, 0.3 * probabilities[*label]));
    if (role == Qt::FontRole && !label)
        return theme::font(13, QFont::Medium);
    return role == Qt::TextAlignmentRole && label ? int(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
}

QVariant PredictionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    // In a ranked list the number is the rank; else it is the line of the file.
    if (orientation == Qt::Vertical)
        return m_ranking.by && role == Qt::DisplayRole ? formatCount(section + 1)
                                                       : m_cells.headerData(section, orientation, role);
    if (section >= addedColumns())
        return m_cells.headerData(section - addedColumns(), orientation, role);
    const std::optional<Label> label = classAt(section);
    if (role == Qt::DisplayRole)
        return label ? tr("Chance of %1").arg(m_ranking.predictions->model->schema.classes[*label]) : tr("Prediction");
    return role == Qt::TextAlignmentRole && label ? int(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
}

} // namespace cambium
