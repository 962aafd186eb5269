// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/space.h"

#include <algorithm>
#include <cmath>

namespace cambium {
namespace {

/// Three digits keep the notation readable, and let nearly equal candidates be scored once.
double toThreeDigits(double value)
{
    if (std::abs(value) < 1e-15)
        return value;
    const double decimals = 2 - std::floor(std::log10(std::abs(value)));
    const double scale = std::pow(10, std::abs(decimals));
    return decimals > 0 ? std::round(value * scale) / scale : std::round(value / scale) * scale;
}

Value valueAt(const Dimension& dimension, const Parameter& parameter, double gene)
{
    if (!dimension.grid.empty())
        return dimension.grid[choiceAt(gene, dimension.grid.size())];
    // The top whole number needs a stretch of genes like any other.
    const bool whole = parameter.type == Parameter::Type::Integer;
    const double end = dimension.highest + (whole ? 1 : 0);
    const double value = dimension.logarithmic ? dimension.lowest * std::pow(end / dimension.lowest, gene)
                                               : std::lerp(dimension.lowest, end, gene);
    if (whole)
        return int(std::min(std::floor(value), dimension.highest));
    if (gene <= 0 || gene >= 1)
        return gene <= 0 ? dimension.lowest : dimension.highest;
    return std::clamp(toThreeDigits(value), dimension.lowest, dimension.highest);
}

/// About the gene that gives a number of a range; nothing for a word, or for a grid.
std::optional<double> geneOf(const Dimension& dimension, const Value& value)
{
    const auto* whole = std::get_if<int>(&value);
    if (!dimension.grid.empty() || dimension.lowest >= dimension.highest ||
        (!whole && !std::holds_alternative<double>(value)))
        return std::nullopt;
    const double number = std::clamp(whole ? *whole : std::get<double>(value), dimension.lowest, dimension.highest);
    const double middle = number + (whole ? 0.5 : 0);
    const double end = dimension.highest + (whole ? 1 : 0);
    return dimension.logarithmic ? std::log(middle / dimension.lowest) / std::log(end / dimension.lowest)
                                 : (middle - dimension.lowest) / (end - dimension.lowest);
}

/// Changes the last value that can settle the conflict, if one can.
void settleConflict(Pipeline& step, const std::vector<Dimension>& dimensions)
{
    for (auto dimension = dimensions.rbegin(); dimension != dimensions.rend(); ++dimension) {
        Value& value = step.values[dimension->parameter];
        const Value chosen = value;
        for (const Value& other : dimension->grid) {
            value = other;
            if (!step.conflict())
                return;
        }
        value = chosen;
    }
}

} // namespace

std::size_t choiceAt(double gene, std::size_t count)
{
    return std::min(std::size_t(gene * double(count)), count - 1);
}

Pipeline OperatorRange::decode(std::span<const double> genes, Pipeline input) const
{
    Pipeline step(*op, {});
    step.inputs.push_back(std::move(input));
    for (std::size_t at = 0; at < dimensions.size(); ++at) {
        const int parameter = dimensions[at].parameter;
        step.values[parameter] = valueAt(dimensions[at], op->parameters[parameter], genes[at]);
    }
    if (step.conflict())
        settleConflict(step, dimensions);
    return step;
}

Pipeline OperatorRange::draw(Random& random, Pipeline input) const
{
    std::vector<double> genes(dimensions.size());
    std::ranges::generate(genes, [&] { return random.uniform(); });
    return decode(genes, std::move(input));
}

void OperatorRange::redraw(Pipeline& step, const Dimension& dimension, Random& random) const
{
    step.values[dimension.parameter] = valueAt(dimension, op->parameters[dimension.parameter], random.uniform());
}

void OperatorRange::nudge(Pipeline& step, const Dimension& dimension, Random& random) const
{
    constexpr double stride = 0.2;
    Value& value = step.values[dimension.parameter];
    if (const std::optional<double> gene = geneOf(dimension, value))
        value = valueAt(dimension, op->parameters[dimension.parameter],
                        std::clamp(*gene + stride * random.normal(), 0.0, 1.0));
    else
        redraw(step, dimension, random);
}

const OperatorRange* SearchSpace::find(const Operator& op) const
{
    const auto found = std::ranges::find(operators, &op, &OperatorRange::op);
    return found == operators.end() ? nullptr : &*found;
}

std::vector<const OperatorRange*> SearchSpace::ofKind(OperatorKind kind) const
{
    std::vector<const OperatorRange*> found;
    for (const OperatorRange& range : operators) {
        if (range.op->kind == kind)
            found.push_back(&range);
    }
    return found;
}

} // namespace cambium
