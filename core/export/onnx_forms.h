// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/export/onnx_graph.h"
#include "core/model/form.h"

namespace cambium {

/// Adds the nodes that compute `form`. Input and result are float matrices with a row per row.
OnnxGraph::Tensor addForm(OnnxGraph& graph, const Form& form, const OnnxGraph::Tensor& input);

} // namespace cambium
