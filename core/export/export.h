// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/model.h"

namespace cambium {

/// The fitted model, from raw columns to `label` and `probabilities`. Throws Error if it is too large for the format.
QByteArray toOnnx(const Model& model);

/// A scikit-learn script whose `build_pipeline()` trains the model's recipe afresh. Throws Error.
QString toPython(const Model& model);

} // namespace cambium
