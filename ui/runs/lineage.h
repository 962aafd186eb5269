// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/run/history.h"
#include "ui/charts/tree_scene.h"

namespace cambium {

/// A few sentences on how a pipeline came about, and what had become of it by `generation`.
QString lifeStory(const History& history, int generation, PipelineId id);

/// A pipeline above its parents, and they above theirs, for three generations. The keys are pipeline ids.
TreeNode familyTree(const History& history, int generation, PipelineId id);

} // namespace cambium
