// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/pipeline/pipeline.h"

namespace cambium {

struct Dataset;

/// A FitError, with the step that threw it.
class StepFailure : public FitError
{
public:
    StepFailure(const Operator& step, Phrase reason) : FitError(reason), m_step(&step) {}

    const Operator& step() const { return *m_step; }

private:
    const Operator* m_step;
};

/// A node below the root, fitted: its form, and what it makes of the training rows.
struct FittedNode
{
    FormPtr form;
    std::shared_ptr<const Features> output;
};

/// Fits pipelines, whole or a node at a time, on one set of training rows. Methods throw StepFailure and Stopped.
class Fitter
{
public:
    /// Fits the encoding, which all of its pipelines share.
    Fitter(const Dataset& dataset, std::span<const Index> rows, Seed seed, const StopToken& stop);

    /// The leaf `data`. Its form reads the dataset's cells.
    const FittedNode& leaf() const { return m_leaf; }
    Shape shape() const;
    /// With one class there is nothing to learn: the root answers that class, and `fitStep` may not be used.
    bool hasOneClass() const { return m_targets.classCount < 2; }

    /// A transformer, a selector or a stacked classifier. A selector that keeps every column hands `input` on.
    FittedNode fitStep(const Pipeline& node, const std::shared_ptr<const Features>& input, const StopToken& stop) const;
    /// From `input`'s columns to a probability for each of the dataset's classes.
    FormPtr fitRoot(const Pipeline& node, const Features& input, const StopToken& stop) const;
    /// From the dataset's cells to those probabilities: a Chain of the encoding and then one form for each node on the
    /// way up to the root. A Union's is a Concatenate of its branches, which are chained in the same way.
    FormPtr fit(const Pipeline& pipeline, const StopToken& stop) const;
    /// The forms of that chain which follow the encoding. Those of a Vote are `voteForms`.
    std::vector<FormPtr> fitSteps(const Pipeline& pipeline, const StopToken& stop) const;
    /// The whole chain, from what `fitSteps` gave.
    FormPtr afterEncoding(std::vector<FormPtr> steps) const;
    /// Rows of each of the dataset's classes.
    std::vector<Index> classSizes() const;

private:
    /// The forms that lead from the encoded table to a node's output, in order.
    struct Branch
    {
        std::vector<FormPtr> forms;
        std::shared_ptr<const Features> output;
    };

    Fitted fitOperator(const Pipeline& node, const Features& input, const Targets& targets,
                       const StopToken& stop) const;
    Matrix answerOutOfFold(const Pipeline& node, const Features& input, bool givesMargins, const StopToken& stop) const;
    Branch fitBranch(const Pipeline& node, const StopToken& stop) const;
    FormPtr spreadOverAllClasses() const;

    Seed m_seed;
    Index m_datasetClasses;
    /// The dataset's classes that these rows hold. Operators see only those, renumbered, in `m_targets`.
    std::vector<Label> m_presentClasses;
    Targets m_targets;
    FittedNode m_leaf;
};

/// What Union makes of its two inputs.
std::shared_ptr<const Features> unite(const Features& left, const Features& right);

/// Throws StepFailure unless every value that `step` gave is finite.
void requireFinite(const Operator& step, MatrixView output);

} // namespace cambium
