// SPDX-License-Identifier: GPL-3.0-only
#include "ui/results/result_tables.h"
#include "ui/results/result_views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QHeaderView>
#include <QTableView>

namespace cambium {
namespace {

class ResultTableModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(ResultTable table)
    {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
    }

    const ResultTable& table() const { return m_table; }
    const ResultTable::Cell& cellAt(const QModelIndex& index) const
    {
        return m_table.rows[index.row()][index.column()];
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_table.rows.size()); }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_table.headers.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        if (role == Qt::BackgroundRole && cellAt(index).tint.isValid())
            return theme::shade(cellAt(index).tint);
        return role == Qt::DisplayRole ? cellAt(index).text : alignment(index.column(), role);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical)
            return {};
        return role == Qt::DisplayRole ? m_table.headers.value(section) : alignment(section, role);
    }

private:
    static QVariant alignment(int column, int role)
    {
        return role == Qt::TextAlignmentRole ? int(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignHCenter))
                                             : QVariant();
    }

    ResultTable m_table;
};

/// The table's rows behind one cell of the confusion matrix, the surest first.
class ConfusedRowsModel : public QAbstractTableModel
{
    Q_DECLARE_TR_FUNCTIONS(cambium::ConfusedRowsModel)

public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(std::shared_ptr<const Dataset> dataset, const Assessment* assessment, Confusion confusion)
    {
        beginResetModel();
        m_dataset = std::move(dataset);
        m_rows.clear();
        for (Index at = 0; assessment && at < Index(assessment->predictions.rows.size()); ++at) {
            const HeldOutRows& predictions = assessment->predictions;
            const std::span<const float> probabilities = predictions.probabilities.row(at);
            if (Confusion{predictions.truth[at], assessment->model.decide(probabilities)} == confusion)
                m_rows.emplace_back(probabilities[confusion.predicted], predictions.rows[at]);
        }
        std::ranges::stable_sort(m_rows, {}, [](const auto& row) { return -row.first; });
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || !m_dataset ? 0 : leading + m_dataset->cells.columns();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || role != Qt::DisplayRole)
            return {};
        const auto [probability, row] = m_rows[index.row()];
        if (index.column() < leading)
            return index.column() == 0 ? formatCount(row + 1) : formatPercent(probability);
        const Index feature = index.column() - leading;
        return cellText(m_dataset->schema.features[feature], m_dataset->cells(row, feature));
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || orientation == Qt::Vertical || section >= columnCount({}))
            return {};
        return section >= leading ? m_dataset->schema.features[section - leading].name
               : section == 0     ? tr("Row")
                                  : tr("How sure");
    }

private:
    static constexpr int leading = 2;

    std::shared_ptr<const Dataset> m_dataset;
    std::vector<std::pair<float, Index>> m_rows;
};

class MistakesView : public ResultView
{
    Q_DECLARE_TR_FUNCTIONS(cambium::MistakesView)

public:
    explicit MistakesView(Examination& examination) : ResultView(examination)
    {
        m_confusionView->setAccessibleName(tr("Confusion matrix"));
        m_scoresView->setAccessibleName(tr("Scores per class"));
        m_rowsView->setAccessibleName(tr("Rows"));
        m_confusionView->setModel(&m_confusion);
        m_confusionView->setSelectionBehavior(QAbstractItemView::SelectItems);
        m_scoresView->setModel(&m_scores);
        m_scoresView->setSelectionMode(QAbstractItemView::NoSelection);
        m_rowsView->setModel(&m_rows);
        m_rowsView->horizontalHeader()->setResizeContentsPrecision(20);
        connect(m_confusionView->selectionModel(), &QItemSelectionModel::currentChanged, this, &MistakesView::openCell);

        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(0, theme::gap, 0, 0);
        layout->setSpacing(theme::gap);
        layout->addWidget(m_confusionCard, 0, 0);
        layout->addWidget(m_scoresCard, 0, 1);
        layout->addWidget(m_rowsCard, 1, 0, 1, 2);
        layout->setRowStretch(0, 2);
        layout->setRowStretch(1, 1);
        layout->setColumnStretch(0, 3);
        layout->setColumnStretch(1, 2);
        m_scoresCard->setMinimumWidth(410);
    }

private:
    void refresh() override
    {
        const auto& assessment = m_examination.assessment();
        if (std::exchange(m_shown, assessment) == assessment && assessment)
            return;
        m_confusion.present(assessment ? confusionTable(*assessment) : ResultTable{tr("Confusion matrix")});
        m_scores.present(assessment ? classScoreTable(*assessment) : ResultTable{tr("Scores per class")});
        m_confusionCard->setTitle(m_confusion.table().title);
        m_confusionCard->setNote(assessment ? tr("%1 · pick a cell to see its rows").arg(describeRows(*assessment))
                                            : QString());
        m_scoresCard->setTitle(m_scores.table().title);
        for (QTableView* view : {m_confusionView, m_scoresView}) {
            view->horizontalHeader()->setMinimumSectionSize(
                m_confusion.columnCount({}) > 6 && view == m_confusionView ? 40 : 68);
            view->resizeColumnsToContents();
        }
        // Few classes leave the room to the rows below.
        constexpr int headingsHeight = 100;
        const int height = headingsHeight + std::max(m_confusionView->verticalHeader()->length(),
                                                     m_scoresView->verticalHeader()->length());
        for (Card* card : {m_confusionCard, m_scoresCard})
            card->setMaximumHeight(height);
        openCell(firstMistake());
    }

    QModelIndex firstMistake() const
    {
        for (int row = 0; row < m_confusion.rowCount({}); ++row) {
            for (int column = 0; column < m_confusion.columnCount({}); ++column) {
                const std::optional<Confusion> confusion = m_confusion.cellAt(m_confusion.index(row, column)).confusion;
                if (confusion && confusion->actual != confusion->predicted)
                    return m_confusion.index(row, column);
            }
        }
        return {};
    }

    void openCell(const QModelIndex& index)
    {
        const std::optional<Confusion> confusion = index.isValid() ? m_confusion.cellAt(index).confusion : std::nullopt;
        if (!confusion) {
            m_rows.present(nullptr, nullptr, {});
            m_rowsCard->setNote(tr("none in this cell"));
            return;
        }
        const QStringList& classes = m_shown->model.schema.classes;
        m_rows.present(m_examination.plan()->dataset, m_shown.get(), *confusion);
        m_rowsCard->setNote(
            tr("really “%1”, predicted “%2”: %3")
                .arg(classes[confusion->actual], classes[confusion->predicted], formatCount(m_rows.rowCount({}))));
        constexpr int mostColumnsToMeasure = 60;
        for (int column = 0; column < std::min(m_rows.columnCount({}), mostColumnsToMeasure); ++column) {
            m_rowsView->resizeColumnToContents(column);
            m_rowsView->setColumnWidth(column, m_rowsView->columnWidth(column) + theme::gap);
        }
    }

    std::shared_ptr<const Assessment> m_shown;
    ResultTableModel m_confusion;
    ResultTableModel m_scores;
    ConfusedRowsModel m_rows;
    QTableView* m_confusionView = makeTableView();
    QTableView* m_scoresView = makeTableView();
    QTableView* m_rowsView = makeTableView();
    Card* m_confusionCard = new Card(tr("Confusion matrix"), m_confusionView);
    Card* m_scoresCard = new Card(tr("Scores per class"), m_scoresView);
    Card* m_rowsCard = new Card(tr("Rows"), m_rowsView);
};

} // namespace

ResultView* makeMistakesView(Examination& examination)
{
    return new MistakesView(examination);
}

} // namespace cambium
