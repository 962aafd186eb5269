// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/operators/registry.h"

namespace cambium {

/// Rows to fit a step on.
struct Sample
{
    Matrix x;
    Targets targets;
};

Sample blobSample(Index rows, Index columns, Index classes);

/// An operator with a value for each parameter.
struct Step
{
    /// With its defaults.
    explicit Step(const Operator& step);
    /// From text such as `KNeighbors p=1 weights=distance`.
    explicit Step(const std::string& text);

    Arguments arguments() const { return {op->parameters, values}; }
    std::string text() const;
    Fitted fit(const Sample& sample, Seed seed = 1, const StopToken& stop = {}) const;
    /// Fits on `sample`, and applies the result to `rows`.
    Matrix output(const Sample& sample, MatrixView rows, Seed seed = 1) const;

    const Operator* op;
    std::vector<Value> values;
};

} // namespace cambium
