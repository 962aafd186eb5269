// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/run_charts.h"

#include "core/base/error.h"
#include "core/base/random.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <set>

namespace cambium {
namespace {

using Kind = Series::Kind;

/// Positions from `first` to `last`. The step is a power of two, so that a sample keeps its members as the run grows.
std::vector<int> positionsBetween(int first, int last, Detail detail)
{
    constexpr int most = 512;
    std::vector<int> positions;
    if (last < first)
        return positions;
    const int step = detail == Detail::Whole ? 1 : int(std::bit_ceil(unsigned((last - first) / most + 1)));
    for (int at = first; at < last; at = (at / step + 1) * step)
        positions.push_back(at);
    positions.push_back(last);
    return positions;
}

Axis generationAxis()
{
    return {.name = Tr::tr("Generation"), .format = Axis::Format::Whole, .lowest = 0, .titled = false};
}

Axis fitnessAxis()
{
    return {.name = Tr::tr("Fitness"), .titled = false};
}

void addPoint(Series& series, double x, double y, PipelineId id)
{
    series.points.emplace_back(x, y);
    series.keys.push_back(id);
}

Series selectionRing()
{
    return {.kind = Kind::Points,
            .name = Tr::tr("selected"),
            .colour = theme::highlight,
            .marker = Marker::Ring,
            .markerSize = 9,
            .inLegend = false};
}

Series deathMarks()
{
    return {.kind = Kind::Points,
            .name = Tr::tr("died"),
            .colour = theme::faint,
            .marker = Marker::Cross,
            .markerSize = 4.5};
}

/// The generations that a lifetime chart shows.
struct Stretch
{
    int first = 0;
    int last = 0;
    Detail detail = Detail::Sampled;

