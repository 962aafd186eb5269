// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/combination_model.h"

#include "ui/widgets/format.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <set>

namespace cambium {
namespace {

/// The published grid has this size. A larger one is sorted and abbreviated, as it cannot be seen whole.
constexpr std::size_t usualRows = 16;
constexpr std::size_t usualColumns = 6;

/// "RF" for RandomForest, "Bag" for Bagging.
QString initialsOf(const QString& name)
{
    QString initials = name;
    initials.removeIf([](QChar letter) { return !letter.isUpper(); });
    return initials.size() > 1 ? initials : name.left(3);
}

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
        painter->setPen(option.state & QStyle::State_Selected ? QPen(theme::shade(theme::text), 2) : QPen(Qt::NoPen));
        painter->setBrush(background.isValid() ? background.value<QColor>() : theme::shade(theme::window));
        painter->drawRoundedRect(cell, 3, 3);

        // A narrow cell leaves its fitness to its colour and tooltip.
        const bool roomy = cell.width() >= 76;
        const QRectF text = cell.adjusted(roomy ? 5 : 0, 0, roomy ? -20 : 0, 0);
        painter->setPen(theme::shade(theme::text));
        painter->setFont(theme::font(11, QFont::Medium));
        if (roomy)
            painter->drawText(text, Qt::AlignLeft | Qt::AlignVCenter, index.data().toString());
        painter->setFont(theme::font(10));
        if (visits > 0 && (roomy || members == 0))
            painter->drawText(text, (roomy ? Qt::AlignRight : Qt::AlignHCenter) | Qt::AlignVCenter,
                              "×" + QString::number(visits));
        if (members > 0) {
            const QRectF dot(roomy ? cell.right() - 17 : cell.center().x() - 7.5, cell.center().y() - 7.5, 15, 15);
            painter->setPen(theme::shade(theme::surface));
            painter->setBrush(theme::shade(theme::highlight));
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
    // With how much each row deserves to be seen: whether the swarm is on it, and its best cell's standing.
    std::map<Preparation, std::pair<bool, double>> interest;
    std::set<std::string> classifiers;
    std::map<Combination, Cell> cells;
    std::vector<double> merits;
    for (const auto& [combination, record] : history.combinations(generation)) {
        classifiers.insert(combination.classifier);
        Cell& cell =
            cells[combination] = {.visits = record.visits, .tried = record.pipelines.size(), .best = record.best};
        if (record.best != 0) {
            cell.fitness = record.bestFitness;
            merits.push_back(merit(history.metric(), cell.fitness));
        }
    }
    for (const Combination& position : history.positions(generation))
        ++cells[position].members;
    std::ranges::sort(merits);
    for (auto& [combination, cell] : cells) {
        const auto worse = std::ranges::lower_bound(merits, merit(history.metric(), cell.fitness)) - merits.begin();
        cell.standing = double(worse) / std::max(1.0, double(merits.size()) - 1);
        auto& [occupied, standing] = interest[{combination.selector, combination.transformer}];
        occupied = occupied || cell.members > 0;
        standing = std::max(standing, cell.best != 0 ? cell.standing : 0);
    }
    std::vector<Preparation> preparations;
    preparations.reserve(interest.size());
    for (const auto& entry : interest)
        preparations.push_back(entry.first);
    if (preparations.size() > usualRows)
        std::ranges::stable_sort(preparations, std::greater(), [&](const Preparation& row) { return interest[row]; });
    refresh(int(preparations.size()), int(classifiers.size()), [&] {
        m_preparations = std::move(preparations);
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
        return cell.best != 0
                   ? theme::shade(theme::translucent(theme::accent, 0.07 + 0.5 * cell.standing * cell.standing))
                   : QVariant();
    case Qt::ToolTipRole:
        return joinFacts({QString::fromStdString(m_classifiers[index.column()]),
                          data(index, Qt::DisplayRole).toString(),
                          formatCount(cell.visits, tr("%1 visit"), tr("%1 visits")),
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
    if (across) {
        const QString name = QString::fromStdString(m_classifiers[section]);
        return role == Qt::DisplayRole && m_classifiers.size() > usualColumns ? initialsOf(name) : name;
    }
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
