// SPDX-License-Identifier: GPL-3.0-only
#include "ui/charts/tree_view.h"

#include "ui/charts/picture.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QWheelEvent>

#include <cmath>

namespace cambium {
namespace {

constexpr double zoomStep = 1.25;

void collectKeys(const TreeNode& node, QList<int>& keys)
{
    keys << node.key;
    for (const TreeNode& child : node.children)
        collectKeys(child, keys);
}

} // namespace

TreeView::TreeView(const QString& name, QString placeholder)
    : m_scene(new TreeScene), m_placeholder(std::move(placeholder))
{
    m_scene->setParent(this);
    setScene(m_scene);
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(AnchorUnderMouse);
}

void TreeView::setTree(std::optional<TreeNode> root)
{
    if (root == m_root)
        return;
    m_root = std::move(root);
    m_scene->present(m_root, theme::currentScheme());
    if (m_fitted)
        fit();
    viewport()->update();
}

void TreeView::zoomBy(double factor)
{
    const double zoom = transform().m11();
    const double change = std::clamp(zoom * factor, 0.1, 4.0) / zoom;
    m_fitted = false;
    setDragMode(ScrollHandDrag);
    scale(change, change);
}

void TreeView::fit()
{
    const QSizeF size = m_scene->sceneRect().size();
    const double zoom = std::min({1.0, width() / size.width(), height() / size.height()});
    m_fitted = true;
    setDragMode(NoDrag);
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(m_scene->sceneRect().center());
}

QWidget* TreeView::makeTools()
{
    auto* tools = new QWidget;
    auto* layout = new QHBoxLayout(tools);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const auto addZoom = [&](const QString& text, const QString& name, const std::function<void()>& action) {
        QPushButton* button = makeButton(text, ButtonRole::Link, action);
        button->setToolTip(name);
        button->setAccessibleName(name);
        button->setFixedWidth(button->fontMetrics().horizontalAdvance(text) + 10);
        layout->addWidget(button);
    };
    addZoom(QStringLiteral("−"), tr("Zoom out"), [this] { zoomBy(1 / zoomStep); });
    addZoom(QStringLiteral("+"), tr("Zoom in"), [this] { zoomBy(zoomStep); });
    addZoom(tr("Fit"), tr("Show the whole tree"), [this] { fit(); });
    auto* menu = new QMenu(this);
    addExportActions(*menu, false, [this] {
        return Exportable{accessibleName(), std::make_shared<TreeScene>(m_root)};
    });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { menu->setEnabled(m_root.has_value()); });
    layout->addWidget(makeMenuButton(tr("Export"), menu));
    return tools;
}

bool TreeView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Wheel) {
        zoomBy(std::pow(zoomStep, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0));
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress)
        m_pressedAt = static_cast<QMouseEvent*>(event)->pos();
    const bool handled = QGraphicsView::viewportEvent(event);
    if (event->type() == QEvent::MouseButtonRelease) {
        const QPoint position = static_cast<QMouseEvent*>(event)->pos();
        const auto key = m_scene->keyAt(mapToScene(position));
        if (key && (position - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
            Q_EMIT picked(m_pickedKey = *key);
    }
    return handled;
}

void TreeView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal)
        zoomBy(zoomStep);
    else if (event->key() == Qt::Key_Minus)
        zoomBy(1 / zoomStep);
    else if (event->key() == Qt::Key_0)
        fit();
    else if (m_root && (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp))
        pickNeighbour(event->key() == Qt::Key_PageDown ? 1 : -1);
    else
        QGraphicsView::keyPressEvent(event);
}

void TreeView::pickNeighbour(int direction)
{
    QList<int> keys;
    collectKeys(*m_root, keys);
    const qsizetype from = std::max<qsizetype>(keys.indexOf(m_pickedKey), 0);
    Q_EMIT picked(m_pickedKey = keys[(from + direction + keys.size()) % keys.size()]);
}

void TreeView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        m_scene->present(m_root, theme::currentScheme());
    QGraphicsView::changeEvent(event);
}

void TreeView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitted)
        fit();
}

void TreeView::paintEvent(QPaintEvent* event)
{
    QGraphicsView::paintEvent(event);
    QPainter painter(viewport());
    if (hasFocus()) {
        painter.setPen(theme::shade(theme::accent));
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    }
    if (m_root)
        return;
    painter.setFont(theme::font(12));
    painter.setPen(theme::shade(theme::muted));
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace cambium
