// SPDX-License-Identifier: GPL-3.0-only
#include "tests/support/synthetic.h"

#include <cmath>

namespace cambium {

Dataset makeBlobs(Index rows, Index columns, Index classes, Seed seed)
{
    Random random(seed);
    Dataset dataset{.name = "blobs", .cells = Matrix(rows, columns)};
    dataset.schema.target = "class";
    dataset.targets.classCount = classes;
    for (Index column = 0; column < columns; ++column)
        dataset.schema.features.push_back({.name = QString("x%1").arg(column)});
    for (Label label = 0; label < classes; ++label)
        dataset.schema.classes.append(QString(QChar('a' + label)));
    for (Index row = 0; row < rows; ++row) {
        const Label label = row % classes;
        dataset.targets.labels.push_back(label);
        for (Index column = 0; column < columns; ++column) {
            const double centre = 2 * column < columns ? 2.0 * ((label + column) % classes) : 0.0;
            dataset.cells(row, column) = float(std::abs(3 + centre + random.normal()));
        }
    }
    return dataset;
}

Dataset makeMixedTable(Index rows, Index classes, Seed seed)
{
    Dataset dataset = makeBlobs(rows, 4, classes, seed);
    dataset.schema.features.push_back({"colour", ColumnType::Categorical, {"blue", "green", "red"}});
    dataset.schema.features.push_back({"owner", ColumnType::Categorical, {"no", "yes"}});
    Random random(deriveSeed(seed, "categories"));
    Matrix categories(rows, 2);
    for (Index row = 0; row < rows; ++row) {
        categories(row, 0) = float(random.chance(0.6) ? dataset.targets.labels[row] % 3 : random.below(3));
        categories(row, 1) = float(random.below(2));
    }
    dataset.cells = joinColumns(std::vector<MatrixView>{dataset.cells, categories});
    for (float& cell : dataset.cells.values()) {
        if (random.chance(0.05))
            cell = NAN;
    }
    return dataset;
}

} // namespace cambium
