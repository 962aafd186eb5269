// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/similarity/similarity.h"

#include "core/model/forms/landmarks.h"

namespace cambium {
namespace {

Fitted fitNeighbours(const Arguments& arguments, const Training& training)
{
    const Neighbours::Voting voting{arguments.integer("n_neighbors"), arguments.integer("p"),
                                    arguments.word("weights") == "distance"};
    if (voting.neighbours > training.x().rows())
        throw FitError(Phrase::tr("There are fewer rows than neighbours to ask. Lower n_neighbors."));
    return {std::make_shared<Neighbours>(transposed(training.x()), training.targets.labels, training.targets.classCount,
                                         voting)};
}

Estimate estimateNeighbours(const Arguments& arguments, const Shape& shape)
{
    return {.fitWork = shape.rows * (1 + shape.columns),
            .applyWorkPerRow = 150 + 12 * arguments.integer("n_neighbors") + shape.rows * (0.2 + 0.03 * shape.columns),
            .bytes = shape.rows * (4 * shape.columns + 110)};
}

} // namespace

Operator kNeighbors()
{
    return {.name = "KNeighbors",
            .kind = OperatorKind::Classifier,
            .explanation = Phrase::tr("Lets the most similar training rows vote."),
            .parameters = {Parameter::integer("n_neighbors", 5, 1, 10000, Phrase::tr("How many rows vote.")),
                           Parameter::word("weights", {"uniform", "distance"},
                                           Phrase::tr("Whether all votes count the same, or nearer rows count more.")),
                           Parameter::integer("p", 2, 1, 2,
                                              Phrase::tr("1 adds up the columns' differences; 2 measures in a straight "
                                                         "line."))},
            .pythonClass = "sklearn.neighbors.KNeighborsClassifier",
            .estimate = estimateNeighbours,
            .fit = fitNeighbours};
}

} // namespace cambium
