// SPDX-License-Identifier: GPL-3.0-only
#include "ui/data/columns_view.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace cambium {
namespace {

QString titleOf(ColumnType type)
{
    return QStringList{Tr::tr("Number"), Tr::tr("Category"), Tr::tr("Date"), Tr::tr("Text")}.at(int(type));
}

QString titleOf(Role role)
{
    return QStringList{Tr::tr("Feature"), Tr::tr("Target"), Tr::tr("Set aside"), Tr::tr("Group"), Tr::tr("Time order")}
        .at(int(role));
}

/// The convention, where it is not the plain one.
QString conventionOf(const Column& column)
{
    const Feature& feature = column.feature;
    if (feature.type == ColumnType::Numeric)
        return feature.decimal == DecimalMark::Comma && !column.survey.whole ? Tr::tr("decimal comma") : QString();
    const Survey& survey = column.survey;
    if (feature.type != ColumnType::Date ||
        survey.onlyFirst.count + survey.onlySecond.count + survey.ambiguous.count == 0)
        return {};
    return QStringList{{}, Tr::tr("day first"), Tr::tr("month first"), Tr::tr("year first")}.at(int(feature.dateOrder));
}

void paintDistribution(QPainter& painter, const QRectF& area, const Distribution& distribution)
{
    Index tallest = 1;
    for (const auto& bin : distribution.bins)
        tallest = std::max(tallest, std::accumulate(bin.begin(), bin.end(), 0));
    const double step =
        std::floor(std::min(area.width() / double(std::max<std::size_t>(distribution.bins.size(), 1)), 28.0));
    double left = area.left();
    for (const auto& bin : distribution.bins) {
        double bottom = area.bottom();
        for (int colour = 0; colour < Distribution::colours; ++colour) {
            const double height = area.height() * bin[colour] / tallest;
            bottom -= height;
            painter.fillRect(QRectF(left, bottom, step - 1, height), theme::shade(theme::seriesColour(colour)));
        }
        left += step;
    }
}

class ColumnsDelegate : public QStyledItemDelegate
{
public:
    explicit ColumnsDelegate(ColumnsModel* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.column() == ColumnsModel::Type || index.column() == ColumnsModel::Use)
            m_arrow.paint(painter, QRect(option.rect.right() - 26, option.rect.center().y() - 5, 12, 12));
        if (index.column() != ColumnsModel::Picture)
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintDistribution(*painter, option.rect.adjusted(4, 3, -8, -3), m_model->distribution(index.row()));
        painter->restore();
    }

private:
    const ColumnsModel* m_model;
    QIcon m_arrow{":/icons/down.svg"};
};

} // namespace

ReadOptions withRole(const Table& table, Index column, Role role)
{
    ReadOptions options = table.options;
    const QString& name = table.columns[column].feature.name;
    for (QString* holder : {&options.target, &options.group, &options.time}) {
        if (*holder == name)
            holder->clear();
    }
    options.ignored.removeAll(name);
    options.used.removeAll(name);
    if (role == Role::Target || table.columns[column].role == Role::Target) {
        options.positive.clear();
        options.droppedClasses.clear();
        options.trusted.clear();
    }
    setOption(options, QStringList{"--use", "--target", "--ignore", "--group", "--time-column"}.at(int(role)), name);
    return options;
}

void ColumnsModel::show(const OpenTable& open)
{
    // Without a reset the view keeps its place.
    const bool isSameSheet = m_table && open.table && m_table->sheet == open.table->sheet;
    if (!isSameSheet)
        beginResetModel();
    m_table = open.table;
    m_distributions = open.distributions;
    if (!isSameSheet)
        endResetModel();
    else if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1));
}

std::vector<ColumnsModel::Choice> ColumnsModel::choices(const QModelIndex& index) const
{
    const Column& column = m_table->columns[index.row()];
    std::vector<Choice> choices;
    if (index.column() == Type) {
        for (const ColumnType type :
             {ColumnType::Numeric, ColumnType::Categorical, ColumnType::Date, ColumnType::Text}) {
            choices.push_back({titleOf(type), type == column.feature.type, m_table->options});
            choices.back().options.types[column.feature.name] = type;
        }
    } else if (index.column() == Use) {
        for (const Role role : {Role::Feature, Role::Ignored, Role::Target, Role::Group, Role::Time})
            choices.push_back({titleOf(role), role == column.role, withRole(*m_table, index.row(), role)});
    }
    return choices;
}

int ColumnsModel::rowCount(const QModelIndex& parent) const
{
    return m_table && !parent.isValid() ? int(m_table->columns.size()) : 0;
}

int ColumnsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FieldCount;
}

QString ColumnsModel::textOf(const QModelIndex& index) const
{
    const Column& column = m_table->columns[index.row()];
    switch (index.column()) {
    case Name:
        return column.feature.name;
    case Type:
        return titleOf(column.feature.type);
    case Use:
        return titleOf(column.role);
    case Gaps:
        return column.gaps > 0 ? formatCount(column.gaps) : QString("–");
    case Values:
        return joinFacts({m_distributions[index.row()].summary, conventionOf(column), column.reason});
    default:
        return {};
    }
}

QVariant ColumnsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Role use = m_table->columns[index.row()].role;
    if (role == Qt::DisplayRole)
        return textOf(index);
    if (role == Qt::ToolTipRole && (index.column() == Name || index.column() == Values))
        return plainToolTip(textOf(index));
    if (role == Qt::ForegroundRole && (use == Role::Ignored || index.column() == Values || index.column() == Gaps))
        return theme::shade(theme::muted);
    if (role == Qt::FontRole && use == Role::Target && (index.column() == Name || index.column() == Use))
        return theme::font(13, QFont::DemiBold);
    return {};
}

QVariant ColumnsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Column"), tr("Type"), tr("Role"), tr("Gaps"), tr("Spread by class"), tr("Values")}.value(
        section);
}

QTableView* makeColumnsView(ColumnsModel* model, const OptionsHandler& onChange)
{
    QTableView* view = makeTableView();
    model->setParent(view);
    view->setModel(model);
    view->setAccessibleName(Tr::tr("Columns"));
    view->setItemDelegate(new ColumnsDelegate(model));
    view->verticalHeader()->setDefaultSectionSize(30);
    view->horizontalHeader()->setStretchLastSection(true);
    int field = 0;
    for (const int width : {210, 110, 120, 80, 190})
        view->setColumnWidth(field++, width);

    const auto offerChoices = [=](const QModelIndex& index) {
        const std::vector<ColumnsModel::Choice> choices = model->choices(index);
        if (choices.empty() || QApplication::activePopupWidget())
            return;
        auto* menu = new QMenu(view);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const ColumnsModel::Choice& choice : choices) {
            QAction* action = menu->addAction(choice.label, view, [=] { onChange(choice.options); });
            action->setCheckable(true);
            action->setChecked(choice.isCurrent);
        }
        menu->popup(view->viewport()->mapToGlobal(view->visualRect(index).bottomLeft()));
    };
    QObject::connect(view, &QTableView::clicked, view, offerChoices);
    QObject::connect(view, &QTableView::activated, view, offerChoices);
    return view;
}

} // namespace cambium
