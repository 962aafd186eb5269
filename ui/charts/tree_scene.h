// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "ui/widgets/theme.h"

#include <QGraphicsScene>

#include <optional>
#include <vector>

namespace cambium {

/// A tree of labelled boxes as a plain value, root at the top. All text is plain text.
struct TreeNode
{
    QString title;
    /// Smaller lines beneath the title.
    QStringList details;
    /// A last line in the colour of attention, which tints the box too.
    QString remark;
    QString toolTip;
    /// Beside the line up to its parent.
    QString edgeLabel;
    QColor colour = theme::muted;
    /// Round ends, for nodes that only pass things on.
    bool plain = false;
    /// What a click on it picks.
    int key = 0;
    std::vector<TreeNode> children;

    bool operator==(const TreeNode&) const = default;
};

/// Draws a tree, for the screen and for export alike.
class TreeScene : public QGraphicsScene
{
public:
    explicit TreeScene(const std::optional<TreeNode>& root = {});

    void present(const std::optional<TreeNode>& root, theme::Scheme scheme = theme::Scheme::Light);
    std::optional<int> keyAt(QPointF position) const;
};

} // namespace cambium
