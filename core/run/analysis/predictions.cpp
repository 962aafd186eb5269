// SPDX-License-Identifier: GPL-3.0-only
#include "core/run/analysis/predictions.h"

#include "core/base/parallel.h"
#include "core/base/quantile.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace cambium {
namespace {

/// The positions that a bootstrap draws together: a group's rows, or each row alone.
std::vector<std::vector<Index>> resamplingUnits(const std::vector<Index>& groups, Index rows)
{
    // A separate test table counts as one group, which could not vary.
    const bool byGroup = std::ranges::adjacent_find(groups, std::not_equal_to()) != groups.end();
    std::map<Index, std::vector<Index>> byKey;
    for (Index at = 0; at < rows; ++at)
        byKey[byGroup ? groups[at] : at].push_back(at);
    std::vector<std::vector<Index>> units;
    units.reserve(byKey.size());
    for (auto& [key, positions] : byKey)
        units.push_back(std::move(positions));
    return units;
}

} // namespace

HeldOutRows predictRows(const RunPlan& plan, const Model& model, std::span<const Index> rows, const StopToken& stop)
{
    return {{rows.begin(), rows.end()},
            plan.dataset->targets.take(rows).labels,
            model.probabilities(takeRows(plan.dataset->cells, rows), stop)};
}

std::vector<HeldOutRows> predictFolds(const RunPlan& plan, const Pipeline& pipeline, int folds, const StopToken& stop)
{
    // A split that the search never saw, so that its luck on those does not come along.
    const FitnessPolicy policy{
        .mode = FitnessMode::Static, .folds = folds, .seed = deriveSeed(plan.settings.seed, "analysis")};
    const std::vector<Fold> split = policy.foldsFor(0, plan.dataset->targets, plan.searchRows);
    std::vector<HeldOutRows> parts(split.size());
    parallelFor(Index(split.size()), [&](Index fold) {
        parts[fold] =
            predictRows(plan, fitModel(plan, pipeline, split[fold].training, stop), split[fold].validation, stop);
    });
    return parts;
}

HeldOutRows pooled(std::span<const HeldOutRows> parts)
{
    HeldOutRows all;
    std::vector<float> probabilities;
    for (const HeldOutRows& part : parts) {
        all.rows.insert(all.rows.end(), part.rows.begin(), part.rows.end());
        all.truth.insert(all.truth.end(), part.truth.begin(), part.truth.end());
        probabilities.insert(probabilities.end(), part.probabilities.values().begin(),
                             part.probabilities.values().end());
    }
    const Index classes = parts.empty() ? 0 : parts.front().probabilities.columns();
    all.probabilities = Matrix(MatrixView(probabilities.data(), Index(all.rows.size()), classes));
    return all;
}

double scoreOf(Metric metric, const HeldOutRows& predictions, const Model& model)
{
    return score(metric, predictions.truth, predictions.probabilities, model.schema.classOfInterest,
                 model.decideAll(predictions.probabilities));
}

Interval bootstrapInterval(const RunPlan& plan, const HeldOutRows& predictions, const Model& model,
                           const StopToken& stop)
{
    const auto units =
        resamplingUnits(plan.dataset->targets.take(predictions.rows).groups, Index(predictions.rows.size()));
    const Targets truth{predictions.truth};
    // With many rows the interval is narrow, and fewer resamples place it as well.
    std::vector<double> scores(predictions.rows.size() > 5000 ? 300 : 1000);
    parallelFor(Index(scores.size()), [&](Index resample) {
        throwIfStopped(stop);
        Random random(deriveSeed(deriveSeed(plan.settings.seed, "bootstrap"), resample));
        std::vector<Index> drawn;
        for (std::size_t count = 0; count < units.size(); ++count) {
            const std::vector<Index>& unit = random.pick(units);
            drawn.insert(drawn.end(), unit.begin(), unit.end());
        }
        scores[resample] = scoreOf(plan.settings.metric,
                                   {{}, truth.take(drawn).labels, takeRows(predictions.probabilities, drawn)}, model);
    });
    std::erase_if(scores, [](double each) { return std::isnan(each); });
    if (scores.empty())
        return {NAN, NAN};
    std::ranges::sort(scores);
    return {quantileOfSorted<double>(scores, 0.025), quantileOfSorted<double>(scores, 0.975)};
}

std::vector<CalibrationPoint> calibrationOf(const HeldOutRows& predictions, Label label)
{
    constexpr int bins = 10;
    std::vector<CalibrationPoint> points(bins);
    for (Index row = 0; row < predictions.probabilities.rows(); ++row) {
        const float probability = predictions.probabilities(row, label);
        CalibrationPoint& point = points[int(std::clamp(probability * bins, 0.0F, bins - 1.0F))];
        point.predicted += probability;
        point.observed += predictions.truth[row] == label ? 1 : 0;
        ++point.rows;
    }
    std::erase_if(points, [](const CalibrationPoint& point) { return point.rows == 0; });
    for (CalibrationPoint& point : points) {
        point.predicted /= point.rows;
        point.observed /= point.rows;
    }
    return points;
}

} // namespace cambium
