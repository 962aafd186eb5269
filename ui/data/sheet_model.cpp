// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/sheet_model.h"

#include "core/data/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QTableView>

namespace cambium {
namespace {

void fitColumnsToFirstRows(QTableView& view)
{
    const QAbstractItemModel& model = *view.model();
    const QFontMetrics metrics = view.fontMetrics();
    const auto widthOf = [&](const QVariant& text) { return metrics.horizontalAdvance(text.toString().left(50)); };
    for (int column = 0; column < std::min(model.columnCount(), 80); ++column) {
        int width = widthOf(model.headerData(column, Qt::Horizontal));
        for (int row = 0; row < std::min(model.rowCount(), 20); ++row)
            width = std::max(width, widthOf(model.index(row, column).data()));
        view.setColumnWidth(column, std::min(width + 30, 260));
    }
    view.verticalHeader()->setFixedWidth(widthOf(formatCount(10LL * model.rowCount())) + 16);
}

} // namespace

void SheetModel::show(std::shared_ptr<const Sheet> sheet, std::shared_ptr<const Table> table)
{
    const bool isSameSheet = sheet && sheet == m_sheet;
    if (!isSameSheet)
        beginResetModel();
    m_sheet = std::move(sheet);
    m_table = std::move(table);
    if (!isSameSheet)
        endResetModel();
    else if (columnCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int SheetModel::rowCount(const QModelIndex& parent) const
{
    return m_sheet && !parent.isValid() ? m_sheet->rows() : 0;
}

int SheetModel::columnCount(const QModelIndex& parent) const
{
    return m_sheet && !parent.isValid() ? m_sheet->columns() : 0;
}

QVariant SheetModel::alignmentOf(int column) const
{
    const bool isNumber = m_table && m_table->columns[column].feature.type == ColumnType::Numeric;
    return int((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto cell = [&] { return trimmed(m_sheet->cell(index.row(), index.column())); };
    const Column* column = m_table ? &m_table->columns[index.column()] : nullptr;
    switch (role) {
    case Qt::DisplayRole:
        return toQString(cell().substr(0, 400)).simplified();
    case Qt::ToolTipRole:
        return cell().size() > 30 ? plainToolTip(toQString(cell().substr(0, 2000))) : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::BackgroundRole:
        return column && column->role == Role::Target ? theme::shade(theme::translucent(theme::selection, 0.6))
                                                      : QVariant();
    case Qt::ForegroundRole: {
        if (!column)
            return {};
        const GapSpellings gaps = m_table->gaps();
        const bool isValue = column->feature.type == ColumnType::Numeric || column->feature.type == ColumnType::Date;
        if (column->role == Role::Ignored || (isValue ? gaps.isGapAmongNumbers(cell()) : gaps.isGap(cell())))
            return theme::shade(theme::faint);
        return isValue && std::isnan(readValue(cell(), column->feature, gaps)) ? theme::shade(theme::danger)
                                                                               : QVariant();
    }
    default:
        return {};
    }
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (role == Qt::DisplayRole)
        return orientation == Qt::Horizontal ? m_sheet->headings[section].name : formatCount(m_sheet->line(section));
    return role == Qt::TextAlignmentRole && orientation == Qt::Horizontal ? alignmentOf(section) : QVariant();
}

QTableView* makeSheetView(QAbstractItemModel* model)
{
    QTableView* view = makeTableView();
    model->setParent(view);
    view->setModel(model);
    view->setObjectName("sheet");
    view->setShowGrid(true);
    view->verticalHeader()->show();
    view->verticalHeader()->setHighlightSections(false);
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view->verticalHeader()->setResizeContentsPrecision(0);
    view->setCornerButtonEnabled(false);
    view->setCornerWidget(new QWidget);

    QObject::connect(model, &QAbstractItemModel::modelReset, view, [view] { fitColumnsToFirstRows(*view); });
    return view;
}

} // namespace cambium
