// SPDX-License-Identifier: GPL-3.0-only
// The lessons on how a search moves: one generation, the Pareto front, and swarms.
#include "core/base/error.h"
#include "core/data/generated.h"
#include "core/data/reading.h"
#include "core/search/presets.h"
#include "ui/learn/lesson.h"
#include "ui/learn/lessons.h"
#include "ui/runs/lineage.h"
#include "ui/runs/run_charts.h"
#include "ui/runs/run_views.h"
#include "ui/widgets/format.h"
#include "ui/widgets/split.h"

#include <set>

namespace cambium {
namespace {

using State = OpenRun::State;

/// The ids born in the cursor's generation that did or did not live through it.
std::vector<PipelineId> childrenOf(const RunCursor& cursor, bool surviving)
{
    const History& history = cursor.history();
    const int generation = cursor.generation();
    std::vector<PipelineId> children;
    for (PipelineId id = history.bornBy(generation - 1) + 1; id <= history.bornBy(generation); ++id) {
        if (history.pipeline(id).diedBy(generation) != surviving)
            children.push_back(id);
    }
    return children;
}

QString generationFinding(const RunCursor& cursor)
{
    const History& history = cursor.history();
    const int generation = cursor.generation();
    if (std::ssize(history.generations()) <= generation || history.best(generation) == 0)
        return {};
    const auto kept = std::ssize(childrenOf(cursor, true));
    const PipelineId best = history.best(generation);
    return Tr::tr("Generation %1. Born: %2. Of those, kept: %3. The best is %4, with a fitness of %5.")
        .arg(formatCount(generation), formatCount(kept + std::ssize(childrenOf(cursor, false))), formatCount(kept),
             nameOf(best), formatScore(history.pipeline(best).fitnessAt(generation)));
}

QString frontFinding(const RunCursor& cursor)
{
    QStringList members;
    for (const PipelineId id : cursor.history().front(cursor.generation())) {
        const PipelineRecord record = cursor.history().pipeline(id);
        members << Tr::tr("%1 with %2")
                       .arg(formatScore(record.fitnessAt(cursor.generation())),
                            formatCount(record.birth.complexity, Tr::tr("%1 step"), Tr::tr("%1 steps")));
    }
    return members.isEmpty()
               ? QString()
               : Tr::tr("The front in generation %1: %2.").arg(cursor.generation()).arg(members.join(", "));
}

QString swarmFinding(const RunCursor& cursor)
{
    const History& history = cursor.history();
    const int generation = cursor.generation();
    const PipelineId best = history.best(generation);
    if (best == 0)
        return {};
    const std::vector<Combination> positions = history.positions(generation);
    return Tr::tr("Cells visited: %1. Cells that the swarm is on now: %2. The best fitness is %3.")
        .arg(formatCount(std::ssize(history.combinations(generation))),
             formatCount(std::ssize(std::set(positions.begin(), positions.end()))),
             formatScore(history.pipeline(best).fitnessAt(generation)));
}

/// Few enough components for the whole grid to be seen at once.
SearchSpace smallSwarmSpace()
{
    const std::set<std::string> names = {"SelectPercentile",   "VarianceThreshold", "StandardScaler",
                                         "Normalizer",         "DecisionTree",      "KNeighbors",
                                         "LogisticRegression", "MultinomialNB"};
    SearchSpace space = presetSpace(Method::NiaAml2, Preset::Light);
    std::erase_if(space.operators, [&](const OperatorRange& range) { return !names.contains(range.op->name); });
    return space;
}

} // namespace

void teachGenerations(Lesson& lesson)
{
    RunCursor& cursor = lesson.runCursor();
    QWidget* trees = makeSplit(Qt::Horizontal, {{makePipelineView(cursor), 1}, {makeFamilyView(cursor), 1}});
    lesson.setViews(makeSplit(Qt::Vertical, {{makePopulationView(cursor), 4}, {trees, 6}}));
    lesson.setFinding([&cursor] { return generationFinding(cursor); });
    const auto paused = [&lesson] { return lesson.runIs(State::Paused); };
    const auto offerChild = [&](const QString& text, bool surviving) {
        lesson.offer(
            text, [=, &cursor] { cursor.select(childrenOf(cursor, surviving).front()); },
            [=, &cursor] { return paused() && cursor.generation() > 0 && !childrenOf(cursor, surviving).empty(); });
    };

    lesson.say(Tr::tr("Evolution starts from chance. Generation 0 is a population of random pipelines, each with a "
                      "fitness: its cross-validation score."));
    lesson.offer(Tr::tr("Draw six pipelines"), [&lesson] {
        lesson.startRun(
            [] { return generateTable({}); },
            {.preset = Preset::Light, .metric = Metric::Accuracy, .generations = 1000, .population = 6, .seed = 1},
            true);
    });
    lesson.say(Tr::tr("In each generation as many children are born. Most are mutations of one parent, with a step "
                      "inserted, changed or removed. A few mix two parents. Parents and children are then scored, and "
                      "only six are kept, for being fit or small."));
    lesson.offer(
        Tr::tr("Run one generation"),
        [&cursor] {
            cursor.select(0);
            cursor.run()->step();
        },
        paused);
    lesson.say(Tr::tr(
        "The tinted box in a child’s tree marks what changed. Click its parent in the family tree to compare them."));
    offerChild(Tr::tr("A child that lived"), true);
    offerChild(Tr::tr("One that died"), false);
    lesson.say(
        Tr::tr("Run a few more generations. Most changes do harm, and selection keeps the rare ones that help."));
}

void teachTheFront(Lesson& lesson)
{
    RunCursor& cursor = lesson.runCursor();
    QWidget* left = makeSplit(Qt::Vertical, {{makeSizeView(cursor), 1}, {makeRegionsView(cursor), 1}});
    lesson.setViews(makeSplit(Qt::Horizontal, {{left, 3}, {makePipelineView(cursor), 2}}));
    lesson.setFinding([&cursor] { return frontFinding(cursor); });
    const auto ended = [&] { return lesson.runIs(State::Ended) && cursor.selected() != 0; };

    lesson.say(Tr::tr("The search wants two things: a high score and few steps. Small pipelines are quicker, easier to "
                      "explain and less often lucky."));
    lesson.offer(Tr::tr("Run 30 generations"), [&lesson] {
        lesson.startRun([] { return generateTable({.noise = 0.3}); },
                        {.fitness = FitnessMode::Static,
                         .preset = Preset::Light,
                         .metric = Metric::Accuracy,
                         .generations = 30,
                         .population = 40},
                        false);
    });
    lesson.say(
        Tr::tr("A pipeline is on the Pareto front if no other is at least as fit and as small, and better in one "
               "of the two. Those are the joined dots. Grey dots are the rest of the population, and crosses are "
               "children that were not kept."));
    lesson.offer(
        Tr::tr("The smallest"), [&cursor] { cursor.select(cursor.history().front(cursor.generation()).front()); },
        ended);
    lesson.offer(
        Tr::tr("The fittest"), [&cursor] { cursor.select(0); }, ended);
    lesson.say(Tr::tr("Compare their borders, or click any dot. Selection keeps the whole front, so a larger pipeline "
                      "has to earn its size. Whether its gain is worth the extra steps is for you to judge: set it "
                      "against the scatter of lesson 3."));
}

void teachSwarms(Lesson& lesson)
{
    RunCursor& cursor = lesson.runCursor();
    QWidget* below = makeSplit(Qt::Horizontal, {{makeCombinationView(cursor), 3}, {makePipelineView(cursor), 2}});
    lesson.setViews(makeSplit(Qt::Vertical, {{makeSwarmView(cursor), 2}, {below, 3}}));
    lesson.setFinding([&cursor] { return swarmFinding(cursor); });
    const auto paused = [&lesson] { return lesson.runIs(State::Paused); };

    lesson.say(Tr::tr(
        "NiaAML gives every pipeline one shape: selector, transformer, classifier. Each cell of the grid is "
        "one such combination, here for the wine table. An outer swarm of eight members lands on cells at random."));
    lesson.offer(Tr::tr("Place the swarm"), [&lesson] {
        lesson.startRun([] { return readDataset(":/samples/wine.csv"); },
                        {.method = Method::NiaAml2,
                         .fitness = FitnessMode::Static,
                         .preset = Preset::Light,
                         .metric = Metric::Accuracy,
                         .space = smallSwarmSpace(),
                         .evaluations = 160,
                         .population = 8,
                         .innerEvaluations = 8},
                        true);
    });
    lesson.say(Tr::tr("In every visited cell an inner swarm tunes the three steps’ parameters. Then each outer member "
                      "moves, drawn towards the best cell that it has seen and the best that any has seen."));
    lesson.offer(
        Tr::tr("Move once"), [&cursor] { cursor.run()->step(); }, paused);
    lesson.offer(
        Tr::tr("Let it run"), [&cursor] { cursor.run()->resume(); }, paused);
    lesson.say(
        Tr::tr("Watch where the members’ round dots gather: those cells get most of the tuning. Click a cell to see "
               "its inner swarm’s progress. A faint cell with few visits may be bad, or only untuned."));
}

} // namespace cambium
