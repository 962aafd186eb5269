// SPDX-License-Identifier: GPL-3.0-only
#include "core/data/generated.h"

#include "core/data/csv_writer.h"

#include <array>
#include <cmath>
#include <numbers>

namespace cambium {
namespace {

std::array<double, 2> cleanPoint(Pattern pattern, Label label, Random& random)
{
    if (pattern == Pattern::PureNoise)
        return {random.uniform(-1, 1), random.uniform(-1, 1)};
    const double angle = random.uniform(0, std::numbers::pi);
    if (pattern == Pattern::Circles) {
        const double radius = label == 0 ? 1 : 0.4;
        return {radius * std::cos(2 * angle), radius * std::sin(2 * angle)};
    }
    if (label == 0)
        return {std::cos(angle), std::sin(angle)};
    return {1 - std::cos(angle), 0.5 - std::sin(angle)};
}

} // namespace

Dataset generateTable(const Recipe& recipe)
{
    static constexpr std::array names = {"moons.csv", "circles.csv", "pure-noise.csv"};
    Dataset dataset{.name = names[std::size_t(recipe.pattern)],
                    .schema = {.features = {{"x"}, {"y"}}, .target = "class", .classes = {"A", "B"}},
                    .cells = Matrix(recipe.rows, 2),
                    .targets = {.classCount = 2}};
    Random random(recipe.seed);
    for (Index row = 0; row < recipe.rows; ++row) {
        const auto label = Label(row % 2);
        dataset.targets.labels.push_back(label);
        const auto point = cleanPoint(recipe.pattern, label, random);
        for (Index column = 0; column < 2; ++column) {
            const auto value = float(point[column] + recipe.noise * random.normal());
            dataset.cells.row(row)[column] = value;
            Feature& feature = dataset.schema.features[column];
            feature.lowest = row == 0 ? value : std::min(feature.lowest, value);
            feature.highest = row == 0 ? value : std::max(feature.highest, value);
        }
    }
    return dataset;
}

QByteArray generateCsv(const Recipe& recipe)
{
    const Dataset dataset = generateTable(recipe);
    CsvWriter csv;
    for (const Feature& feature : dataset.schema.features)
        csv.addText(feature.name);
    csv.addText(dataset.schema.target);
    csv.endRow();
    for (Index row = 0; row < recipe.rows; ++row) {
        for (const float value : dataset.cells.row(row))
            csv.addNumber(value);
        csv.addText(dataset.schema.classes[dataset.targets.labels[row]]);
        csv.endRow();
    }
    return csv.take();
}

} // namespace cambium
