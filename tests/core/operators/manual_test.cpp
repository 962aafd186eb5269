// SPDX-License-Identifier: GPL-3.0-only

// docs/operators.md is made from the descriptors.

#include "core/operators/registry.h"

#include <QtGlobal>
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace cambium {
namespace {

constexpr const char* manualPath = CAMBIUM_SOURCE_DIR "/docs/operators.md";
constexpr const char* manualOpening = R"(# Operators

Every step that a pipeline can hold. Names and defaults are scikit-learn's unless a step says otherwise. The values are
those that a pipeline may state; a search tries narrower ranges. [numerics.md](numerics.md) says how the steps are
computed and how closely they agree with scikit-learn.

Every classifier also takes `out_of_fold`, which is `false` unless stated. It matters only below the root: see
[stacking and votes](search.md#stacking-and-votes).

This page is made from the operators' descriptors by `CAMBIUM_UPDATE_DOCS=1 ./dev test -R operators`.
)";

std::string acceptedValues(const Parameter& parameter)
{
    std::ostringstream text;
    if (parameter.type == Parameter::Type::Flag)
        text << "`true`, `false`";
    else if (parameter.type == Parameter::Type::Integer)
        text << "whole, " << int(parameter.lowest) << " to " << int(parameter.highest);
    else if (parameter.type == Parameter::Type::Real)
        text << parameter.lowest << " to " << parameter.highest;
    for (const std::string& word : parameter.words)
        text << (text.view().empty() ? "`" : ", `") << word << "`";
    return text.str();
}

void describeOperator(std::ostream& page, const Operator& op)
{
    page << "\n### " << op.name << "\n\n" << op.explanation.english() << "\n";
    if (!op.pythonClass.empty())
        page << "It reproduces `" << op.pythonClass << "`.\n";
    const auto own =
        std::span(op.parameters).first(op.parameters.size() - (op.kind == OperatorKind::Classifier ? 1 : 0));
    if (!own.empty())
        page << "\n| Parameter | Default | Values | Meaning |\n| --- | --- | --- | --- |\n";
    for (const Parameter& parameter : own) {
        page << "| `" << parameter.name << "` | `" << toText(parameter.defaultValue) << "` | "
             << acceptedValues(parameter) << " | " << parameter.explanation.english() << " |\n";
    }
}

std::string operatorManual()
{
    std::map<std::string, const Operator*> byName;
    for (const Operator& op : registeredOperators())
        byName[op.name] = &op;
    std::ostringstream page;
    page << manualOpening;
    for (const auto& [kind, title] :
         {std::pair(OperatorKind::Classifier, "Classifiers"), std::pair(OperatorKind::Transformer, "Transformers"),
          std::pair(OperatorKind::Selector, "Selectors")}) {
        page << "\n## " << title << "\n";
        for (const auto& [name, op] : byName) {
            if (op->kind == kind)
                describeOperator(page, *op);
        }
    }
    return page.str();
}

TEST(Manual, ListsTheOperatorsAsTheyAre)
{
    if (qEnvironmentVariableIsSet("CAMBIUM_UPDATE_DOCS"))
        std::ofstream(manualPath) << operatorManual();
    std::ostringstream saved;
    saved << std::ifstream(manualPath).rdbuf();
    EXPECT_TRUE(saved.str() == operatorManual()) << "Run this test with CAMBIUM_UPDATE_DOCS=1 to renew " << manualPath;
}

} // namespace
} // namespace cambium
