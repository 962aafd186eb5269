// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// An ensemble is a pipeline whose root is a Vote. Its inputs are Members, and each Member's is an ordinary pipeline.

#include "core/pipeline/pipeline.h"

namespace cambium {

const Operator& voteOperator();
const Operator& memberOperator();

inline bool isVote(const Pipeline& pipeline)
{
    return pipeline.op == &voteOperator();
}

Pipeline makeMember(Pipeline pipeline, double weight, double power);
Pipeline makeVote(std::vector<Pipeline> members, double balance);
/// From 0 to 1.
double shareOfVote(const Pipeline& vote, const Pipeline& member);

/// What `balance` multiplies each class's probability by.
std::vector<float> classFactors(std::span<const Index> classSizes, double balance);

/// The forms from the encoded table to the vote's probabilities, given each member's. The first is a Concatenate with a
/// Chain for each member, which ends in a Sharpen.
std::vector<FormPtr> voteForms(const Pipeline& vote, std::vector<std::vector<FormPtr>> members,
                               std::span<const Index> classSizes);

} // namespace cambium
