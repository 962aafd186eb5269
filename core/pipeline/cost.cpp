// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/cost.h"

#include "core/pipeline/stacking.h"
#include "core/pipeline/vote.h"

#include <algorithm>

namespace cambium {
namespace {

class CostTally
{
public:
    CostTally(const Shape& training, double predictedRows) : m_training(training), m_predictedRows(predictedRows) {}

    /// Adds a node and all below it, and returns the number of columns that leave it.
    double add(const Pipeline& node, bool isRoot)
    {
        if (node.isLeaf())
            return m_training.columns;
        if (isVote(node)) {
            for (const Pipeline& member : node.inputs)
                add(member.inputs.front(), true);
            return m_training.classes;
        }
        Shape input{m_training.rows, 0, m_training.classes};
        for (const Pipeline& source : node.inputs)
            input.columns += add(source, false);

        Estimate estimate =
            node.op->estimate ? node.op->estimate(node.arguments(), input) : Estimate{.outputColumns = input.columns};
        if (node.op->kind == OperatorKind::Classifier)
            estimate.outputColumns = input.classes + (isRoot ? 0 : 1 + input.columns);
        if (!isRoot && stacksOutOfFold(node))
            estimate.fitWork *= stackingFoldCount;

        const double outputRows = m_predictedRows + (isRoot ? 0 : input.rows);
        const double outputCells = outputRows * estimate.outputColumns;
        const double work = estimate.fitWork + outputRows * estimate.applyWorkPerRow + outputCells;
        m_work += work;
        if (work > m_heaviestWork) {
            m_heaviestWork = work;
            m_heaviestStep = node.op;
        }
        m_outputBytes += outputCells * sizeof(float);
        m_scratchBytes = std::max(m_scratchBytes, estimate.bytes);
        return std::max(estimate.outputColumns, 1.0);
    }

    Cost total() const { return {m_work * 1e-9, m_outputBytes + m_scratchBytes, m_heaviestStep}; }

private:
    Shape m_training;
    double m_predictedRows;
    double m_work = 0;
    double m_heaviestWork = -1;
    const Operator* m_heaviestStep = nullptr;
    double m_outputBytes = 0;
    double m_scratchBytes = 0;
};

} // namespace

Cost estimateCost(const Pipeline& pipeline, const Shape& training, double predictedRows)
{
    CostTally tally(training, predictedRows);
    tally.add(pipeline, true);
    return tally.total();
}

} // namespace cambium
