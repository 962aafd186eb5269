// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/random.h"
#include "core/data/dataset.h"

namespace cambium {

/// Numeric rows around one centre per class, overlapping a little. Only the first half of the columns tells the
/// classes apart. Classes take turns down the rows, and no value is negative.
Dataset makeBlobs(Index rows, Index columns, Index classes, Seed seed);

/// Like makeBlobs with four columns, and then two categorical ones. One cell in twenty is a gap.
Dataset makeMixedTable(Index rows, Index classes, Seed seed);

} // namespace cambium
