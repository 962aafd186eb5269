// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/linear/one_vs_rest.h"

#include "core/base/parallel.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/moments.h"

#include <algorithm>
#include <numeric>

namespace cambium {

std::vector<float> signsFor(const Targets& targets, Label positive)
{
    std::vector<float> signs(targets.labels.size());
    std::ranges::transform(targets.labels, signs.begin(),
                           [=](Label label) { return label == positive ? 1.0F : -1.0F; });
    return signs;
}

FormPtr oneVsRestMargins(const Training& training, const std::function<Plane(Label)>& solve)
{
    const Index classes = training.targets.classCount;
    std::vector<Plane> planes(classes);
    if (classes == 2) {
        planes[0] = planes[1] = solve(1);
        for (std::size_t at = 0; at < planes[0].size(); ++at) {
            planes[0][at] /= -2;
            planes[1][at] /= 2;
        }
    } else {
        parallelFor(classes, [&](Label label) { planes[label] = solve(label); });
    }
    std::vector<float> means = checkedFloats(columnMoments(training).means);
    Matrix weights(training.x().columns(), classes);
    std::vector<float> bias(classes);
    for (Label label = 0; label < classes; ++label) {
        const Plane& plane = planes[label];
        for (Index column = 0; column < weights.rows(); ++column)
            weights(column, label) = checkedFloat(plane[column]);
        bias[label] = checkedFloat(std::inner_product(means.begin(), means.end(), plane.begin(), plane.back()));
    }
    return chain({subtract(std::move(means)), affine(std::move(weights), std::move(bias))});
}

FormPtr sharesOfBelief(const FormPtr& belief)
{
    // Beliefs saturate at 0 and 1. A trace of the margins' softmax keeps the largest margin ahead even then.
    constexpr float trace = 1e-5F;
    const Index classes = belief->inputColumns();
    Matrix blend(2 * classes, classes, 0);
    for (Label label = 0; label < classes; ++label) {
        blend(label, label) = 1;
        blend(classes + label, label) = trace;
    }
    return chain({concatenate({belief, softmax(classes)}), affine(std::move(blend)),
                  normaliseRows(classes, NormaliseRows::Norm::L1)});
}

FormPtr logisticShares(Index classes)
{
    return classes == 2 ? softmax(2) : sharesOfBelief(elementwise(classes, Function::Logistic));
}

Estimate linearEstimate(const Shape& shape, double fitWork, double bytes)
{
    return {.fitWork = fitWork + 3 * shape.rows * shape.columns,
            .applyWorkPerRow = 10 + 8 * shape.classes + shape.columns * (0.6 + 0.03 * shape.classes),
            .bytes = bytes + 32 * shape.rows + 16 * shape.columns * shape.classes};
}

} // namespace cambium
