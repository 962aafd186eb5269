// SPDX-License-Identifier: GPL-3.0-only
#include "ui/compare/comparison_charts.h"

#include "core/base/error.h"
#include "ui/widgets/format.h"

#include <cmath>

namespace cambium {
namespace {

/// The arm's test score less the first arm's, for the seeds on which both have one.
std::vector<double> differencesOf(const Repeats& repeats, std::size_t arm)
{
    std::vector<double> differences;
    for (std::size_t seed = 0; seed < repeats.summaries[arm].size(); ++seed) {
        const auto& own = repeats.summaries[arm][seed].testScore;
        const auto& other = repeats.summaries.front()[seed].testScore;
        if (own && other)
            differences.push_back(*own - *other);
    }
    return differences;
}

QString judgeArm(const Repeats& repeats, std::size_t arm)
{
    const QString own = nameOf(repeats.arms[arm]);
    const QString other = nameOf(repeats.arms.front());
    const std::vector<double> differences = differencesOf(repeats, arm);
    if (differences.size() < 2)
        return Tr::tr("%1 against %2: too few seeds gave a test score.").arg(own, other);
    const MeanDifference found = meanDifference(differences);
    const QString judgement = !found.isClear()                        ? Tr::tr("no clear difference")
                              : merit(repeats.metric, found.mean) > 0 ? Tr::tr("better on this table")
                                                                      : Tr::tr("worse on this table");
    return Tr::tr("%1 against %2: %3. The test score differs by %4 (95% interval %5 to %6).")
        .arg(own, other, judgement, formatDifference(found.mean), formatDifference(found.low),
             formatDifference(found.high));
}

} // namespace

QString nameOf(Arm arm)
{
    return optionFor(arm).title.translated();
}

double overfitOf(Metric metric, double fitness, double score)
{
    return merit(metric, fitness - score);
}

QString formatDifference(double difference)
{
    QString size = formatScore(std::abs(difference));
    if (std::isnan(difference) || size == formatScore(0))
        return size;
    return (difference > 0 ? QStringLiteral("+") : QStringLiteral("−")) + size;
}

Chart gapChart(const QString& title, const History& history, Detail detail)
{
    Series fitness{.name = Tr::tr("fitness")};
    Series monitored = monitoringLine();
    Series gap{.kind = Series::Kind::Band, .name = Tr::tr("gap"), .colour = theme::muted};
    for (const GenerationRecord& record : generationsBetween(history, 0, history.latestGeneration(), detail)) {
        if (record.best == 0)
            continue;
        fitness.points.emplace_back(double(record.fits), record.bestFitness);
        fitness.keys.push_back(record.best);
        if (record.monitoringScore) {
            monitored.points.emplace_back(double(record.fits), *record.monitoringScore);
            gap.points << fitness.points.last();
            gap.lower.push_back(*record.monitoringScore);
        }
    }
    if (fitness.points.size() == 1)
        fitness.marker = monitored.marker = Marker::Dot;
    return {.title = title,
            .x = {.name = Tr::tr("Fits spent"), .format = Axis::Format::Whole, .lowest = 0},
            .y = {.name = Tr::tr("Score"), .titled = false},
            .series = {fitness, monitored, gap},
            .placeholder = Tr::tr("The best pipeline’s fitness, and its score on rows that only watch.")};
}

void alignAxes(std::vector<Chart>& charts)
{
    if (charts.empty())
        return;
    Chart all{.x = charts.front().x};
    for (const Chart& chart : charts)
        all.series.insert(all.series.end(), chart.series.begin(), chart.series.end());
    const Scale x = scaleOf(all, Qt::Horizontal, 5);
    const Scale y = scaleOf(all, Qt::Vertical, 5);
    for (Chart& chart : charts) {
        chart.x.highest = x.highest;
        chart.y.lowest = y.lowest;
        chart.y.highest = y.highest;
    }
}

Chart differenceChart(const Repeats& repeats)
{
    Chart chart{.title = Tr::tr("Paired differences"),
                .placeholder = Tr::tr("One run can be luck. Repeat with 10 seeds to see whether a difference holds.")};
    if (repeats.arms.size() < 2)
        return chart;
    chart.title = Tr::tr("Test score, less that of %1").arg(nameOf(repeats.arms.front()));
    chart.x = {.name = Tr::tr("Difference"), .titled = false};
    chart.y = {.name = Tr::tr("Arm"), .titled = false};
    const double top = double(repeats.arms.size()) - 1.5;
    chart.series = {{.name = Tr::tr("no difference"),
                     .colour = theme::muted,
                     .points = {{0, -0.5}, {0, top}},
                     .dashes = Qt::DotLine,
                     .width = 1,
                     .inLegend = false}};
    Series seeds{
        .kind = Series::Kind::Points, .name = Tr::tr("one seed"), .colour = theme::muted, .marker = Marker::Ring};
    Series means{.kind = Series::Kind::Points, .name = Tr::tr("mean"), .marker = Marker::Diamond, .markerSize = 10};
    for (std::size_t arm = 1; arm < repeats.arms.size(); ++arm) {
        const auto row = double(arm - 1);
        chart.y.categories << nameOf(repeats.arms[arm]);
        const std::vector<double> differences = differencesOf(repeats, arm);
        for (std::size_t seed = 0; seed < differences.size(); ++seed)
            seeds.points.emplace_back(differences[seed], row + 0.14 + 0.24 * double(seed) / double(differences.size()));
        if (differences.size() < 2)
            continue;
        const MeanDifference found = meanDifference(differences);
        means.points.emplace_back(found.mean, row - 0.1);
        chart.series.push_back({.name = Tr::tr("95% interval"),
                                .points = {{found.low, row - 0.1}, {found.high, row - 0.1}},
                                .inLegend = arm == 1});
    }
    chart.series.insert(chart.series.end(), {seeds, means});
    return chart;
}

QString verdictOn(const Repeats& repeats)
{
    QStringList sentences;
    QStringList overfits;
    for (std::size_t arm = 0; arm < repeats.arms.size(); ++arm) {
        if (arm > 0)
            sentences << judgeArm(repeats, arm);
        double total = 0;
        for (const RunSummary& summary : repeats.summaries[arm])
            total += overfitOf(repeats.metric, summary.fitness, summary.testScore.value_or(NAN));
        overfits << nameOf(repeats.arms[arm]) + ' ' + formatDifference(total / double(repeats.summaries[arm].size()));
    }
    if (!overfits.isEmpty())
        sentences << Tr::tr("Mean gap between fitness and test score: %1.").arg(joinFacts(overfits));
    return sentences.join('\n');
}

} // namespace cambium
