// SPDX-License-Identifier: GPL-3.0-only
#include "tests/core/operators/step.h"

#include "tests/support/synthetic.h"

#include <algorithm>
#include <sstream>

namespace cambium {
namespace {

const Operator& operatorNamed(const std::string& name)
{
    if (const Operator* found = findOperator(name))
        return *found;
    throw std::invalid_argument("no operator named " + name);
}

} // namespace

Sample blobSample(Index rows, Index columns, Index classes)
{
    Dataset blobs = makeBlobs(rows, columns, classes, 7);
    return {std::move(blobs.cells), std::move(blobs.targets)};
}

Step::Step(const Operator& step) : op(&step)
{
    for (const Parameter& parameter : step.parameters)
        values.push_back(parameter.defaultValue);
}

Step::Step(const std::string& text) : Step(operatorNamed(text.substr(0, text.find(' '))))
{
    std::istringstream words(text.substr(op->name.size()));
    for (std::string name, value; std::getline(words >> std::ws, name, '=') >> value;) {
        const auto at = std::ranges::find(op->parameters, name, &Parameter::name) - op->parameters.begin();
        values.at(at) = op->parameters.at(at).parse(value).value();
    }
}

std::string Step::text() const
{
    std::string text = op->name;
    for (std::size_t at = 0; at < values.size(); ++at)
        text += " " + op->parameters[at].name + "=" + toText(values[at]);
    return text;
}

Fitted Step::fit(const Sample& sample, Seed seed, const StopToken& stop) const
{
    return op->fit(arguments(), {Features(sample.x), sample.targets, seed, stop});
}

Matrix Step::output(const Sample& sample, MatrixView rows, Seed seed) const
{
    return fit(sample, seed).form->apply(rows, {});
}

} // namespace cambium
