// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/lineage.h"

#include "core/base/error.h"
#include "core/pipeline/notation.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/runs/run_charts.h"
#include "ui/widgets/format.h"

namespace cambium {
namespace {

QString variationOf(const Born& birth)
{
    switch (birth.variation) {
    case Variation::Drawn:
        return Tr::tr("a fresh start");
    case Variation::Insert:
        return Tr::tr("inserting a step");
    case Variation::Replace:
        return Tr::tr("changing a step");
    case Variation::Shrink:
        return Tr::tr("removing a step");
    case Variation::Crossover:
        return Tr::tr("crossover");
    case Variation::Nudge:
        return Tr::tr("fine-tuning a step");
    case Variation::Move:
        break;
    }
    return Tr::tr("a move of the swarm");
}

TreeNode relativeOf(const History& history, int generation, PipelineId id, int levelsLeft)
{
    const PipelineRecord record = history.pipeline(id);
    const double fitness = record.fitnessAt(generation);
    TreeNode node{.title = joinFacts({nameOf(id), formatScore(fitness)}),
                  .details = {outlineOf(parsePipeline(record.birth.pipeline))},
                  .toolTip =
                      lifeStory(history, generation, id) + "\n\n" + QString::fromStdString(record.birth.pipeline),
                  .colour = record.diedBy(generation) ? theme::faint : theme::accent,
                  .key = id};
    if (levelsLeft == 0) {
        constexpr int mostCounted = 100;
        const auto older = std::ssize(history.ancestors(id, mostCounted + 1));
        if (older > mostCounted)
            node.details << Tr::tr("over %1 more ancestors").arg(mostCounted);
        else if (older > 0)
            node.details << formatCount(older, Tr::tr("%1 more ancestor"), Tr::tr("%1 more ancestors"));
        return node;
    }
    for (const PipelineId parent : record.birth.parents)
        node.children.push_back(relativeOf(history, generation, parent, levelsLeft - 1));
    if (!node.children.empty())
        node.children.back().edgeLabel = variationOf(record.birth);
    return node;
}

} // namespace

QString lifeStory(const History& history, int generation, PipelineId id)
{
    const PipelineRecord record = history.pipeline(id);
    const Born& birth = record.birth;
    const QString born = formatCount(birth.generation);
    QStringList story;
    if (birth.parents.empty()) {
        story << Tr::tr("%1 was born in generation %2, with no parent.").arg(nameOf(id), born);
    } else {
        const QString parents =
            birth.parents.size() == 1
                ? nameOf(birth.parents.front())
                : Tr::tr("%1 and %2").arg(nameOf(birth.parents.front()), nameOf(birth.parents.back()));
        story << Tr::tr("%1 was born in generation %2, from %3 by %4.")
                     .arg(nameOf(id), born, parents, variationOf(birth));
    }
    if (const auto scores = record.scoresUntil(generation); scores.size() > 1) {
        story << Tr::tr("Its first score was %1, and the mean of its %2 scores is %3.")
                     .arg(formatScore(scores.front().score), formatCount(std::ssize(scores)),
                          formatScore(scores.back().fitness));
    } else if (!scores.empty()) {
        story << Tr::tr("Its one score is %1.").arg(formatScore(scores.front().score));
    }
    if (record.diedBy(generation))
        story << Tr::tr("It died in generation %1.").arg(formatCount(record.death->generation))
              << describe(*record.death);
    else
        story << Tr::tr("It is alive.");
    return story.join(' ');
}

TreeNode familyTree(const History& history, int generation, PipelineId id)
{
    return relativeOf(history, generation, id, 3);
}

} // namespace cambium
