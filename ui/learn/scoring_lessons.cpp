// SPDX-License-Identifier: GPL-3.0-only
// The lessons on what is scored and how: pipelines, the luck of one split, and the two fitness modes.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/pipeline/notation.h"
#include "core/run/analysis/assessment.h"
#include "ui/charts/pipeline_tree.h"
#include "ui/charts/tree_view.h"
#include "ui/compare/comparison_view.h"
#include "ui/learn/lesson.h"
#include "ui/learn/lessons.h"
#include "ui/runs/regions_view.h"
#include "ui/runs/table_picker.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/format.h"
#include "ui/widgets/split.h"

#include <QBoxLayout>
#include <QPushButton>

#include <numeric>

namespace cambium {
namespace {

constexpr int splitCount = 30;

/// For scoring one pipeline on all of a table's rows.
std::shared_ptr<const RunPlan> scoringPlan(const Recipe& recipe)
{
    const RunSettings settings{
        .preset = Preset::Light, .metric = Metric::Accuracy, .generations = splitCount, .testFraction = 0};
    return std::make_shared<RunPlan>(planRun(std::make_shared<Dataset>(generateTable(recipe)), settings));
}

void saveAndOpen(QWidget* parent, Workspace& workspace, const Recipe& recipe)
{
    const QString path = askSavePath(parent, Tr::tr("Save the table"), generateTable(recipe).name, "*.csv");
    if (!path.isEmpty() && showingErrors(parent, [&] { saveFile(path, generateCsv(recipe)); }))
        workspace.open(path);
}

Chart luckChart(const std::vector<double>& scores)
{
    Series each{.kind = Series::Kind::Points,
                .name = Tr::tr("score on one split"),
                .colour = theme::highlight,
                .marker = Marker::Ring,
                .markerSize = 8};
    Series mean{.name = Tr::tr("mean so far")};
    double total = 0;
    for (const double score : scores) {
        const auto count = double(each.points.size() + 1);
        total += score;
        each.points.emplace_back(count, score);
        mean.points.emplace_back(count, total / count);
    }
    return {.title = Tr::tr("One pipeline, many splits"),
            .x = {.name = Tr::tr("Split"), .format = Axis::Format::Whole, .lowest = 0, .highest = splitCount + 1},
            .y = {.name = Tr::tr("Accuracy over five folds")},
            .series = {each, mean},
            .placeholder = Tr::tr("Each split’s score will appear here.")};
}

QString luckFinding(const std::vector<double>& scores)
{
    if (scores.size() < 2)
        return scores.empty() ? QString() : Tr::tr("On the first split it scores %1.").arg(formatScore(scores[0]));
    const auto [lowest, highest] = std::minmax_element(scores.begin(), scores.end());
    const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / double(scores.size());
    return Tr::tr("Over %1 splits the same pipeline scored from %2 to %3, with a mean of %4. Picking its best split "
                  "would overrate it by %5.")
        .arg(formatCount(std::ssize(scores)), formatScore(*lowest), formatScore(*highest), formatScore(mean),
             formatScore(*highest - mean));
}

QString gapFinding(const ComparisonView& view)
{
    QStringList sentences;
    for (const ComparisonView::Side& side : view.sides()) {
        const History& history = side.run->history();
        if (view.isGoing() || !side.run->summary() || history.generations().empty() ||
            !history.generations().back().monitoringScore)
            return {};
        sentences << Tr::tr("%1: fitness %2, and %3 on the monitoring rows.")
                         .arg(side.title, formatScore(side.run->summary()->fitness),
                              formatScore(*history.generations().back().monitoringScore));
    }
    return sentences.join('\n');
}

} // namespace

void teachPipelines(Lesson& lesson, Workspace& workspace)
{
    auto* tree = new TreeView(Tr::tr("Pipeline"), Tr::tr("The pipeline’s steps will appear here."));
    auto* regions = new RegionsView;
    auto* picker = new TablePicker;
    lesson.setViews(makeSplit(Qt::Vertical, {{new Card(Tr::tr("Pipeline"), tree), 2}, {makeCardOf(regions), 3}}));

    struct State
    {
        std::string pipeline;
        QString finding;
    };
    const auto state = std::make_shared<State>();
    const auto measure = [=, &lesson] {
        if (state->pipeline.empty())
            return;
        const auto work = [recipe = *picker->recipe(), text = state->pipeline](const JobContext& context) {
            const auto plan = scoringPlan(recipe);
            return std::pair(scoreOnFoldsOf(0, *plan, parsePipeline(text), context.stop),
                             regionsChart(*plan, text, context.stop));
        };
        lesson.job().start({}, work, [=](std::pair<double, Chart> found) {
            const Pipeline pipeline = parsePipeline(state->pipeline);
            tree->setTree(treeOf(pipeline));
            regions->setChart(std::move(found.second));
            state->finding =
                Tr::tr("%1 gets %2 of unseen rows right.").arg(outlineOf(pipeline), formatPercent(found.first));
        });
    };
    const auto offer = [&](const QString& text, const char* pipeline) {
        lesson.offer(text, [=] {
            state->pipeline = pipeline;
            measure();
        });
    };
    QObject::connect(picker, &TablePicker::changed, &lesson, measure);
    lesson.setFinding([state] { return state->finding; });

    lesson.say(
        Tr::tr("A pipeline turns a row into a class. The data enters at the bottom, and the classifier at the top "
               "decides. Alone, logistic regression can only draw a straight border."));
    offer(Tr::tr("One classifier"), "LogisticRegression(data)");
    lesson.say(Tr::tr("A transformer below it makes new columns from the old. A border that is straight in those is "
                      "curved in ours."));
    offer(Tr::tr("Add a transformer"), "LogisticRegression(RBFSampler(data), C=10.0)");
    lesson.say(Tr::tr("Pipelines can branch, and one classifier’s opinion can be a column for another. The shapes are "
                      "endless, which is why we search."));
    offer(Tr::tr("Add a branch"),
          "LogisticRegression(Union(RBFSampler(data), KNeighbors(data, n_neighbors=15)), C=10.0)");
    lesson.add(picker);
    QPushButton* save = makeButton(Tr::tr("Save this table and open it…"), ButtonRole::Link,
                                   [=, &workspace] { saveAndOpen(picker, workspace, *picker->recipe()); });
    save->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    lesson.add(save);
}

void teachLuck(Lesson& lesson)
{
    auto* view = new ChartView;
    view->setChart(luckChart({}));
    lesson.setViews(makeCardOf(view));
    const auto scores = std::make_shared<std::vector<double>>();
    const auto scoreUpTo = [=, &lesson](std::size_t count) {
        const auto work = [count](const JobContext& context) {
            const auto plan = scoringPlan({.noise = 0.35, .rows = 150});
            std::vector<double> found(count);
            for (std::size_t split = 0; split < count; ++split)
                found[split] = scoreOnFoldsOf(int(split), *plan, parsePipeline("DecisionTree(data)"), context.stop);
            return found;
        };
        lesson.job().start({}, work, [=](std::vector<double> found) {
            *scores = std::move(found);
            view->setChart(luckChart(*scores));
        });
    };
    lesson.setFinding([scores] { return luckFinding(*scores); });

    lesson.say(Tr::tr("To score a pipeline we split the rows into five folds. Each fold is predicted by a model of the "
                      "other four, and the score is the mean. Here is one decision tree on 150 noisy rows."));
    lesson.offer(Tr::tr("Score it once"), [=] { scoreUpTo(1); });
    lesson.say(Tr::tr(
        "Deal the same rows into folds again, and the same pipeline gets another score. Only its luck has changed."));
    const auto unfinished = [scores] { return !scores->empty() && scores->size() < splitCount; };
    lesson.offer(
        Tr::tr("Another split"), [=] { scoreUpTo(scores->size() + 1); }, unfinished);
    lesson.offer(
        Tr::tr("All %1 splits").arg(splitCount), [=] { scoreUpTo(splitCount); }, unfinished);
    lesson.say(
        Tr::tr("Single scores keep scattering, but their mean settles. A search that tries thousands of pipelines "
               "on one split will find some that are merely lucky. The next lesson shows that happening."));
}

void teachFitnessModes(Lesson& lesson)
{
    auto* view = new ComparisonView;
    lesson.setViews(view);
    QObject::connect(view, &ComparisonView::changed, &lesson, &Lesson::refresh);
    lesson.setFinding([view] { return gapFinding(*view); });
    const auto on = [](const Recipe& recipe, std::int64_t fits) {
        // A small search and many monitoring rows make the luck large and its measure steady.
        const RunSettings settings{.preset = Preset::Light,
                                   .metric = Metric::Accuracy,
                                   .fits = fits,
                                   .population = 20,
                                   .monitoringFraction = 0.8};
        return Comparison{std::make_shared<Dataset>(generateTable(recipe)), {}, settings, {Arm::Static, Arm::Dynamic}};
    };
    const Recipe noise{Pattern::PureNoise, 0, 1000};
    const Recipe moons{Pattern::Moons, 0.35, 1000};
    const auto idle = [view] { return !view->isGoing() && !view->isRepeating(); };

    lesson.say(
        Tr::tr("Static fitness scores each pipeline once, on one split, so a lucky score lasts for life. Dynamic "
               "fitness scores the survivors again on a new split in every generation, and takes the mean."));
    lesson.say(Tr::tr("In pure noise there is nothing to learn, so all progress is luck. The dashed line is the best "
                      "pipeline’s score on rows that the search never sees. The shaded gap is overfitting."));
    lesson.offer(
        Tr::tr("Search pure noise"), [=] { view->start(on(noise, 15'000), false); }, idle);
    lesson.say(Tr::tr("New splits wear off the luck of the folds, but not the luck of the rows themselves, so some gap "
                      "remains. And a truer fitness need not mean a better model. Try a table with a real pattern, and "
                      "then see whether any difference holds over ten seeds."));
    lesson.offer(
        Tr::tr("Search the moons"), [=] { view->start(on(moons, 5'000), false); }, idle);
    lesson.offer(
        Tr::tr("Repeat with 10 seeds"), [=] { view->repeat(on(moons, 5'000)); }, idle);
    lesson.say(Tr::tr("On real tables the two did about equally well, once both shuffled their rows. The manual’s "
                      "Findings has the figures."));
}

} // namespace cambium
