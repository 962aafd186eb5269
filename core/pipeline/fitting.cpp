// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/fitting.h"

#include "core/base/parallel.h"
#include "core/data/dataset.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/encoding.h"
#include "core/pipeline/stacking.h"
#include "core/pipeline/vote.h"

#include <algorithm>

namespace cambium {
namespace {

constexpr Phrase overflowed = Phrase::tr("Its numbers grew too large to compute with.");

std::vector<ColumnOrigin> joinedOrigins(std::vector<ColumnOrigin> left, const std::vector<ColumnOrigin>& right)
{
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

FittedNode selectFrom(const std::shared_ptr<const Features>& input, const FormPtr& form)
{
    const std::vector<Index>& columns = dynamic_cast<const SelectColumns&>(*form).columns();
    if (Index(columns.size()) == input->values().columns() && std::ranges::is_sorted(columns))
        return {form, input};
    std::vector<ColumnOrigin> origins(columns.size());
    std::ranges::transform(columns, origins.begin(), [&](Index column) { return input->origins()[column]; });
    return {form, std::make_shared<Features>(takeColumns(input->values(), columns), std::move(origins))};
}

/// A classifier below the root gives its label, its probabilities if it has any, and then its input.
FittedNode stackOn(const Features& input, const Fitted& classifier, const Matrix& scores, const StopToken& stop)
{
    FormPtr verdict = std::make_shared<ArgMax>(scores.columns());
    if (!classifier.givesMargins)
        verdict = concatenate({verdict, identity(scores.columns())});
    return {concatenate({chain({classifier.form, verdict}), identity(input.values().columns())}),
            unite(Features(verdict->apply(scores, stop)), input)};
}

} // namespace

std::shared_ptr<const Features> unite(const Features& left, const Features& right)
{
    return std::make_shared<Features>(joinColumns(std::vector<MatrixView>{left.values(), right.values()}),
                                      joinedOrigins(left.origins(), right.origins()));
}

void requireFinite(const Operator& step, MatrixView output)
{
    if (!allFinite(output))
        throw StepFailure(step, overflowed);
}

Fitter::Fitter(const Dataset& dataset, std::span<const Index> rows, Seed seed, const StopToken& stop)
    : m_seed(seed), m_datasetClasses(dataset.targets.classCount), m_targets(dataset.targets.take(rows))
{
    std::vector<Index> renumbered = m_targets.classSizes();
    for (Label label = 0; label < m_datasetClasses; ++label) {
        if (std::exchange(renumbered[label], Label(m_presentClasses.size())) > 0)
            m_presentClasses.push_back(label);
    }
    for (Label& label : m_targets.labels)
        label = renumbered[label];
    m_targets.classCount = Index(m_presentClasses.size());

    const Matrix cells = takeRows(dataset.cells, rows);
    Encoding encoding = fitEncoding(dataset.schema, cells, stop);
    m_leaf = {encoding.form,
              std::make_shared<Features>(encoding.form->apply(cells, stop), std::move(encoding.origins))};
}

Shape Fitter::shape() const
{
    return {double(m_targets.rows()), double(m_leaf.form->outputColumns()), double(m_targets.classCount)};
}

Fitted Fitter::fitOperator(const Pipeline& node, const Features& input, const Targets& targets,
                           const StopToken& stop) const
{
    // Checked here and not where it happens, because a Union can do without one of its branches.
    if (input.values().columns() == 0)
        throw StepFailure(*node.inputs.front().op, Phrase::tr("It kept no column. Make it less strict."));
    try {
        // Nothing but the name goes into the seed, so that a step that changes nothing changes no score.
        return node.op->fit(node.arguments(), {input, targets, deriveSeed(m_seed, node.op->name), stop});
    } catch (const FitError& error) {
        throw StepFailure(*node.op, error.reason());
    } catch (const MalformedForm&) {
        throw StepFailure(*node.op, overflowed);
    }
}

Matrix Fitter::answerOutOfFold(const Pipeline& node, const Features& input, bool givesMargins,
                               const StopToken& stop) const
{
    // A row that no fold can answer for, such as the earliest in time, gets an answer that says nothing.
    Matrix answers(m_targets.rows(), m_targets.classCount, givesMargins ? 0 : 1 / float(m_targets.classCount));
    for (const Fold& fold : stackingFolds(m_targets, deriveSeed(m_seed, "stacking"))) {
        const Features seen(takeRows(input.values(), fold.training), input.origins());
        const Matrix part = fitOperator(node, seen, m_targets.take(fold.training), stop)
                                .form->apply(takeRows(input.values(), fold.validation), stop);
        for (Index at = 0; at < part.rows(); ++at)
            std::ranges::copy(part.row(at), answers.row(fold.validation[at]).begin());
    }
    return answers;
}

FittedNode Fitter::fitStep(const Pipeline& node, const std::shared_ptr<const Features>& input,
                           const StopToken& stop) const
{
    Fitted fitted = fitOperator(node, *input, m_targets, stop);
    if (node.op->kind == OperatorKind::Selector)
        return selectFrom(input, fitted.form);
    if (stacksOutOfFold(node))
        fitted.trainingOutput = answerOutOfFold(node, *input, fitted.givesMargins, stop);
    Matrix output =
        fitted.trainingOutput ? std::move(*fitted.trainingOutput) : fitted.form->apply(input->values(), stop);
    requireFinite(*node.op, output);
    if (node.op->kind == OperatorKind::Classifier)
        return stackOn(*input, fitted, output, stop);
    return {fitted.form, std::make_shared<Features>(std::move(output))};
}

FormPtr Fitter::fitRoot(const Pipeline& node, const Features& input, const StopToken& stop) const
{
    if (hasOneClass()) {
        std::vector<float> certainty(m_datasetClasses);
        certainty[m_presentClasses.front()] = 1;
        return affine(Matrix(input.values().columns(), m_datasetClasses, 0), std::move(certainty));
    }
    const Fitted fitted = fitOperator(node, input, m_targets, stop);
    std::vector<FormPtr> parts{fitted.form};
    if (fitted.givesMargins)
        parts.push_back(softmax(m_targets.classCount));
    if (m_targets.classCount < m_datasetClasses)
        parts.push_back(spreadOverAllClasses());
    return chain(std::move(parts));
}

FormPtr Fitter::spreadOverAllClasses() const
{
    Matrix weights(m_targets.classCount, m_datasetClasses, 0);
    for (Label label = 0; label < m_targets.classCount; ++label)
        weights(label, m_presentClasses[label]) = 1;
    return affine(std::move(weights), std::vector<float>(m_datasetClasses));
}

Fitter::Branch Fitter::fitBranch(const Pipeline& node, const StopToken& stop) const
{
    if (node.isLeaf() || hasOneClass())
        return {{}, m_leaf.output};
    Branch branch = fitBranch(node.inputs.front(), stop);
    if (node.op->kind == OperatorKind::Combiner) {
        const Branch right = fitBranch(node.inputs.back(), stop);
        const auto formOf = [&](const Branch& side) {
            return side.forms.empty() ? identity(m_leaf.form->outputColumns()) : chain(side.forms);
        };
        return {{concatenate({formOf(branch), formOf(right)})}, unite(*branch.output, *right.output)};
    }
    const FittedNode step = fitStep(node, branch.output, stop);
    branch.forms.push_back(step.form);
    branch.output = step.output;
    return branch;
}

FormPtr Fitter::fit(const Pipeline& pipeline, const StopToken& stop) const
{
    return afterEncoding(fitSteps(pipeline, stop));
}

std::vector<FormPtr> Fitter::fitSteps(const Pipeline& pipeline, const StopToken& stop) const
{
    if (isVote(pipeline)) {
        std::vector<std::vector<FormPtr>> members(pipeline.inputs.size());
        parallelFor(Index(members.size()),
                    [&](Index at) { members[at] = fitSteps(pipeline.inputs[at].inputs.front(), stop); });
        return voteForms(pipeline, std::move(members), classSizes());
    }
    Branch branch = fitBranch(pipeline.inputs.front(), stop);
    branch.forms.push_back(fitRoot(pipeline, *branch.output, stop));
    return std::move(branch.forms);
}

FormPtr Fitter::afterEncoding(std::vector<FormPtr> steps) const
{
    steps.insert(steps.begin(), m_leaf.form);
    return chain(std::move(steps));
}

std::vector<Index> Fitter::classSizes() const
{
    std::vector<Index> sizes(m_datasetClasses);
    for (const Label label : m_targets.labels)
        ++sizes[m_presentClasses[label]];
    return sizes;
}

} // namespace cambium
