// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// The forms that arrange columns and other forms, and compute nothing else.

#include "core/model/form.h"

namespace cambium {

/// Copies the chosen columns, in the order given.
class SelectColumns final : public Form
{
public:
    static constexpr const char* kind = "select";
    static FormPtr load(const FormRecord& record);

    SelectColumns(Index inputColumns, std::vector<Index> columns);

    const std::vector<Index>& columns() const { return m_columns; }

    Index inputColumns() const override { return m_inputColumns; }
    Index outputColumns() const override { return Index(m_columns.size()); }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return m_columns.size() * sizeof(Index); }

private:
    Index m_inputColumns;
    std::vector<Index> m_columns;
};

/// One column: the position of each row's largest value, the first of equals.
class ArgMax final : public Form
{
public:
    static constexpr const char* kind = "argmax";
    static FormPtr load(const FormRecord& record);

    explicit ArgMax(Index inputColumns);

    Index inputColumns() const override { return m_inputColumns; }
    Index outputColumns() const override { return 1; }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override;
    std::size_t bytes() const override { return sizeof(*this); }

private:
    Index m_inputColumns;
};

/// Feeds each part the output of the one before.
class Chain final : public Form
{
public:
    static constexpr const char* kind = "chain";
    static FormPtr load(const FormRecord& record);

    explicit Chain(std::vector<FormPtr> parts);

    const std::vector<FormPtr>& parts() const { return m_parts; }

    Index inputColumns() const override { return m_parts.front()->inputColumns(); }
    Index outputColumns() const override { return m_parts.back()->outputColumns(); }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override { return {.kind = kind, .parts = m_parts}; }
    std::size_t bytes() const override;

private:
    std::vector<FormPtr> m_parts;
};

/// Feeds every part the same input, and puts their outputs side by side.
class Concatenate final : public Form
{
public:
    static constexpr const char* kind = "concatenate";
    static FormPtr load(const FormRecord& record);

    explicit Concatenate(std::vector<FormPtr> parts);

    const std::vector<FormPtr>& parts() const { return m_parts; }

    Index inputColumns() const override { return m_parts.front()->inputColumns(); }
    Index outputColumns() const override { return m_outputColumns; }
    Matrix apply(MatrixView input, const StopToken& stop) const override;
    FormRecord record() const override { return {.kind = kind, .parts = m_parts}; }
    std::size_t bytes() const override;

private:
    std::vector<FormPtr> m_parts;
    Index m_outputColumns = 0;
};

FormPtr identity(Index columns);
FormPtr chain(std::vector<FormPtr> parts);
FormPtr concatenate(std::vector<FormPtr> parts);

} // namespace cambium
