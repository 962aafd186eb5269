// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/bayes/bayes.h"

#include "core/model/forms/arithmetic.h"

namespace cambium {

Operator baseline()
{
    return {.name = "Baseline",
            .kind = OperatorKind::Classifier,
            .explanation = Phrase::tr("Ignores the columns, and always answers the commonest class."),
            .estimate =
                [](const Arguments&, const Shape& shape) {
                    return Estimate{.fitWork = shape.rows, .applyWorkPerRow = 0.1 * shape.columns * shape.classes};
                },
            .fit =
                [](const Arguments&, const Training& training) {
                    std::vector<float> shares;
                    for (const Index size : training.targets.classSizes())
                        shares.push_back(float(size) / float(training.targets.rows()));
                    return Fitted{affine(Matrix(training.x().columns(), training.targets.classCount, 0), shares)};
                }};
}

} // namespace cambium
