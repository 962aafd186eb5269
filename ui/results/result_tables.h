// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The tables of one pipeline's results, which the page and the report both show.

#include "core/run/analysis/assessment.h"

#include <QColor>

namespace cambium {

/// The rows of one class that were given one answer.
struct Confusion
{
    Label actual = 0;
    Label predicted = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang 14 sees the generated comparison with 0.
    auto operator<=>(const Confusion&) const = default;
};

/// Plain text, with the first column naming each row.
struct ResultTable
{
    struct Cell
    {
        QString text;
        /// Invalid for none.
        QColor tint;
        /// The rows that it counts, if it counts any.
        std::optional<Confusion> confusion;
    };

    QString title;
    QStringList headers;
    std::vector<std::vector<Cell>> rows;
};

/// The confusion matrix or, above 20 classes, a list of the commonest confusions.
ResultTable confusionTable(const Assessment& assessment);
ResultTable classScoreTable(const Assessment& assessment);

/// A dataset's cell as its user would write it; empty for a gap.
QString cellText(const Feature& feature, float cell);

} // namespace cambium
