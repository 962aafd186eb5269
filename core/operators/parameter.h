// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "core/base/phrase.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cambium {

/// A parameter's value: a switch, a whole number, a real number or a word such as `gini`.
using Value = std::variant<bool, int, double, std::string>;

/// The value as the notation spells it. Reals always have a point or an exponent, and read back exactly.
std::string toText(const Value& value);

/// One setting of an operator, under scikit-learn's name and with its default.
struct Parameter
{
    enum class Type { Flag, Integer, Real, Word };

    static Parameter flag(std::string name, bool initial, Phrase explanation);
    static Parameter integer(std::string name, Value initial, int lowest, int highest, Phrase explanation);
    static Parameter real(std::string name, Value initial, double lowest, double highest, Phrase explanation);
    /// The first word is the default.
    static Parameter word(std::string name, std::vector<std::string> words, Phrase explanation);

    /// Lets a number be one of these words too, as in `max_depth=None` or `max_features=sqrt`.
    Parameter orWords(std::vector<std::string> others) &&;

    /// The value that `text` spells, if this parameter accepts it.
    std::optional<Value> parse(std::string_view text) const;

    std::string name;
    Type type = Type::Flag;
    Value defaultValue;
    /// The legal numbers, both ends included. Search spaces choose narrower ranges.
    double lowest = 0;
    double highest = 0;
    std::vector<std::string> words;
    Phrase explanation;
};

/// An operator's values, looked up by parameter name. Asking for a wrong name or type is a bug, and throws.
class Arguments
{
public:
    Arguments(std::span<const Parameter> parameters, std::span<const Value> values)
        : m_parameters(parameters), m_values(values)
    {}

    const Value& operator[](std::string_view name) const;
    bool flag(std::string_view name) const { return std::get<bool>((*this)[name]); }
    int integer(std::string_view name) const { return std::get<int>((*this)[name]); }
    double real(std::string_view name) const { return std::get<double>((*this)[name]); }
    /// Empty if the value is a number.
    std::string_view word(std::string_view name) const;

private:
    std::span<const Parameter> m_parameters;
    std::span<const Value> m_values;
};

} // namespace cambium
