// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/fit_error.h"
#include "core/base/random.h"
#include "core/base/targets.h"
#include "core/model/form.h"
#include "core/operators/features.h"
#include "core/operators/parameter.h"

#include <functional>

namespace cambium {

enum class OperatorKind {
    Classifier,
    Transformer,
    Selector,
    /// `Union` and `data`: the pipeline's own nodes, which are not registered and have no `fit`.
    Combiner,
    Source
};

/// What a step learns from. The matrix is finite and has a column, and there are two classes or more, each with a row.
struct Training
{
    const Features& features;
    /// Also what an inner split must respect: pass it to the functions of scoring/splits.h.
    const Targets& targets;
    Seed seed;
    StopToken stop;

    const Matrix& x() const { return features.values(); }
};

/// The result of fitting one step.
struct Fitted
{
    /// A classifier's gives a column per class, and a selector's is a SelectColumns, which may keep none.
    FormPtr form;
    /// A classifier's columns are margins, not probabilities. The largest wins either way.
    bool givesMargins = false;
    /// The output for the training rows, if it differs from the form's or is already at hand.
    std::optional<Matrix> trainingOutput;
};

struct Shape
{
    double rows = 0;
    double columns = 0;
    double classes = 0;
};

/// What a step will cost, from its input's shape alone. A unit of work is about a nanosecond on one current core.
struct Estimate
{
    double fitWork = 0;
    double applyWorkPerRow = 0;
    /// The most that fitting holds at once, beyond its input and output.
    double bytes = 0;
    /// For a transformer or selector; an upper bound if it depends on the values.
    double outputColumns = 0;
};

/// Everything that the product knows of one operator. Help, validation, exports and the common tests come from this.
struct Operator
{
    std::string name;
    OperatorKind kind = OperatorKind::Transformer;
    /// One plain sentence.
    Phrase explanation;
    std::vector<Parameter> parameters;
    /// The class that it reproduces, such as `sklearn.ensemble.RandomForestClassifier`; empty if there is none.
    std::string pythonClass;
    /// Why these values cannot go together, if they cannot. May be left empty.
    std::function<std::optional<Phrase>(const Arguments&)> conflict;
    std::function<Estimate(const Arguments&, const Shape&)> estimate;
    /// Throws FitError if it cannot take the input, and Stopped when asked to stop.
    std::function<Fitted(const Arguments&, const Training&)> fit;
};

} // namespace cambium
