// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/form.h"
#include "core/model/forms/tree.h"

namespace cambium {

/// `(base + the sum of the trees' leaves) / divisor`: a forest's probabilities, or a booster's margins.
class TreeEnsemble final : public Form
{
public:
    static constexpr const char* kind = "trees";
    static FormPtr load(const FormRecord& record);

    TreeEnsemble(Index inputColumns, std::vector<Tree> trees, std::vector<float> base, float divisor);

    const std::vector<Tree>& trees() const { return m_trees; }
    const std::vector<float>& base() const { return m_base; }
    float divisor() const { return m_divisor; }

    Index inputColumns() const override { return m_inputColumns; }
    Index outputColumns() const override { return Index(m_base.size()); }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override;

private:
    Index m_inputColumns;
    std::vector<Tree> m_trees;
    std::vector<float> m_base;
    float m_divisor;
};

} // namespace cambium
