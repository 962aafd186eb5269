// SPDX-License-Identifier: GPL-3.0-only
#include "ui/charts/pipeline_tree.h"

#include "core/base/error.h"
#include "core/operators/registry.h"
#include "core/pipeline/notation.h"
#include "core/pipeline/stacking.h"
#include "core/pipeline/vote.h"
#include "core/run/history.h"
#include "ui/widgets/format.h"

namespace cambium {
namespace {

/// Fills short lines with the items. What does not fit on `mostLines` is left to the tooltip.
QStringList packLines(const QStringList& items, const QString& separator, qsizetype mostLines)
{
    constexpr qsizetype lineLength = 36;
    QStringList lines;
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (!lines.isEmpty() && lines.last().size() + items[i].size() < lineLength)
            lines.last() += separator + items[i];
        else if (lines.size() < mostLines || i + 1 == items.size())
            lines << items[i];
        else
            return lines << Tr::tr("and %1 more").arg(formatCount(items.size() - i));
    }
    return lines;
}

QString shortText(const Value& value)
{
    const auto* real = std::get_if<double>(&value);
    return real ? formatNumber(*real) : QString::fromStdString(toText(value));
}

TreeNode nodeOf(const Pipeline& step, const Pipeline* parent, const PipelineNotes& notes, int& nextPosition);

/// One box for a whole member, unless the marked node is in it.
TreeNode memberNodeOf(const Pipeline& member, const Pipeline& vote, const PipelineNotes& notes, int& nextPosition)
{
    const int position = nextPosition;
    TreeNode node = nodeOf(member, &vote, notes, nextPosition);
    if (const Pipeline& own = member.inputs.front(); notes.markedNode < position || notes.markedNode >= nextPosition) {
        node.title = QString::fromStdString(own.op->name);
        node.details =
            own.inputs.front().isLeaf() ? QStringList() : packLines(outlineOf(own.inputs.front()).split(' '), " ", 2);
        node.toolTip = QString::fromStdString(toText(own));
        node.children.clear();
    }
    node.details << Tr::tr("%1 of the vote").arg(formatPercent(shareOfVote(vote, member)));
    return node;
}

TreeNode nodeOf(const Pipeline& step, const Pipeline* parent, const PipelineNotes& notes, int& nextPosition)
{
    const int position = nextPosition++;
    const Operator& op = *step.op;
    TreeNode node{.title = QString::fromStdString(op.name),
                  .colour = colourOf(op.kind),
                  .plain = op.kind == OperatorKind::Source || op.kind == OperatorKind::Combiner,
                  .key = position};
    QStringList changed;
    QStringList help = {op.explanation.translated()};
    if (op.kind == OperatorKind::Classifier && parent && !isVote(*parent) && parent->op != &memberOperator()) {
        changed << (stacksOutOfFold(step) ? Tr::tr("stacked out of fold") : Tr::tr("stacked"));
        help << Tr::tr("Stacked: its predictions are added to the columns that it was given.");
    }
    for (std::size_t i = 0; i < step.values.size(); ++i) {
        const QString name = QString::fromStdString(op.parameters[i].name);
        help << name + " = " + QString::fromStdString(toText(step.values[i]));
        if (step.values[i] != op.parameters[i].defaultValue && name != outOfFoldParameter)
            changed << name + ' ' + shortText(step.values[i]);
    }
    node.details = packLines(changed, QStringLiteral(" · "), 3);

    if (position < std::ssize(notes.kept) && !notes.kept[position].isEmpty()) {
        QStringList kept = notes.kept[position];
        help << Tr::tr("In the first fold it kept: %1").arg(kept.join(", "));
        kept.first() = Tr::tr("keeps %1").arg(kept.first());
        node.details << packLines(kept, ", ", 2);
    }
    if (position < std::ssize(notes.columns))
        node.edgeLabel = formatCount(notes.columns[position], Tr::tr("%1 column"), Tr::tr("%1 columns"));
    if (position == notes.markedNode)
        node.remark = notes.remark;
    node.toolTip = help.join('\n');
    for (const Pipeline& input : step.inputs)
        node.children.push_back(isVote(step) ? memberNodeOf(input, step, notes, nextPosition)
                                             : nodeOf(input, &step, notes, nextPosition));
    return node;
}

QString remarkOn(Variation variation)
{
    switch (variation) {
    case Variation::Insert:
        return Tr::tr("new in this child");
    case Variation::Shrink:
        return Tr::tr("a step was removed here");
    case Variation::Crossover:
        return Tr::tr("from its second parent");
    default:
        return Tr::tr("changed in this child");
    }
}

} // namespace

TreeNode treeOf(const Pipeline& pipeline, const PipelineNotes& notes)
{
    int position = 0;
    return nodeOf(pipeline, nullptr, notes, position);
}

TreeNode treeOf(const PipelineRecord& record, const Schema& schema)
{
    PipelineNotes notes{record.columns, {}, record.birth.changedNode, remarkOn(record.birth.variation)};
    for (const std::vector<Index>& features : record.keptFeatures) {
        QStringList names;
        for (const Index feature : features) {
            const bool known = feature >= 0 && feature < std::ssize(schema.features);
            names << (known ? schema.features[feature].name : Tr::tr("derived columns"));
        }
        names.removeDuplicates();
        if (std::ranges::all_of(features, [](Index feature) { return feature < 0; }))
            names.clear();
        notes.kept.push_back(names);
    }
    return treeOf(parsePipeline(record.birth.pipeline), notes);
}

QString outlineOf(const Pipeline& pipeline)
{
    if (isVote(pipeline))
        return formatCount(std::ssize(pipeline.inputs), Tr::tr("%1 pipeline, recalibrated"),
                           Tr::tr("%1 pipelines together"));
    QString name = QString::fromStdString(pipeline.op->name);
    if (pipeline.op == &unionOperator()) {
        QStringList branches;
        for (const Pipeline& input : pipeline.inputs)
            branches << outlineOf(input);
        return '(' + branches.join(" + ") + ')';
    }
    if (pipeline.isLeaf() || pipeline.inputs.front().isLeaf())
        return name;
    return outlineOf(pipeline.inputs.front()) + QStringLiteral(" → ") + name;
}

QString nameOf(OperatorKind kind)
{
    if (kind == OperatorKind::Classifier)
        return Tr::tr("Classifier");
    return kind == OperatorKind::Selector ? Tr::tr("Selector") : Tr::tr("Transformer");
}

QColor colourOf(OperatorKind kind)
{
    switch (kind) {
    case OperatorKind::Classifier:
        return theme::accent;
    case OperatorKind::Transformer:
        return theme::green;
    case OperatorKind::Selector:
        return theme::purple;
    default:
        return theme::muted;
    }
}

} // namespace cambium
