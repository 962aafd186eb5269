// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/form.h"
#include "core/operators/features.h"

namespace cambium {

struct Schema;

/// The fitted leaf `data`: from a dataset's cells to finite numbers, with gaps filled and categories one-hot.
struct Encoding
{
    FormPtr form;
    std::vector<ColumnOrigin> origins;
};

/// About how many columns the encoding gives, from the schema alone.
double mostEncodedColumns(const Schema& schema);

/// Learns the fillers and the levels from `cells` alone, which are one fold's training rows.
Encoding fitEncoding(const Schema& schema, MatrixView cells, const StopToken& stop);

} // namespace cambium
