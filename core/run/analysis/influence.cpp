// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/analysis/influence.h"

#include "core/base/parallel.h"
#include "core/run/analysis/predictions.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>

namespace cambium {
namespace {

std::vector<Index> sampleOf(std::span<const Index> rows, std::size_t most, Seed seed)
{
    std::vector<Index> sample(rows.begin(), rows.end());
    Random(seed).shuffle(sample);
    sample.resize(std::min(most, sample.size()));
    return sample;
}

std::vector<float> valuesToTry(Index feature, const RunPlan& plan)
{
    constexpr std::size_t mostValues = 20;
    std::vector<float> cells;
    for (const Index row : plan.trainingRows) {
        if (const float cell = plan.dataset->cells(row, feature); !std::isnan(cell))
            cells.push_back(cell);
    }
    std::ranges::sort(cells);
    std::vector<float> values;
    std::ranges::unique_copy(cells, std::back_inserter(values));
    if (plan.dataset->schema.features[feature].type == ColumnType::Categorical) {
        std::ranges::stable_sort(values, std::greater(), [&](float level) {
            return std::ranges::upper_bound(cells, level) - std::ranges::lower_bound(cells, level);
        });
        values.resize(std::min(values.size(), mostValues));
    } else if (values.size() > mostValues) {
        values.clear();
        for (std::size_t step = 0; step < mostValues; ++step)
            values.push_back(cells[(2 * step + 1) * cells.size() / (2 * mostValues)]);
        values.erase(std::unique(values.begin(), values.end()), values.end());
        // A column that is nearly always one value would show nothing of the others.
        if (values.size() == 1)
            values = {cells.front(), cells.back()};
    }
    return values;
}

} // namespace

std::vector<Importance> importancesOf(const RunPlan& plan, const Model& model, std::span<const Index> rows,
                                      const StopToken& stop, const std::function<void(double)>& progress)
{
    constexpr int shuffles = 5;
    const Metric metric = plan.settings.metric;
    const Seed seed = deriveSeed(plan.settings.seed, "importance");
    const HeldOutRows intact = predictRows(plan, model, sampleOf(rows, 2000, seed), stop);
    const double intactMerit = merit(metric, scoreOf(metric, intact, model));
    if (std::isnan(intactMerit))
        return {};
    const Matrix cells = takeRows(plan.dataset->cells, intact.rows);

    std::vector<Importance> importances(cells.columns());
    std::atomic<int> finished = 0;
    parallelFor(cells.columns(), [&](Index feature) {
        Random random(deriveSeed(seed, feature));
        Matrix shuffled = cells;
        double sum = 0;
        for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
            const std::vector<Index> order = random.permutation(cells.rows());
            for (Index row = 0; row < cells.rows(); ++row)
                shuffled(row, feature) = cells(order[row], feature);
            sum += intactMerit -
                   merit(metric, scoreOf(metric, {{}, intact.truth, model.probabilities(shuffled, stop)}, model));
        }
        importances[feature] = {feature, sum / shuffles};
        if (progress)
            progress(double(++finished) / cells.columns());
    });
    std::ranges::stable_sort(importances, std::greater(), &Importance::loss);
    return importances;
}

Dependence dependenceOn(Index feature, const RunPlan& plan, const Model& model, const StopToken& stop)
{
    const Matrix cells = takeRows(plan.dataset->cells, sampleOf(plan.trainingRows, 500, plan.settings.seed));
    Dependence dependence{valuesToTry(feature, plan)};
    dependence.probabilities = Matrix(Index(dependence.values.size()), model.form->outputColumns(), 0);
    parallelFor(dependence.probabilities.rows(), [&](Index step) {
        Matrix altered = cells;
        for (Index row = 0; row < cells.rows(); ++row)
            altered(row, feature) = dependence.values[step];
        const Matrix probabilities = model.probabilities(altered, stop);
        for (Index row = 0; row < cells.rows(); ++row) {
            for (Label label = 0; label < probabilities.columns(); ++label)
                dependence.probabilities(step, label) += probabilities(row, label) / float(cells.rows());
        }
    });
    return dependence;
}

} // namespace cambium
