// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/charts/tree_scene.h"

#include <QGraphicsView>

namespace cambium {

/// Shows a tree, fitted to the view until the user zooms with the wheel or with + and −, and pans by dragging.
/// A click picks a box, and so do Page Up and Page Down.
class TreeView : public QGraphicsView
{
    Q_OBJECT

public:
    /// `name` is for screen readers and exported files. `placeholder` shows while there is no tree.
    explicit TreeView(const QString& name, QString placeholder = {});

    void setTree(std::optional<TreeNode> root);
    const std::optional<TreeNode>& tree() const { return m_root; }
    void zoomBy(double factor);
    void fit();
    /// Zoom and Export buttons, for a card's header.
    QWidget* makeTools();

    QSize sizeHint() const override { return {320, 300}; }

Q_SIGNALS:
    void picked(int key);

protected:
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void pickNeighbour(int direction);

    std::optional<TreeNode> m_root;
    TreeScene* m_scene;
    QString m_placeholder;
    bool m_fitted = true;
    QPoint m_pressedAt;
    int m_pickedKey = 0;
};

} // namespace cambium
