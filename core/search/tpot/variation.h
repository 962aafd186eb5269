// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/search/search.h"
#include "core/search/space.h"

namespace cambium {

/// The operators that each step of a fixed chain may be, from the root down. Empty if pipelines take any shape.
using Template = std::vector<std::vector<const OperatorRange*>>;

/// Reads a chain such as `Selector-Transformer-Classifier`, whose steps are kinds or operator names. Throws Error.
Template parseTemplate(std::string_view text, const SearchSpace& space);

/// TPOT's ways to make a typed tree (Olson and Moore, 2016). Every parameter counts as a leaf of its own type.
/// A result may equal its parent or be unviable, so callers check and try again.
class Breeder
{
public:
    /// The space needs a classifier, and must outlive this.
    Breeder(const SearchSpace& space, Template chain);

    /// A random pipeline with at most `height` steps on any path.
    Proposal draw(Random& random, int height) const;

    /// TPOT's kinds of mutation that apply to this pipeline.
    std::vector<Variation> mutationsFor(const Pipeline& parent) const;
    Proposal mutate(Random& random, Pipeline pipeline, Variation kind) const;
    /// The first pipeline, with one subtree or value taken from the second.
    Proposal cross(Random& random, Pipeline pipeline, const Pipeline& donor) const;

    static bool shareAnOperator(const Pipeline& one, const Pipeline& other);
    /// False if values conflict, the tree is too large, or it squares or merely copies its columns twice.
    static bool isViable(const Pipeline& pipeline);

private:
    /// A place where a tree can change: a node, or one of its parameters.
    struct Locus
    {
        int node = 0;
        const OperatorRange* range = nullptr;
        const Dimension* dimension = nullptr;
    };

    std::vector<Locus> parameterLoci(const Pipeline& pipeline) const;
    Pipeline grow(Random& random, int height) const;
    Pipeline stepAbove(Random& random, Pipeline input) const;
    int replace(Random& random, Pipeline& pipeline) const;
    int nudge(Random& random, Pipeline& pipeline) const;

    const SearchSpace& m_space;
    Template m_template;
    std::vector<const OperatorRange*> m_classifiers;
};

} // namespace cambium
