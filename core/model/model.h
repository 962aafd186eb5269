// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/data/dataset.h"
#include "core/model/form.h"

#include <optional>

namespace cambium {

/// A whole fitted pipeline, encoding included: what a `.cambium-model` file holds.
struct Model
{
    Schema schema;
    /// The recipe, in the pipeline notation.
    std::string pipeline;
    /// From cells, laid out as in Dataset, to a probability per class.
    FormPtr form;
    /// With two classes: predict the class of interest from this probability upwards. Else the likeliest class wins.
    std::optional<double> threshold;

    /// Works through the rows in parallel blocks. Always finite, even where a row overflows the arithmetic.
    Matrix probabilities(MatrixView cells, const StopToken& stop = {}) const;
    Label decide(std::span<const float> probabilities) const;
    std::vector<Label> decideAll(MatrixView probabilities) const;
};

/// Both throw Error. A save is atomic, and a damaged or newer file is refused.
void saveModel(const Model& model, const QString& path);
Model loadModel(const QString& path);

/// The file's contents, which a run file holds too. `name` stands for the file in messages.
QByteArray modelToBytes(const Model& model);
Model modelFromBytes(const QByteArray& bytes, const QString& name);

} // namespace cambium
