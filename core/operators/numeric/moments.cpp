// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/numeric/moments.h"

namespace cambium {
namespace {

/// With no labels, all rows are one group.
std::vector<Moments> momentsByGroup(MatrixView x, std::span<const Label> labels, Index groupCount)
{
    const std::vector<double> zeros(x.columns());
    std::vector<Moments> groups(groupCount, {0, zeros, zeros});
    for (Index row = 0; row < x.rows(); ++row) {
        Moments& group = groups[labels.empty() ? 0 : labels[row]];
        ++group.rows;
        for (Index column = 0; column < x.columns(); ++column)
            group.means[column] += x(row, column);
    }
    for (Moments& group : groups) {
        for (double& mean : group.means)
            mean /= group.rows;
    }
    for (Index row = 0; row < x.rows(); ++row) {
        Moments& group = groups[labels.empty() ? 0 : labels[row]];
        for (Index column = 0; column < x.columns(); ++column) {
            const double deviation = x(row, column) - group.means[column];
            group.variances[column] += deviation * deviation;
        }
    }
    for (Moments& group : groups) {
        for (double& variance : group.variances)
            variance /= group.rows;
    }
    return groups;
}

} // namespace

Moments momentsOf(MatrixView x)
{
    return std::move(momentsByGroup(x, {}, 1).front());
}

const Moments& columnMoments(const Training& training)
{
    return *training.features.shared<Moments>([&] { return momentsOf(training.x()); });
}

const std::vector<Moments>& classMoments(const Training& training)
{
    return *training.features.shared<std::vector<Moments>>(
        [&] { return momentsByGroup(training.x(), training.targets.labels, training.targets.classCount); });
}

std::vector<std::vector<Index>> rowsByClass(const Targets& targets)
{
    std::vector<std::vector<Index>> members(targets.classCount);
    for (Index row = 0; row < targets.rows(); ++row)
        members[targets.labels[row]].push_back(row);
    return members;
}

std::vector<double> squaresWithinClasses(const Training& training)
{
    std::vector<double> squares(training.x().columns());
    for (const Moments& group : classMoments(training)) {
        for (std::size_t column = 0; column < squares.size(); ++column)
            squares[column] += group.rows * group.variances[column];
    }
    return squares;
}

} // namespace cambium
