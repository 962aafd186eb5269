// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/dataset.h"
#include "core/pipeline/pipeline.h"
#include "ui/charts/tree_scene.h"

namespace cambium {

struct PipelineRecord;

/// What a run knows of a pipeline's nodes, by their positions in Pipeline::nodes(). Any of it may be missing.
struct PipelineNotes
{
    std::vector<Index> columns;
    /// The names of the columns that each selector kept.
    std::vector<QStringList> kept;
    int markedNode = -1;
    QString remark;
};

/// Each node's key is its position in Pipeline::nodes().
TreeNode treeOf(const Pipeline& pipeline, const PipelineNotes& notes = {});
/// With its column counts and kept columns, and the node that its variation changed marked.
TreeNode treeOf(const PipelineRecord& record, const Schema& schema);

/// The steps in the order that the data meets them: "(PCA + data) → StandardScaler → MLP".
QString outlineOf(const Pipeline& pipeline);

/// "Classifier", "Transformer" or "Selector".
QString nameOf(OperatorKind kind);
QColor colourOf(OperatorKind kind);

} // namespace cambium
