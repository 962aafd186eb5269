// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/structure.h"

#include "core/base/sequence.h"

#include <algorithm>
#include <limits>

namespace cambium {
namespace {

std::size_t bytesOfParts(const std::vector<FormPtr>& parts)
{
    std::size_t bytes = 0;
    for (const FormPtr& part : parts)
        bytes += part->bytes();
    return bytes;
}

} // namespace

SelectColumns::SelectColumns(Index inputColumns, std::vector<Index> columns)
    : m_inputColumns(inputColumns), m_columns(std::move(columns))
{
    requireWellFormed(inputColumns > 0 &&
                      std::ranges::all_of(m_columns, [&](Index at) { return at >= 0 && at < inputColumns; }));
}

FormPtr SelectColumns::load(const FormRecord& record)
{
    return std::make_shared<SelectColumns>(record.integer("inputs"), record.integers("columns"));
}

Matrix SelectColumns::apply(MatrixView input, const StopToken& /*stop*/) const
{
    return takeColumns(input, m_columns);
}

FormRecord SelectColumns::record() const
{
    return {.kind = kind, .integerArrays = {{"inputs", {m_inputColumns}}, {"columns", m_columns}}};
}

ArgMax::ArgMax(Index inputColumns) : m_inputColumns(inputColumns)
{
    requireWellFormed(inputColumns > 0);
}

FormPtr ArgMax::load(const FormRecord& record)
{
    return std::make_shared<ArgMax>(record.integer("inputs"));
}

Matrix ArgMax::apply(MatrixView input, const StopToken& /*stop*/) const
{
    Matrix output(input.rows(), 1);
    for (Index row = 0; row < input.rows(); ++row)
        output(row, 0) = float(largestAt(input.row(row)));
    return output;
}

FormRecord ArgMax::record() const
{
    return {.kind = kind, .integerArrays = {{"inputs", {m_inputColumns}}}};
}

Chain::Chain(std::vector<FormPtr> parts) : m_parts(std::move(parts))
{
    requireWellFormed(!m_parts.empty());
    for (std::size_t part = 1; part < m_parts.size(); ++part)
        requireWellFormed(m_parts[part - 1]->outputColumns() == m_parts[part]->inputColumns());
}

FormPtr Chain::load(const FormRecord& record)
{
    return std::make_shared<Chain>(record.parts);
}

Matrix Chain::apply(MatrixView input, const StopToken& stop) const
{
    Matrix output = m_parts.front()->apply(input, stop);
    for (std::size_t part = 1; part < m_parts.size(); ++part) {
        throwIfStopped(stop);
        output = m_parts[part]->apply(output, stop);
    }
    return output;
}

std::size_t Chain::bytes() const
{
    return bytesOfParts(m_parts);
}

Concatenate::Concatenate(std::vector<FormPtr> parts) : m_parts(std::move(parts))
{
    requireWellFormed(!m_parts.empty());
    for (const FormPtr& part : m_parts) {
        requireWellFormed(part->inputColumns() == m_parts.front()->inputColumns() &&
                          part->outputColumns() <= std::numeric_limits<Index>::max() - m_outputColumns);
        m_outputColumns += part->outputColumns();
    }
}

FormPtr Concatenate::load(const FormRecord& record)
{
    return std::make_shared<Concatenate>(record.parts);
}

Matrix Concatenate::apply(MatrixView input, const StopToken& stop) const
{
    std::vector<Matrix> outputs;
    outputs.reserve(m_parts.size());
    for (const FormPtr& part : m_parts)
        outputs.push_back(part->apply(input, stop));
    return joinColumns(std::vector<MatrixView>(outputs.begin(), outputs.end()));
}

std::size_t Concatenate::bytes() const
{
    return bytesOfParts(m_parts);
}

FormPtr identity(Index columns)
{
    return std::make_shared<SelectColumns>(columns, sequenceOf(columns));
}

FormPtr chain(std::vector<FormPtr> parts)
{
    return parts.size() == 1 ? parts.front() : std::make_shared<Chain>(std::move(parts));
}

FormPtr concatenate(std::vector<FormPtr> parts)
{
    return parts.size() == 1 ? parts.front() : std::make_shared<Concatenate>(std::move(parts));
}

} // namespace cambium
