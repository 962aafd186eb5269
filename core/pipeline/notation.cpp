// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/notation.h"

#include "core/base/error.h"
#include "core/operators/registry.h"
#include "core/pipeline/vote.h"

#include <QStringList>

#include <algorithm>

namespace cambium {
namespace {

QString excerpt(std::string_view text)
{
    constexpr std::size_t longest = 40;
    return QString::fromUtf8(text.substr(0, longest));
}

class NotationParser
{
public:
    explicit NotationParser(std::string_view text) : m_text(text) {}

    Pipeline parse()
    {
        Pipeline pipeline = peekWord() == voteOperator().name ? vote() : classifier();
        skipSpaces();
        if (m_at < m_text.size())
            fail(Tr::tr("the pipeline is complete, but more text follows"));
        return pipeline;
    }

private:
    [[noreturn]] void fail(const QString& cause) const
    {
        throw Error(Tr::tr("Cannot read the pipeline at character %1: %2.").arg(m_at + 1).arg(cause));
    }

    void skipSpaces() { m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size()); }

    bool accept(char symbol)
    {
        skipSpaces();
        const bool found = m_at < m_text.size() && m_text[m_at] == symbol;
        m_at += std::size_t(found);
        return found;
    }

    void expect(char symbol)
    {
        if (!accept(symbol))
            fail(Tr::tr("“%1” is missing").arg(symbol));
    }

    /// The next name or number, which stays unread so that a complaint points at it.
    std::string_view peekWord()
    {
        skipSpaces();
        return m_text.substr(m_at, m_text.find_first_of("(),= \t\r\n", m_at) - m_at);
    }

    const Operator& readOperator()
    {
        const std::string_view name = peekWord();
        if (name.empty())
            fail(Tr::tr("a step or “data” is missing"));
        if (name == voteOperator().name || name == memberOperator().name)
            fail(Tr::tr("a Vote must be the outermost step, and a Member must stand directly inside it"));
        const Operator* op = name == dataOperator().name    ? &dataOperator()
                             : name == unionOperator().name ? &unionOperator()
                                                            : findOperator(name);
        if (!op) {
            QStringList names;
            for (const Operator& known : registeredOperators())
                names.append(QString::fromStdString(known.name));
            fail(Tr::tr("there is no step named “%1”. Use data, Union or one of %2")
                     .arg(excerpt(name), names.join(", ")));
        }
        m_at += name.size();
        return *op;
    }

    void readArgument(Pipeline& step, std::vector<bool>& given)
    {
        const std::vector<Parameter>& parameters = step.op->parameters;
        const std::string_view name = peekWord();
        const auto parameter = std::ranges::find(parameters, name, &Parameter::name);
        if (parameter == parameters.end())
            fail(describeUnknownParameter(*step.op, name));
        const auto position = parameter - parameters.begin();
        if (given[position])
            fail(Tr::tr("%1 is given twice").arg(excerpt(name)));
        given[position] = true;
        m_at += name.size();
        expect('=');

        const std::string_view text = peekWord();
        const bool inQuotes =
            text.size() > 1 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front();
        const std::optional<Value> value = parameter->parse(inQuotes ? text.substr(1, text.size() - 2) : text);
        if (!value)
            fail(describeBadValue(*parameter, text));
        step.values[position] = *value;
        m_at += text.size();
    }

    /// Reads the step's values, if it has any, and its closing bracket.
    Pipeline finish(Pipeline step)
    {
        std::vector<bool> given(step.values.size());
        while (accept(','))
            readArgument(step, given);
        if (const std::optional<Phrase> conflict = step.conflict())
            throw Error(
                Tr::tr("The values of %1 do not go together: %2").arg(excerpt(step.op->name), conflict->translated()));
        expect(')');
        return step;
    }

    void countNode()
    {
        if (++m_nodes > mostPipelineNodes)
            fail(Tr::tr("a pipeline may have at most %1 steps").arg(mostPipelineNodes));
    }