    /// Keeps the work per line bounded, however long the stretch.
    int stride() const { return 1 + (last - first) / 30; }
};

int lastSeen(const PipelineRecord& record, int generation)
{
    return record.diedBy(generation) ? record.death->generation : generation;
}

/// The last twenty generations, moved and widened to hold the selected pipeline's whole life.
Stretch stretchAround(const PipelineRecord& selected, int generation, Detail detail)
{
    constexpr int usual = 20;
    const int last = std::min(generation, std::max(usual, lastSeen(selected, generation) + usual / 2));
    return {std::max(0, std::min(last - usual, selected.birth.generation)), last, detail};
}

void addLife(Series& series, const PipelineRecord& record, Stretch stretch)
{
    const int stride = stretch.stride();
    const int end = lastSeen(record, stretch.last);
    for (int at = std::max(stretch.first, record.birth.generation); at < end + stride; at += stride)
        addPoint(series, std::min(at, end), record.fitnessAt(std::min(at, end)), record.birth.id);
}

/// Of the pipelines that once led, the one whose first score flattered it most. 0 if none was flattered.
PipelineId luckiest(const History& history, Stretch stretch, PipelineId except)
{
    PipelineId found = 0;
    double deepestFall = 0.0025;
    for (const GenerationRecord& generation :
         generationsBetween(history, stretch.first, stretch.last, stretch.detail)) {
        if (generation.best == 0 || generation.best == except)
            continue;
        const auto scores = history.pipeline(generation.best).scoresUntil(stretch.last);
        if (scores.size() < 3 || scores.front().generation < stretch.first)
            continue;
        const double fall = merit(history.metric(), scores.front().score - scores.back().fitness);
        if (fall > deepestFall) {
            deepestFall = fall;
            found = generation.best;
        }
    }
    return found;
}

/// The leader with the most scores, if it has enough to show a mean settling. Else 0.
PipelineId veteran(const History& history, int generation)
{
    PipelineId found = 0;
    int most = 4;
    for (const PipelineId id : history.leaders(generation)) {
        if (const int count = history.pipeline(id).scoresUntil(generation).size(); count > most) {
            most = count;
            found = id;
        }
    }
    return found;
}

/// Why a life stands out. It also picks the colour and dashes.
enum class Billing { Selected, Lucky, Veteran };

/// Draws one life boldly: its mean as a line, and its scores as markers.
void featureLife(Chart& chart, const PipelineRecord& record, Stretch stretch, Billing billing)
{
    const bool selected = billing == Billing::Selected;
    const QColor colour = theme::seriesColour(int(billing));
    Series mean{
        .name = Tr::tr("mean so far"), .colour = colour, .dashes = seriesDashes(int(billing)), .inLegend = selected};
    const int born = std::max(stretch.first, record.birth.generation);
    for (const int at : positionsBetween(born, lastSeen(record, stretch.last), stretch.detail))
        addPoint(mean, at, record.fitnessAt(at), record.birth.id);
    Series scores{.kind = Kind::Points,
                  .name = Tr::tr("score on one split"),
                  .colour = colour,
                  .marker = selected ? Marker::Ring : seriesMarker(4 - int(billing)),
                  .markerSize = stretch.stride() > 2 ? 3.0 : 5.5,
                  .inLegend = selected};
    const int earlier = record.scoresUntil(stretch.first - 1).size();
    for (const int at : positionsBetween(earlier, record.scoresUntil(stretch.last).size() - 1, stretch.detail)) {
        const LifeScore score = record.scores[at];
        addPoint(scores, score.generation, score.score, record.birth.id);
    }
    const QString caption =
        billing == Billing::Lucky ? Tr::tr("%1: lucky at birth (dashed)") : Tr::tr("%1: the oldest leader (dotted)");
    const QString name = nameOf(record.birth.id);
    chart.labels.push_back(selected ? ChartLabel{mean.points.last(), name, colour}
                                    : ChartLabel{mean.points.first(), caption.arg(name), colour});
    chart.series.push_back(std::move(mean));
    chart.series.push_back(std::move(scores));
}

/// Five lines that jump with every generation would be a tangle, and would leave no room for their markers.
QList<QPointF> averagedInStretches(const QList<QPointF>& points)
{
    constexpr qsizetype mostStretches = 20;
    const qsizetype length = (points.size() + mostStretches - 1) / mostStretches;
    QList<QPointF> means;
    for (qsizetype first = 0; first < points.size(); first += length) {
        const QList<QPointF> stretch = points.mid(first, length);
        means << std::accumulate(stretch.begin(), stretch.end(), QPointF()) / double(stretch.size());
    }
    return means;
}

/// Ends the axis where the worst `share` of the crowd begins, so that a few bad pipelines do not squash the rest.
/// The chart's own series stay whole.
void leaveOutStragglers(Chart& chart, const QList<QPointF>& crowd, Metric metric, double share)
{
    std::vector<double> merits;
    for (const QPointF& point : crowd) {
        if (std::isfinite(point.y()))
            merits.push_back(merit(metric, point.y()));
    }
    if (merits.size() < 10)
        return;
    const auto cut = merits.begin() + std::ptrdiff_t(share * double(merits.size()));
    std::nth_element(merits.begin(), cut, merits.end());
    double worst = *cut;
    for (const Series& series : chart.series) {
        for (const QPointF& point : series.points)
            worst = std::fmin(worst, merit(metric, point.y()));
    }
    worst -= std::max(0.002, 0.08 * (*std::max_element(cut, merits.end()) - worst));
    (merit(metric, 1) > 0 ? chart.y.lowest : chart.y.highest) = merit(metric, worst);
}

} // namespace

QString nameOf(PipelineId id)
{
    return '#' + QString::number(id);
}

std::vector<GenerationRecord> generationsBetween(const History& history, int first, int last, Detail detail)
{
    std::vector<GenerationRecord> records;
    for (const int at : positionsBetween(first, std::min(last, history.generations().size() - 1), detail))
        records.push_back(history.generations()[at]);
    return records;
}

Series monitoringLine()
{
    return {.name = Tr::tr("monitoring score"), .colour = theme::highlight, .dashes = Qt::DashLine, .width = 1.6};
}

Chart fitnessChart(const History& history, int generation, Detail detail)
{
    const std::vector<GenerationRecord> finished = generationsBetween(history, 0, generation, detail);
    Series best{.name = Tr::tr("best"), .marker = finished.size() < 12 ? Marker::Dot : Marker::None};
    Series median{.name = Tr::tr("median"), .dashes = Qt::DashLine, .width = 1.2};
    Series middle{.kind = Kind::Band, .name = Tr::tr("middle half")};
    Series monitored = monitoringLine();
    for (const GenerationRecord& record : finished) {
        if (record.monitoringScore)
            monitored.points.emplace_back(record.generation, *record.monitoringScore);
        if (record.best == 0)
            continue;
        addPoint(best, record.generation, record.bestFitness, record.best);
        median.points.emplace_back(record.generation, record.median);
        middle.points.emplace_back(record.generation, record.upperQuartile);
        middle.lower.push_back(record.lowerQuartile);
    }
    if (const PipelineId leader = history.best(generation); leader && finished.empty())
        addPoint(best, 0, history.pipeline(leader).fitnessAt(0), leader);
    Chart chart{.title = Tr::tr("Fitness by generation"),
                .x = generationAxis(),
                .y = fitnessAxis(),
                .series = {best},
                .placeholder = Tr::tr("The best and the typical pipeline of each generation.")};
    if (!monitored.points.isEmpty())
        chart.series.push_back(monitored);
    // The random first generations lie so far behind that they would flatten all that follows.
    QList<QPointF> settled;
    for (const GenerationRecord& record : std::span(finished).subspan(finished.size() / 10))
        settled << QPointF(0, record.lowerQuartile) << QPointF(0, record.upperQuartile);
    leaveOutStragglers(chart, settled, history.metric(), 0);
    chart.series.insert(chart.series.end(), {median, middle});
    return chart;
}

Chart lifetimeChart(const History& history, int generation, PipelineId selected, Detail detail)
{
    Chart chart{.title = Tr::tr("Fitness over each pipeline's lifetime"),
                .x = generationAxis(),
                .y = fitnessAxis(),
                .placeholder = Tr::tr("A line for each leading pipeline, from its birth to its death.")};
    if (selected == 0)
        return chart;
    const Stretch stretch = stretchAround(history.pipeline(selected), generation, detail);
    chart.x.lowest = stretch.first;
    chart.x.highest = std::max(stretch.last, stretch.first + 1);

    std::set<PipelineId> leaders;
    for (int at = stretch.last; at >= stretch.first; at -= stretch.stride()) {
        for (const PipelineId id : history.leaders(at))
            leaders.insert(id);
    }
    Series lives{
        .kind = Kind::Threads, .name = Tr::tr("others"), .colour = theme::faint, .width = 0.8, .inLegend = false};
    Series deaths = deathMarks();
    Series newborn{
        .kind = Kind::Points, .name = Tr::tr("newborn"), .colour = theme::faint, .markerSize = 4, .inLegend = false};
    for (const PipelineId id : leaders) {
        const PipelineRecord record = history.pipeline(id);
        addLife(lives, record, stretch);
        if (record.diedBy(stretch.last) || record.birth.generation == stretch.last)
            addPoint(record.diedBy(stretch.last) ? deaths : newborn, lives.points.last().x(), lives.points.last().y(),
                     id);
    }

    const PipelineId lucky = luckiest(history, stretch, selected);
    if (lucky != 0)
        featureLife(chart, history.pipeline(lucky), stretch, Billing::Lucky);
    // The best is often a newborn, which has no life to show yet.
    const bool isYoung = history.pipeline(selected).scoresUntil(stretch.last).size() < 3;
    if (const PipelineId oldest = veteran(history, stretch.last); isYoung && oldest != 0 && oldest != lucky)
        featureLife(chart, history.pipeline(oldest), stretch, Billing::Veteran);
    featureLife(chart, history.pipeline(selected), stretch, Billing::Selected);
    leaveOutStragglers(chart, lives.points, history.metric(), 0.1);
    chart.series.insert(chart.series.begin(), {lives, newborn, deaths});
    return chart;
}

Chart sizeChart(const History& history, int generation, PipelineId selected)
{
    const std::vector<PipelineId> front = history.front(generation);
    const auto add = [&](Series& series, PipelineId id) {
        const PipelineRecord record = history.pipeline(id);
        // Pipelines of one size would hide each other, so each keeps an offset of its own.
        const bool onFront = std::ranges::find(front, id) != front.end();
        const double offset = onFront ? 0 : Random(Seed(id)).uniform(-0.14, 0.14);
        addPoint(series, record.birth.complexity + offset, record.fitnessAt(generation), id);
    };
    Series crowd{.kind = Kind::Points,
                 .name = Tr::tr("population"),
                 .colour = theme::faint,
                 .markerSize = 4.5,
                 .inLegend = false};
    Series line{.name = Tr::tr("Pareto front"), .width = 1.4, .marker = Marker::Dot, .markerSize = 8};
    Series ring = selectionRing();
    for (const PipelineId id : history.population(generation))
        add(crowd, id);
    Series losers = deathMarks();
    losers.inLegend = false;
    for (PipelineId id = history.bornBy(generation - 1) + 1, last = history.bornBy(generation); id <= last; ++id) {
        if (history.pipeline(id).diedBy(generation))
            add(losers, id);
    }
    for (const PipelineId id : front)
        add(line, id);
    if (selected != 0)
        add(ring, selected);

    double largest = 2;
    for (const QPointF& point : crowd.points + losers.points + ring.points + line.points)
        largest = std::max(largest, std::round(point.x()));
    Chart chart{.title = Tr::tr("Fitness against size"),
                .x = {.name = Tr::tr("Steps"),
                      .format = Axis::Format::Whole,
                      .lowest = 0.6,
                      .highest = largest + 0.4,
                      .titled = false},
                .y = fitnessAxis(),
                .series = {line, ring},
                .placeholder = Tr::tr("What each extra step of a pipeline gains.")};
    leaveOutStragglers(chart, crowd.points + losers.points, history.metric(), 0.25);
    chart.series.insert(chart.series.begin(), {losers, crowd});
    return chart;
}

Chart operatorChart(const History& history, int generation, Detail detail)
{
    Chart chart{
        .title = Tr::tr("Operators in the population"),
        .x = generationAxis(),
        .y = {.name = Tr::tr("Share of pipelines"), .format = Axis::Format::Percent, .lowest = 0, .titled = false},
        .placeholder = Tr::tr("Which operators take over the population.")};
    const std::vector<GenerationRecord> finished = generationsBetween(history, 0, generation, detail);
    if (finished.empty())
        return chart;
    std::vector<OperatorShare> leading = finished.back().operatorShares;
    std::ranges::sort(leading, {}, [](const OperatorShare& entry) { return std::pair(-entry.peak, entry.op->name); });
    leading.resize(std::min<std::size_t>(leading.size(), 5));
    for (const OperatorShare& entry : leading) {
        const int index = int(chart.series.size());
        Series series{.name = QString::fromStdString(entry.op->name),
                      .colour = theme::seriesColour(index),
                      .dashes = seriesDashes(index),
                      .marker = seriesMarker(index)};
        for (const GenerationRecord& record : finished) {
            const auto found = std::ranges::find(record.operatorShares, entry.op, &OperatorShare::op);
            series.points.emplace_back(record.generation, found == record.operatorShares.end() ? 0 : found->share);
        }
        if (detail == Detail::Sampled)
            series.points = averagedInStretches(series.points);
        chart.series.push_back(std::move(series));
    }
    return chart;
}

Chart combinationChart(const History& history, int generation, PipelineId selected, Detail detail)
{
    Chart chart{.title = Tr::tr("Inside the selected cell"),
                .x = {.name = Tr::tr("Settings tried"), .format = Axis::Format::Whole, .lowest = 0, .titled = false},
                .y = fitnessAxis(),
                .placeholder = Tr::tr("Choose a cell to see how its parameters were tuned.")};
    if (selected == 0)
        return chart;
    Series tried{.kind = Kind::Points, .name = Tr::tr("each setting tried"), .colour = theme::faint, .markerSize = 4};
    Series best{.name = Tr::tr("best so far")};
    Series ring = selectionRing();
    PipelineId leader = 0;
    double leading = 0;
    const CombinationRecord cell = history.combinations(generation)[history.pipeline(selected).combination()];
    // With the contenders in it, a sample's best so far is the true one.
    const std::vector<int> sample = positionsBetween(1, cell.pipelines.size(), detail);
    std::set<int> numbers(sample.begin(), sample.end());
    for (const PipelineId id : cell.contenders)
        numbers.insert(cell.pipelines.countUntil(id));
    numbers.insert(cell.pipelines.countUntil(selected));
    numbers.erase(0);
    for (const int number : numbers) {
        const PipelineId id = cell.pipelines[number - 1];
        const double fitness = history.pipeline(id).fitnessAt(generation);
        if (leader == 0 || merit(history.metric(), fitness - leading) > 0) {
            leader = id;
            leading = fitness;
        }
        addPoint(tried, number, fitness, id);
        addPoint(best, number, leading, leader);
        if (id == selected)
            addPoint(ring, number, fitness, id);
    }
    chart.series = {best, ring};
    leaveOutStragglers(chart, tried.points, history.metric(), 0.1);
    chart.series.insert(chart.series.begin(), tried);
    return chart;
}

} // namespace cambium
