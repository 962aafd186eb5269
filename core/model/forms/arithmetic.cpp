// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/arithmetic.h"

#include "core/base/kernels/products.h"
#include "core/base/row_blocks.h"

#include <cmath>

namespace cambium {
namespace {

double sizeOfRow(std::span<const float> row, NormaliseRows::Norm norm)
{
    double size = 0;
    for (const double value : row) {
        if (norm == NormaliseRows::Norm::Max)
            size = std::max(size, std::abs(value));
        else
            size += norm == NormaliseRows::Norm::L1 ? std::abs(value) : value * value;
    }
    return norm == NormaliseRows::Norm::L2 ? std::sqrt(size) : size;
}

} // namespace

Affine::Affine(Matrix weights, std::vector<float> bias) : m_weights(std::move(weights)), m_bias(std::move(bias))
{
    requireWellFormed(m_weights.size() > 0 && std::ssize(m_bias) == m_weights.columns());
}

FormPtr Affine::load(const FormRecord& record)
{
    return std::make_shared<Affine>(record.matrix("weights"), record.reals("bias"));
}

Matrix Affine::apply(MatrixView input, const StopToken& stop) const
{
    Matrix output(input.rows(), outputColumns());
    forEachRowBlock(input.rows(), double(m_weights.size()), stop, [&](Index first, Index rows) {
        multiply(input.slice(first, rows), m_weights, rowsOf(output, first, rows), m_bias);
    });
    return output;
}

FormRecord Affine::record() const
{
    FormRecord record{.kind = kind, .realArrays = {{"bias", m_bias}}};
    record.setMatrix("weights", m_weights);
    return record;
}

Rescale::Rescale(std::vector<float> offsets, std::vector<float> divisors)
    : m_offsets(std::move(offsets)), m_divisors(std::move(divisors))
{
    requireWellFormed(!m_offsets.empty() && m_offsets.size() == m_divisors.size() &&
                      std::ranges::count(m_divisors, 0.0F) == 0);
}

FormPtr Rescale::load(const FormRecord& record)
{
    return rescale(record.reals("offsets"), record.reals("divisors"));
}

Matrix Rescale::apply(MatrixView input, const StopToken& /*stop*/) const
{
    Matrix output(input.rows(), input.columns());
    for (Index row = 0; row < input.rows(); ++row) {
        for (Index column = 0; column < input.columns(); ++column)
            output(row, column) = (input(row, column) - m_offsets[column]) / m_divisors[column];
    }
    return output;
}

FormRecord Rescale::record() const
{
    return {.kind = kind, .realArrays = {{"offsets", m_offsets}, {"divisors", m_divisors}}};
}

Elementwise::Elementwise(Index columns, Function function) : m_columns(columns), m_function(function)
{
    requireWellFormed(columns > 0 && function >= Function::Relu && function <= Function::Softplus);
}

FormPtr Elementwise::load(const FormRecord& record)
{
    return elementwise(record.integer("inputs"), Function(record.integer("function")));
}

Matrix Elementwise::apply(MatrixView input, const StopToken& /*stop*/) const
{
    Matrix output(input);
    applyFunction(m_function, output.values());
    return output;
}

FormRecord Elementwise::record() const
{
    return {.kind = kind, .integerArrays = {{"inputs", {m_columns}}, {"function", {Index(m_function)}}}};
}

NormaliseRows::NormaliseRows(Index columns, Norm norm) : m_columns(columns), m_norm(norm)
{
    requireWellFormed(columns > 0 && norm >= Norm::L1 && norm <= Norm::Softmax);
}

FormPtr NormaliseRows::load(const FormRecord& record)
{
    return normaliseRows(record.integer("inputs"), Norm(record.integer("norm")));
}

Matrix NormaliseRows::apply(MatrixView input, const StopToken& /*stop*/) const
{
    Matrix output(input);
    if (m_norm == Norm::Softmax) {
        softmaxRows(output.values(), m_columns);
        return output;
    }
    for (Index row = 0; row < output.rows(); ++row) {
        if (const double size = sizeOfRow(input.row(row), m_norm); size > 0) {
            for (float& value : output.row(row))
                value = float(value / size);
        }
    }
    return output;
}

FormRecord NormaliseRows::record() const
{
    return {.kind = kind, .integerArrays = {{"inputs", {m_columns}}, {"norm", {Index(m_norm)}}}};
}

PairProducts::PairProducts(Index inputColumns) : m_inputColumns(inputColumns)
{
    requireWellFormed(inputColumns > 0 && inputColumns <= mostInputColumns);
}

FormPtr PairProducts::load(const FormRecord& record)
{
    return std::make_shared<PairProducts>(record.integer("inputs"));
}

Matrix PairProducts::apply(MatrixView input, const StopToken& stop) const
{
    Matrix output(input.rows(), outputColumns());
    float* next = output.data();
    for (Index row = 0; row < input.rows(); ++row) {
        throwIfStopped(stop);
        const std::span<const float> values = input.row(row);
        for (auto first = values.begin(); first != values.end(); ++first)
            next = std::transform(first, values.end(), next, [factor = *first](float value) { return factor * value; });
    }
    return output;
}

FormRecord PairProducts::record() const
{
    return {.kind = kind, .integerArrays = {{"inputs", {m_inputColumns}}}};
}

FormPtr affine(Matrix weights, std::vector<float> bias)
{
    if (bias.empty())
        bias.resize(weights.columns());
    return std::make_shared<Affine>(std::move(weights), std::move(bias));
}

FormPtr rescale(std::vector<float> offsets, std::vector<float> divisors)
{
    return std::make_shared<Rescale>(std::move(offsets), std::move(divisors));
}

FormPtr subtract(std::vector<float> offsets)
{
    std::vector<float> ones(offsets.size(), 1);
    return rescale(std::move(offsets), std::move(ones));
}

FormPtr elementwise(Index columns, Function function)
{
    return std::make_shared<Elementwise>(columns, function);
}

FormPtr normaliseRows(Index columns, NormaliseRows::Norm norm)
{
    return std::make_shared<NormaliseRows>(columns, norm);
}

FormPtr softmax(Index columns)
{
    return normaliseRows(columns, NormaliseRows::Norm::Softmax);
}

} // namespace cambium
