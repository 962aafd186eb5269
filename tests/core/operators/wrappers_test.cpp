// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/structure.h"
#include "core/operators/registry.h"
#include "core/operators/wrappers/subset_judge.h"
#include "core/pipeline/pipeline.h"

#include <gmock/gmock.h>

namespace cambium {
namespace {

/// The class is the largest of the first three columns, which have very different scales. Five more are noise.
class WrapperSelectors : public testing::Test
{
protected:
    Matrix makeRows()
    {
        Random random(1);
        Matrix rows(600, 8);
        for (Index row = 0; row < rows.rows(); ++row) {
            std::ranges::generate(rows.row(row), [&] { return float(random.normal()); });
            targets.labels.push_back(largestAt(rows.row(row).first(3)));
            rows(row, 1) = rows(row, 1) * 1000 + 5000;
        }
        return rows;
    }

    Targets targets{.classCount = 3};
    Features features{makeRows()};
    Training training{features, targets, 1, {}};
};

TEST_F(WrapperSelectors, ACostDependsOnlyOnItsMask)
{
    const ColumnMask signal{true, true, true, false, false, false, false, false};
    ColumnMask noise = signal;
    noise.flip();
    const SubsetJudge judge(training);
    const std::vector<double> costs = judge.costsOf(std::vector{signal, noise, ColumnMask(8)}, {});
    EXPECT_THAT(costs, testing::ElementsAre(testing::Lt(0.05), testing::DoubleNear(2.0 / 3, 0.12), testing::Gt(1)));
    EXPECT_EQ(judge.costsOf(std::array{noise}, {}).front(), costs[1]);
    EXPECT_EQ(SubsetJudge(training).costsOf(std::array{noise}, {}).front(), costs[1]);
}

TEST_F(WrapperSelectors, KeepTheColumnsThatMatter)
{
    for (const char* name : {"SelectDE", "SelectJDE", "SelectPSO", "SelectGWO", "SelectBat"}) {
        const Pipeline step(*findOperator(name), {});
        const FormPtr form = step.op->fit(step.arguments(), training).form;
        EXPECT_THAT(dynamic_cast<const SelectColumns&>(*form).columns(), testing::IsSupersetOf({0, 1, 2})) << name;
    }
}

} // namespace
} // namespace cambium
