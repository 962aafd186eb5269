// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/parameter.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace cambium {
namespace {

std::string realText(double value)
{
    std::array<char, 32> digits{};
    const bool readsWellPlain = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e9);
    const auto format = readsWellPlain ? std::chars_format::fixed : std::chars_format::scientific;
    std::string text(digits.data(), std::to_chars(digits.begin(), digits.end(), value, format).ptr);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

template <class Number>
std::optional<Value> numberWithin(std::string_view text, double lowest, double highest)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && end == text.data() + text.size() && number >= lowest && number <= highest)
        return number;
    return std::nullopt;
}

} // namespace

std::string toText(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* integer = std::get_if<int>(&value))
        return std::to_string(*integer);
    if (const auto* real = std::get_if<double>(&value))
        return realText(*real);
    return std::get<std::string>(value);
}

Parameter Parameter::flag(std::string name, bool initial, Phrase explanation)
{
    return {.name = std::move(name), .type = Type::Flag, .defaultValue = initial, .explanation = explanation};
}

Parameter Parameter::integer(std::string name, Value initial, int lowest, int highest, Phrase explanation)
{
    return {std::move(name), Type::Integer, std::move(initial), double(lowest), double(highest), {}, explanation};
}

Parameter Parameter::real(std::string name, Value initial, double lowest, double highest, Phrase explanation)
{
    return {std::move(name), Type::Real, std::move(initial), lowest, highest, {}, explanation};
}

Parameter Parameter::word(std::string name, std::vector<std::string> words, Phrase explanation)
{
    Value initial = words.front();
    return {std::move(name), Type::Word, std::move(initial), 0, 0, std::move(words), explanation};
}

Parameter Parameter::orWords(std::vector<std::string> others) &&
{
    words = std::move(others);
    return std::move(*this);
}

std::optional<Value> Parameter::parse(std::string_view text) const
{
    if (std::ranges::find(words, text) != words.end())
        return std::string(text);
    switch (type) {
    case Type::Flag:
        // Python's spelling too, as people paste parameters from scikit-learn.
        if (text == "true" || text == "True")
            return true;
        if (text == "false" || text == "False")
            return false;
        break;
    case Type::Integer:
        return numberWithin<int>(text, lowest, highest);
    case Type::Real:
        return numberWithin<double>(text, lowest, highest);
    case Type::Word:
        break;
    }
    return std::nullopt;
}

const Value& Arguments::operator[](std::string_view name) const
{
    const auto found = std::ranges::find(m_parameters, name, &Parameter::name);
    if (found == m_parameters.end())
        throw std::logic_error("no parameter named " + std::string(name));
    return m_values[found - m_parameters.begin()];
}

std::string_view Arguments::word(std::string_view name) const
{
    const auto* word = std::get_if<std::string>(&(*this)[name]);
    return word ? std::string_view(*word) : std::string_view();
}

} // namespace cambium
