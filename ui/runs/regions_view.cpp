// SPDX-License-Identifier: GPL-3.0-only
#include "ui/runs/regions_view.h"

#include "core/base/error.h"
#include "core/pipeline/notation.h"

#include <cmath>

namespace cambium {
namespace {

constexpr int gridWidth = 320;
constexpr int gridHeight = 180;

Chart emptyRegions(const QString& placeholder)
{
    return {.title = Tr::tr("Decision regions"), .placeholder = placeholder};
}

void widenToScale(Axis& axis, const Scale& scale)
{
    const double margin = 0.03 * (scale.highest - scale.lowest);
    axis.lowest = scale.lowest - margin;
    axis.highest = scale.highest + margin;
}

/// Paler where the model is less sure, and with a line between classes so that it reads in greyscale.
QImage paintRegions(const Model& model, const Matrix& probabilities)
{
    const std::vector<Label> labels = model.decideAll(probabilities);
    QImage image(gridWidth, gridHeight, QImage::Format_ARGB32);
    for (int cell = 0; cell < gridWidth * gridHeight; ++cell) {
        const QPoint at(cell % gridWidth, cell / gridWidth);
        const Label label = labels[cell];
        const bool border =
            (at.x() > 0 && labels[cell - 1] != label) || (at.y() > 0 && labels[cell - gridWidth] != label);
        const double sureness = probabilities.row(cell)[label];
        image.setPixelColor(at,
                            border ? theme::faint
                                   : theme::translucent(theme::seriesColour(label), 0.05 + 0.25 * sureness * sureness));
    }
    return image;
}

} // namespace

bool canDrawRegions(const Dataset& dataset)
{
    const auto isNumeric = [](const Feature& feature) { return feature.type == ColumnType::Numeric; };
    return dataset.cells.rows() > 0 && dataset.schema.features.size() == 2 &&
           std::ranges::all_of(dataset.schema.features, isNumeric);
}

Chart regionsChart(const RunPlan& plan, const std::string& pipeline, const StopToken& stop)
{
    const Dataset& dataset = *plan.dataset;
    Chart chart = emptyRegions({});
    chart.x.name = dataset.schema.features[0].name;
    chart.y.name = dataset.schema.features[1].name;
    for (int label = 0; label < dataset.schema.classes.size(); ++label) {
        chart.series.push_back({.kind = Series::Kind::Points,
                                .name = dataset.schema.classes[label],
                                .colour = theme::seriesColour(label),
                                // Backwards from the dot, so that the second class is hollow.
                                .marker = seriesMarker(5 * label),
                                .markerSize = 5.5,
                                .inLegend = label < 7});
    }
    constexpr std::size_t mostRowsDrawn = 1000;
    std::vector<Index> rows = plan.searchRows;
    Random(0).shuffle(rows);
    rows.resize(std::min(rows.size(), mostRowsDrawn));
    for (const Index row : rows)
        chart.series[dataset.targets.labels[row]].points.emplace_back(dataset.cells.row(row)[0],
                                                                      dataset.cells.row(row)[1]);
    widenToScale(chart.x, scaleOf(chart, Qt::Horizontal, 5));
    widenToScale(chart.y, scaleOf(chart, Qt::Vertical, 5));

    Matrix grid(gridWidth * gridHeight, 2);
    for (int cell = 0; cell < grid.rows(); ++cell) {
        const auto [down, across] = std::div(cell, gridWidth);
        grid.row(cell)[0] = float(std::lerp(*chart.x.lowest, *chart.x.highest, (across + 0.5) / gridWidth));
        grid.row(cell)[1] = float(std::lerp(*chart.y.highest, *chart.y.lowest, (down + 0.5) / gridHeight));
    }
    const Model model = fitModel(plan, parsePipeline(pipeline), plan.searchRows, stop);
    chart.backdrop = paintRegions(model, model.probabilities(grid, stop));
    return chart;
}

RegionsView::RegionsView()
{
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        setChart(emptyRegions(message));
        catchUp();
    });
    request(nullptr, {});
}

void RegionsView::request(std::shared_ptr<const RunPlan> plan, std::string pipeline)
{
    m_wanted = {std::move(plan), std::move(pipeline)};
    if (m_wanted.first) {
        catchUp();
        return;
    }
    m_job.cancel();
    m_drawn = m_wanted;
    setChart(emptyRegions(Tr::tr("The class that the pipeline gives each point.")));
}

void RegionsView::catchUp()
{
    if (m_job.isRunning() || m_drawn == m_wanted)
        return;
    m_drawn = m_wanted;
    const auto work = [request = m_wanted](const JobContext& context) {
        return regionsChart(*request.first, request.second, context.stop);
    };
    m_job.start({}, work, [this](Chart chart) {
        setChart(std::move(chart));
        catchUp();
    });
}

} // namespace cambium
