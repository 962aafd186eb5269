// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// From a file to a dataset in one call. table.h has the stages, for callers that show or change them.

#include "core/data/dataset.h"

namespace cambium {

/// Reads and checks a table of any format. Throws Error if there is nothing to learn from it.
Dataset readDataset(const QString& path, const ReadOptions& options = {}, const ReadControl& control = {});

/// Reads a separate test table in the way that `training` was read, and gives both one schema: a class that only the
/// test rows have is added after the training classes, so that its rows count as errors. The result has no groups or
/// times, and its warnings are its own.
Dataset readTestDataset(Dataset& training, const QString& path, const ReadControl& control = {});

} // namespace cambium
