// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/random.h"
#include "core/pipeline/pipeline.h"

#include <nlohmann/json_fwd.hpp>

namespace cambium {

/// Which of `count` items a gene in [0, 1] stands for.
std::size_t choiceAt(double gene, std::size_t count);

/// The values that a search may give one parameter: those of the grid or, if that is empty, any from lowest to highest.
struct Dimension
{
    /// The position among the operator's parameters.
    int parameter = 0;
    std::vector<Value> grid;
    double lowest = 0;
    double highest = 0;
    bool logarithmic = false;

    bool operator==(const Dimension&) const = default;
};

/// An operator as one search may use it. Parameters with no dimension keep their defaults.
struct OperatorRange
{
    const Operator* op = nullptr;
    std::vector<Dimension> dimensions;

    /// The step that one gene in [0, 1] for each dimension stands for. Both ends of every range can be reached.
    Pipeline decode(std::span<const double> genes, Pipeline input) const;
    /// The step with uniformly drawn values that do not conflict.
    Pipeline draw(Random& random, Pipeline input) const;
    /// Draws one of the step's values again, which may leave them in conflict.
    void redraw(Pipeline& step, const Dimension& dimension, Random& random) const;
    /// The same with a value near the present one, if the dimension has such.
    void nudge(Pipeline& step, const Dimension& dimension, Random& random) const;

    bool operator==(const OperatorRange&) const = default;
};

struct SearchSpace
{
    std::vector<OperatorRange> operators;

    /// Null if the operator is not in the space.
    const OperatorRange* find(const Operator& op) const;
    std::vector<const OperatorRange*> ofKind(OperatorKind kind) const;

    bool operator==(const SearchSpace&) const = default;
};

/// The whole space as a search-space file holds it.
nlohmann::json toJson(const SearchSpace& space);
/// `preset` as changed by a search-space file; docs/search.md has the format. Throws Error.
SearchSpace spaceFromJson(const nlohmann::json& json, const SearchSpace& preset);
SearchSpace spaceFromText(std::string_view text, const SearchSpace& preset);
SearchSpace readSpaceFile(const QString& path, const SearchSpace& preset);
void saveSpaceFile(const SearchSpace& space, const QString& path);

} // namespace cambium
