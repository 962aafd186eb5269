// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/form.h"

namespace cambium {
namespace {

template <class Arrays>
const auto& arrayNamed(const Arrays& arrays, std::string_view name)
{
    const auto found = arrays.find(name);
    requireWellFormed(found != arrays.end());
    return found->second;
}

template <class Number>
Number onlyValue(const std::vector<Number>& values)
{
    requireWellFormed(values.size() == 1);
    return values.front();
}

} // namespace

const std::vector<float>& FormRecord::reals(std::string_view name) const
{
    return arrayNamed(realArrays, name);
}

const std::vector<Index>& FormRecord::integers(std::string_view name) const
{
    return arrayNamed(integerArrays, name);
}

float FormRecord::real(std::string_view name) const
{
    return onlyValue(reals(name));
}

Index FormRecord::integer(std::string_view name) const
{
    return onlyValue(integers(name));
}

Matrix FormRecord::matrix(std::string_view name) const
{
    const std::vector<Index>& shape = integers(name);
    const std::vector<float>& values = reals(name);
    requireWellFormed(shape.size() == 2 && shape[0] > 0 && shape[1] > 0);
    const MatrixView view(values.data(), shape[0], shape[1]);
    requireWellFormed(view.size() == values.size());
    return Matrix(view);
}

void FormRecord::setMatrix(const std::string& name, MatrixView matrix)
{
    integerArrays[name] = {matrix.rows(), matrix.columns()};
    realArrays[name].assign(matrix.values().begin(), matrix.values().end());
}

} // namespace cambium
