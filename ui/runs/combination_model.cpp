// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/combination_model.h"

#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <set>

namespace cambium {
namespace {

class CombinationDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRectF cell = QRectF(option.rect).adjusted(1, 1, -1, -1);
        const int visits = index.data(CombinationModel::VisitsRole).toInt();
        const int members = index.data(CombinationModel::MembersRole).toInt();
        const QVariant background = index.data(Qt::BackgroundRole);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_Selected ? QPen(theme::text, 2) : QPen(Qt::NoPen));
        painter->setBrush(background.isValid() ? background.value<QColor>() : theme::window);
        painter->drawRoundedRect(cell, 3, 3);

        const QRectF text = cell.adjusted(5, 0, -5, 0);
        painter->setPen(theme::text);
        painter->setFont(theme::font(11, QFont::Medium));
        painter->drawText(text, Qt::AlignLeft | Qt::AlignVCenter, index.data().toString());
        painter->setFont(theme::font(10));
        if (visits > 0)
            painter->drawText(text.adjusted(0, 0, -15, 0), Qt::AlignRight | Qt::AlignVCenter,
                              "×" + QString::number(visits));
        if (members > 0) {
            const QRectF dot(cell.right() - 17, cell.center().y() - 7.5, 15, 15);
            painter->setPen(theme::surface);
            painter->setBrush(theme::highlight);
            painter->drawEllipse(dot);
            painter->setFont(theme::font(9, QFont::Bold));
            painter->drawText(dot, Qt::AlignCenter, QString::number(members));
        }
        painter->restore();
    }
};

} // namespace

void CombinationModel::present(const History& history, int generation)
{
    std::set<std::pair<std::string, std::string>> preparations;
    std::set<std::string> classifiers;
    std::map<Combination, Cell> cells;
    std::vector<double> merits;
    for (const auto& [combination, record] : history.combinations(generation)) {
        preparations.emplace(combination.selector, combination.transformer);
        classifiers.insert(combination.classifier);
        Cell& cell =
            cells[combination] = {.visits = record.visits, .tried = int(record.pipelines.size()), .best = record.best};
        if (record.best != 0) {
            cell.fitness = history.pipeline(record.best).fitnessAt(generation);
            merits.push_back(merit(history.metric(), cell.fitness));
        }
    }
    for (const Combination& position : history.positions(generation))
        ++cells[position].members;
    std::ranges::sort(merits);
    for (auto& [combination, cell] : cells) {
        const auto worse = std::ranges::lower_bound(merits, merit(history.metric(), cell.fitness)) - merits.begin();
        cell.standing = double(worse) / std::max(1.0, double(merits.size()) - 1);
    }
    refresh(int(preparations.size()), int(classifiers.size()), [&] {
        m_preparations.assign(preparations.begin(), preparations.end());
        m_classifiers.assign(classifiers.begin(), classifiers.end());
        m_cells = std::move(cells);
    });
}

QModelIndex CombinationModel::indexOf(const Combination& combination) const
{
    const auto row = std::ranges::find(m_preparations, std::pair(combination.selector, combination.transformer));
    const auto column = std::ranges::find(m_classifiers, combination.classifier);
    return index(int(row - m_preparations.begin()), int(column - m_classifiers.begin()));
}

QVariant CombinationModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto& [selector, transformer] = m_preparations[index.row()];
    const auto found = m_cells.find({selector, transformer, m_classifiers[index.column()]});
    if (found == m_cells.end())
        return role == Qt::ToolTipRole ? tr("Not visited yet") : QVariant();
    const Cell& cell = found->second;
    switch (role) {
    case Qt::DisplayRole:
        return formatScore(cell.best != 0 ? cell.fitness : qQNaN());
    case Qt::BackgroundRole:
        return cell.best != 0 ? theme::translucent(theme::accent, 0.07 + 0.5 * cell.standing * cell.standing)
                              : QVariant();
    case Qt::ToolTipRole:
        return joinFacts({formatCount(cell.visits, tr("%1 visit"), tr("%1 visits")),
                          formatCount(cell.tried, tr("%1 setting scored"), tr("%1 settings scored")),
                          formatCount(cell.members, tr("%1 member here now"), tr("%1 members here now"))});
    case VisitsRole:
        return cell.visits;
    case MembersRole:
        return cell.members;
    case BestRole:
        return cell.best;
    default:
        return {};
    }
}

QVariant CombinationModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool across = orientation == Qt::Horizontal;
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || section < 0 ||
        section >= (across ? columnCount() : rowCount()))
        return {};
    if (across)
        return QString::fromStdString(m_classifiers[section]);
    QStringList steps = {QString::fromStdString(m_preparations[section].first),
                         QString::fromStdString(m_preparations[section].second)};
    steps.removeAll(QString());
    return steps.isEmpty() ? tr("the data as it is") : steps.join(QStringLiteral(" → "));
}

QAbstractItemDelegate* makeCombinationDelegate(QObject* parent)
{
    return new CombinationDelegate(parent);
}

} // namespace cambium