    /// Reads the name of a Vote or Member, and its opening bracket.
    Pipeline open(const Operator& op)
    {
        m_at += op.name.size();
        expect('(');
        return {op, {}};
    }

    /// Reads a comma, but only if a step follows it and not a value.
    bool acceptCommaBeforeStep()
    {
        const std::size_t start = m_at;
        if (accept(',')) {
            const std::size_t afterComma = m_at;
            const std::size_t length = peekWord().size();
            m_at += length;
            if (accept('(')) {
                m_at = afterComma;
                return true;
            }
        }
        m_at = start;
        return false;
    }

    Pipeline vote()
    {
        countNode();
        Pipeline root = open(voteOperator());
        do {
            root.inputs.push_back(member());
        } while (acceptCommaBeforeStep());
        return finish(std::move(root));
    }

    /// A bare pipeline is a member with the default values.
    Pipeline member()
    {
        countNode();
        if (peekWord() != memberOperator().name)
            return {memberOperator(), {classifier()}};
        Pipeline step = open(memberOperator());
        step.inputs.push_back(classifier());
        return finish(std::move(step));
    }

    Pipeline classifier()
    {
        const std::size_t start = m_at;
        Pipeline pipeline = node();
        if (pipeline.op->kind != OperatorKind::Classifier) {
            m_at = start;
            fail(Tr::tr("the outermost step must be a classifier, as in RandomForest(PCA(data)), but is %1")
                     .arg(excerpt(pipeline.op->name)));
        }
        return pipeline;
    }

    Pipeline node()
    {
        countNode();
        Pipeline step(readOperator(), {});
        if (step.op->kind == OperatorKind::Source)
            return step;
        expect('(');
        step.inputs.push_back(node());
        if (step.op->kind == OperatorKind::Combiner) {
            expect(',');
            step.inputs.push_back(node());
        }
        return finish(std::move(step));
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_nodes = 0;
};

} // namespace

std::string argumentText(const Pipeline& step)
{
    std::string text;
    for (std::size_t at = 0; at < step.values.size(); ++at) {
        const Parameter& parameter = step.op->parameters[at];
        if (step.values[at] != parameter.defaultValue)
            text += ", " + parameter.name + '=' + toText(step.values[at]);
    }
    return text;
}

std::string toText(const Pipeline& pipeline)
{
    std::string text = pipeline.op->name;
    if (pipeline.isLeaf())
        return text;
    for (const Pipeline& input : pipeline.inputs)
        text += (&input == pipeline.inputs.data() ? "(" : ", ") + toText(input);
    return text + argumentText(pipeline) + ')';
}

Pipeline parsePipeline(std::string_view text)
{
    return NotationParser(text).parse();
}

QString describeUnknownParameter(const Operator& op, std::string_view name)
{
    QStringList names;
    for (const Parameter& parameter : op.parameters)
        names.append(QString::fromStdString(parameter.name));
    if (names.isEmpty())
        return Tr::tr("%1 takes no parameters, but was given “%2”").arg(excerpt(op.name), excerpt(name));
    return Tr::tr("%1 has no parameter “%2”. It has %3").arg(excerpt(op.name), excerpt(name), names.join(", "));
}

QString describeBadValue(const Parameter& parameter, std::string_view text)
{
    QStringList accepted;
    if (parameter.type == Parameter::Type::Flag)
        accepted = {"true", "false"};
    else if (parameter.type == Parameter::Type::Integer)
        accepted = {Tr::tr("a whole number from %1 to %2").arg(int(parameter.lowest)).arg(int(parameter.highest))};
    else if (parameter.type == Parameter::Type::Real)
        accepted = {Tr::tr("a number from %1 to %2").arg(parameter.lowest).arg(parameter.highest)};
    for (const std::string& word : parameter.words)
        accepted.append(QString::fromStdString(word));
    return Tr::tr("%1 cannot be “%2”. It can be: %3").arg(excerpt(parameter.name), excerpt(text), accepted.join(", "));
}

} // namespace cambium
