// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/model/form.h"

namespace cambium {

/// From a dataset's cells to finite numbers. Each output column applies one rule to one input column.
class Encode final : public Form
{
public:
    /// Model files store the number, so new rules go at the end.
    enum class Rule {
        /// The cell, or `value` for a gap.
        Number,
        /// 1 if the cell is the level at position `value`.
        Level,
        /// 1 if none of this input's Level outputs is: for a gap, a rare level or a new one.
        OtherLevel,
        // Parts of a date, which is days since 1970, or `value` for a gap.
        /// 1 to 12.
        Month,
        /// 1 to 31.
        DayOfMonth,
        /// 0 for Monday to 6 for Sunday.
        Weekday,
        /// 24 times the fraction of the day, not rounded.
        Hour
    };

    struct Output
    {
        Index input = 0;
        Rule rule = Rule::Number;
        float value = 0;
    };

    static constexpr const char* kind = "encode";
    static FormPtr load(const FormRecord& record);

    /// The outputs of one input stand together: its Level outputs by rising position, then any OtherLevel.
    Encode(Index inputColumns, std::vector<Output> outputs);

    const std::vector<Output>& outputs() const { return m_outputs; }

    Index inputColumns() const override { return m_inputColumns; }
    Index outputColumns() const override { return Index(m_outputs.size()); }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return m_outputs.size() * sizeof(Output); }

private:
    Index m_inputColumns;
    std::vector<Output> m_outputs;
};

} // namespace cambium
