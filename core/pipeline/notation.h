// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/pipeline/pipeline.h"

namespace cambium {

/// The most nodes that a pipeline may have, leaves included.
constexpr int mostPipelineNodes = 100;

/// One line, such as `RandomForest(PCA(data), criterion=entropy)`. Default values are left out, so two pipelines are
/// equal exactly when their texts are.
std::string toText(const Pipeline& pipeline);
/// The root's part of that line after its inputs, such as `, criterion=entropy`.
std::string argumentText(const Pipeline& step);

/// Throws Error, naming the place and what would be accepted, unless `text` is a valid pipeline with a classifier at
/// its root.
Pipeline parsePipeline(std::string_view text);

/// Translated clauses that name a mistake and what would be accepted.
QString describeUnknownParameter(const Operator& op, std::string_view name);
QString describeBadValue(const Parameter& parameter, std::string_view text);

} // namespace cambium
