// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/phrase.h"

#include <span>
#include <string_view>

namespace cambium {

enum class Method { Tpot, NiaAml, NiaAml2, Random };

inline bool usesSwarm(Method method)
{
    return method == Method::NiaAml || method == Method::NiaAml2;
}

enum class FitnessMode { Dynamic, Static, Repeated, Fresh };

enum class Preset { Best, Paper, Light };

/// Whether a run ends in a vote of several pipelines, and of which.
enum class Ensembling { Auto, Greedy, Winners, None };

/// One of the values that a setting can take, as the command line names it and as the window explains it.
template <class Enum>
struct Option
{
    Enum value;
    std::string_view name;
    Phrase title;
    Phrase explanation;
};

/// Defined for Method, FitnessMode, Preset, Ensembling and OptimiserKind. In the enumeration's order, so the default
/// comes first.
template <class Enum>
std::span<const Option<Enum>> optionsOf();

template <class Enum>
const Option<Enum>& optionFor(Enum value)
{
    return optionsOf<Enum>()[std::size_t(value)];
}

} // namespace cambium
