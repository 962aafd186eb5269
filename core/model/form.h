// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/matrix.h"
#include "core/base/stop.h"

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cambium {

class Form;
using FormPtr = std::shared_ptr<const Form>;

/// A form as the model file holds it: its kind, named arrays, and the forms inside it.
struct FormRecord
{
    std::string kind;
    std::map<std::string, std::vector<float>, std::less<>> realArrays;
    std::map<std::string, std::vector<Index>, std::less<>> integerArrays;
    std::vector<FormPtr> parts;

    // Each throws MalformedForm if the entry is missing or has another shape.
    const std::vector<float>& reals(std::string_view name) const;
    const std::vector<Index>& integers(std::string_view name) const;
    float real(std::string_view name) const;
    Index integer(std::string_view name) const;
    Matrix matrix(std::string_view name) const;

    void setMatrix(const std::string& name, MatrixView matrix);
};

/// A form's numbers contradict each other, which only a damaged file can cause.
class MalformedForm : public std::exception
{
public:
    const char* what() const noexcept override { return "malformed form"; }
};

/// Forms check their numbers with this when they are built, so that `apply` is safe on whatever a file held.
inline void requireWellFormed(bool condition)
{
    if (!condition)
        throw MalformedForm();
}

/// An immutable function from rows to rows: the result of fitting, and the only thing that predicts.
/// Each kind also has `static FormPtr load(const FormRecord&)`, listed in form_loaders.cpp.
class Form
{
public:
    virtual ~Form() = default;

    virtual Index inputColumns() const = 0;
    virtual Index outputColumns() const = 0;
    /// A row's output is the same, to the bit, whichever rows come with it.
    virtual Matrix apply(MatrixView input, const StopToken& stop) const = 0;
    virtual FormRecord record() const = 0;
    /// Roughly the memory that it holds, for the cache's budget.
    virtual std::size_t bytes() const = 0;
};

/// Builds the form that wrote `record`. Throws MalformedForm.
FormPtr loadForm(const FormRecord& record);

} // namespace cambium
