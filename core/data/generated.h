// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Made-up tables for teaching: two numeric columns and two classes of equal size, so that a model can be drawn.

#include "core/base/random.h"
#include "core/data/dataset.h"

namespace cambium {

enum class Pattern {
    /// Two interlocking half circles.
    Moons,
    /// One ring inside another.
    Circles,
    /// The class has nothing to do with the columns, so any score above chance is luck.
    PureNoise
};

struct Recipe
{
    Pattern pattern = Pattern::Moons;
    /// The deviation of the normal noise on each column. The shapes have a radius of 1.
    double noise = 0.25;
    Index rows = 400;
    Seed seed = 1;
};

Dataset generateTable(const Recipe& recipe);

/// The same table as a CSV file.
QByteArray generateCsv(const Recipe& recipe);

} // namespace cambium
