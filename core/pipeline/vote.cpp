// SPDX-License-Identifier: GPL-3.0-only
#include "core/pipeline/vote.h"

#include "core/model/forms/arithmetic.h"
#include "core/model/forms/sharpen.h"
#include "core/model/forms/structure.h"

#include <algorithm>
#include <cmath>

namespace cambium {

const Operator& voteOperator()
{
    static const Operator vote{
        .name = "Vote",
        .kind = OperatorKind::Classifier,
        .explanation = Phrase::tr("Averages the probabilities that its members give."),
        .parameters = {Parameter::real(
            "balance", 0.0, 0, 1, Phrase::tr("Favours rare classes. At 1 every class counts as equally common."))}};
    return vote;
}

const Operator& memberOperator()
{
    static const Operator member{
        .name = "Member",
        .kind = OperatorKind::Classifier,
        .explanation = Phrase::tr("One voice in a vote."),
        .parameters = {Parameter::real("weight", 1.0, 1e-6, 1e9, Phrase::tr("How much it counts beside the others.")),
                       Parameter::real("power", 1.0, 0.01, 100,
                                       Phrase::tr("Above 1 its probabilities become bolder, and below 1 more "
                                                  "cautious."))}};
    return member;
}

Pipeline makeMember(Pipeline pipeline, double weight, double power)
{
    Pipeline member(memberOperator(), {std::move(pipeline)});
    member.values = {weight, power};
    return member;
}

Pipeline makeVote(std::vector<Pipeline> members, double balance)
{
    Pipeline vote(voteOperator(), std::move(members));
    vote.values = {balance};
    return vote;
}

double shareOfVote(const Pipeline& vote, const Pipeline& member)
{
    double total = 0;
    for (const Pipeline& each : vote.inputs)
        total += each.arguments().real("weight");
    return member.arguments().real("weight") / total;
}

std::vector<float> classFactors(std::span<const Index> classSizes, double balance)
{
    std::vector<float> factors;
    for (const Index size : classSizes)
        factors.push_back(size > 0 ? float(std::pow(size, -balance)) : 0);
    return factors;
}

std::vector<FormPtr> voteForms(const Pipeline& vote, std::vector<std::vector<FormPtr>> members,
                               std::span<const Index> classSizes)
{
    const auto classes = Index(classSizes.size());
    const std::vector<float> factors = classFactors(classSizes, vote.arguments().real("balance"));
    std::vector<FormPtr> voices;
    Matrix weights(Index(members.size()) * classes, classes, 0);
    for (Index at = 0; at < Index(members.size()); ++at) {
        const Pipeline& member = vote.inputs[at];
        members[at].push_back(std::make_shared<Sharpen>(classes, float(member.arguments().real("power"))));
        voices.push_back(chain(std::move(members[at])));
        const auto share = float(shareOfVote(vote, member));
        for (Label label = 0; label < classes; ++label)
            weights(at * classes + label, label) = share * factors[label];
    }
    return {std::make_shared<Concatenate>(std::move(voices)), affine(std::move(weights)),
            normaliseRows(classes, NormaliseRows::Norm::L1)};
}

} // namespace cambium
