// SPDX-License-Identifier: GPL-3.0-only
#include "ui/charts/tree_scene.h"

#include "ui/widgets/format.h"

#include <QGraphicsItem>
#include <QPainter>

namespace cambium {
namespace {

constexpr double levelGap = 32;
constexpr double siblingGap = 18;
constexpr double detailHeight = 14;
constexpr double widestText = 230;
constexpr int keyRole = 0;

QFont nodeTitleFont()
{
    return theme::font(13, QFont::DemiBold);
}

QFont nodeDetailFont()
{
    return theme::font(11);
}

QStringList smallLinesOf(const TreeNode& node)
{
    QStringList lines = node.details;
    if (!node.remark.isEmpty())
        lines << node.remark;
    for (QString& line : lines)
        line = QFontMetricsF(nodeDetailFont()).elidedText(line, Qt::ElideRight, widestText);
    return lines;
}

class NodeItem : public QGraphicsItem
{
public:
    NodeItem(const TreeNode& node, theme::Scheme scheme)
        : m_title(node.title), m_lines(smallLinesOf(node)), m_colour(node.colour), m_plain(node.plain),
          m_remarked(!node.remark.isEmpty()), m_scheme(scheme)
    {
        double width = std::max(QFontMetricsF(nodeTitleFont()).horizontalAdvance(m_title), m_plain ? 50.0 : 100.0);
        for (const QString& line : std::as_const(m_lines))
            width = std::max(width, QFontMetricsF(nodeDetailFont()).horizontalAdvance(line));
        m_box = {-width / 2 - 13, 0, width + 26, 32 + detailHeight * double(m_lines.size())};
        setToolTip(plainToolTip(node.toolTip));
        setData(keyRole, node.key);
    }

    /// Its position is the middle of its upper edge.
    QRectF box() const { return m_box; }
    QRectF boundingRect() const override { return m_box.adjusted(-1, -1, 1, 1); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        const double radius = m_plain ? 16 : 6;
        painter->setPen(QPen(theme::shade(m_colour, m_scheme), 1.5));
        painter->setBrush(theme::shade(m_remarked ? theme::highlightTint : theme::surface, m_scheme));
        painter->drawRoundedRect(m_box, radius, radius);

        QRectF line(m_box.left(), 7, m_box.width(), 18);
        painter->setFont(nodeTitleFont());
        painter->setPen(theme::shade(theme::text, m_scheme));
        painter->drawText(line, Qt::AlignCenter, m_title);
        painter->setFont(nodeDetailFont());
        for (qsizetype i = 0; i < m_lines.size(); ++i) {
            line = {line.bottomLeft(), QSizeF(line.width(), detailHeight)};
            painter->setPen(
                theme::shade(m_remarked && i + 1 == m_lines.size() ? theme::highlight : theme::muted, m_scheme));
            painter->drawText(line, Qt::AlignCenter | Qt::TextSingleLine, m_lines[i]);
        }
    }

private:
    QString m_title;
    QStringList m_lines;
    QColor m_colour;
    bool m_plain;
    bool m_remarked;
    theme::Scheme m_scheme;
    QRectF m_box;
};

struct Subtree
{
    NodeItem* root = nullptr;
    double width = 0;
};

/// Makes the items of a subtree as children of its root's, each child in a column as wide as its own subtree.
Subtree layOut(const TreeNode& node, theme::Scheme scheme)
{
    auto* item = new NodeItem(node, scheme);
    std::vector<Subtree> children;
    double width = -siblingGap;
    for (const TreeNode& child : node.children) {
        children.push_back(layOut(child, scheme));
        width += children.back().width + siblingGap;
    }
    double left = -width / 2;
    for (std::size_t i = 0; i < children.size(); ++i) {
        const QPointF end(left + children[i].width / 2, item->box().bottom() + levelGap);
        left += children[i].width + siblingGap;
        children[i].root->setParentItem(item);
        children[i].root->setPos(end);

        const double reach = item->box().width() / 5;
        const QLineF edge({std::clamp(end.x(), -reach, reach), item->box().bottom()}, end);
        auto* line = new QGraphicsLineItem(edge, item);
        line->setPen(QPen(theme::shade(theme::faint, scheme), 1.3));
        line->setFlag(QGraphicsItem::ItemStacksBehindParent);

        auto* label = new QGraphicsSimpleTextItem(node.children[i].edgeLabel, item);
        label->setFont(nodeDetailFont());
        label->setBrush(theme::shade(theme::muted, scheme));
        const QSizeF size = label->boundingRect().size();
        const double lift = end.x() == 0 ? (levelGap + size.height()) / 2 : size.height() + 4;
        label->setPos(end + QPointF(end.x() < 0 ? -size.width() - 4 : 7, -lift));
    }
    return {item, std::max(width, item->box().width())};
}

} // namespace

TreeScene::TreeScene(const std::optional<TreeNode>& root)
{
    setItemIndexMethod(NoIndex);
    present(root);
}

void TreeScene::present(const std::optional<TreeNode>& root, theme::Scheme scheme)
{
    clear();
    if (root)
        addItem(layOut(*root, scheme).root);
    setSceneRect(itemsBoundingRect().adjusted(-4, -4, 4, 4));
}

std::optional<int> TreeScene::keyAt(QPointF position) const
{
    for (const QGraphicsItem* item : items(position)) {
        if (item->data(keyRole).isValid())
            return item->data(keyRole).toInt();
    }
    return std::nullopt;
}

} // namespace cambium
