// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/encode.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace cambium {
namespace {

using Rule = Encode::Rule;

float partOfDate(Rule rule, float days)
{
    using namespace std::chrono;
    // The calendar type covers some thirty thousand years either way.
    const float whole = std::floor(std::clamp(days, -1e7F, 1e7F));
    const sys_days date{std::chrono::days(int(whole))};
    switch (rule) {
    case Rule::Month:
        return float(unsigned(year_month_day(date).month()));
    case Rule::DayOfMonth:
        return float(unsigned(year_month_day(date).day()));
    case Rule::Weekday:
        return float(weekday(date).iso_encoding() - 1);
    default:
        return (days - std::floor(days)) * 24;
    }
}

} // namespace

Encode::Encode(Index inputColumns, std::vector<Output> outputs)
    : m_inputColumns(inputColumns), m_outputs(std::move(outputs))
{
    requireWellFormed(inputColumns > 0 && !m_outputs.empty());
    const Output* previous = nullptr;
    for (const Output& output : m_outputs) {
        requireWellFormed(output.input >= 0 && output.input < inputColumns && output.rule >= Rule::Number &&
                          output.rule <= Rule::Hour && std::isfinite(output.value));
        if (previous) {
            const bool followsLevel = previous->input == output.input && previous->rule == Rule::Level;
            const bool isIndicator = output.rule == Rule::Level || output.rule == Rule::OtherLevel;
            requireWellFormed(previous->input <= output.input &&
                              (!isIndicator || previous->input < output.input || followsLevel));
            requireWellFormed(!followsLevel || output.rule != Rule::Level || previous->value < output.value);
        }
        previous = &output;
    }
}

FormPtr Encode::load(const FormRecord& record)
{
    const std::vector<Index>& columns = record.integers("columns");
    const std::vector<Index>& rules = record.integers("rules");
    const std::vector<float>& values = record.reals("values");
    requireWellFormed(rules.size() == columns.size() && values.size() == columns.size());
    std::vector<Output> outputs;
    for (std::size_t at = 0; at < columns.size(); ++at)
        outputs.push_back({columns[at], Rule(rules[at]), values[at]});
    return std::make_shared<Encode>(record.integer("inputs"), std::move(outputs));
}

Matrix Encode::apply(MatrixView input, const StopToken& stop) const
{
    Matrix result(input.rows(), outputColumns());
    for (Index row = 0; row < input.rows(); ++row) {
        throwIfStopped(stop);
        const float* const cells = input.row(row).data();
        float* written = result.row(row).data();
        Index matchedInput = -1;
        for (const Output& output : m_outputs) {
            const float cell = cells[output.input];
            if (output.rule == Rule::Level) {
                matchedInput = cell == output.value ? output.input : matchedInput;
                *written++ = float(cell == output.value);
            } else if (output.rule == Rule::OtherLevel) {
                *written++ = float(matchedInput != output.input);
            } else {
                const float filled = std::isfinite(cell) ? cell : output.value;
                *written++ = output.rule == Rule::Number ? filled : partOfDate(output.rule, filled);
            }
        }
    }
    return result;
}

FormRecord Encode::record() const
{
    FormRecord record{.kind = kind, .integerArrays = {{"inputs", {m_inputColumns}}}};
    std::vector<Index>& columns = record.integerArrays["columns"];
    std::vector<Index>& rules = record.integerArrays["rules"];
    std::vector<float>& values = record.realArrays["values"];
    for (const Output& output : m_outputs) {
        columns.push_back(output.input);
        rules.push_back(Index(output.rule));
        values.push_back(output.value);
    }
    return record;
}

} // namespace cambium
