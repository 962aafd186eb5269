// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/projections/projections.h"

#include "core/base/kernels/products.h"
#include "core/base/row_blocks.h"
#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"
#include "core/operators/numeric/checks.h"

#include <cmath>

namespace cambium {
namespace {

enum class Linkage { Ward, Complete, Average };

struct Cluster
{
    std::vector<Index> columns;
    /// The distance at which it formed.
    float height = -1;
};

/// Squared for Ward's linkage, whose update works on squares.
Matrix columnDistances(MatrixView x, std::string_view metric, Linkage linkage, const StopToken& stop)
{
    Matrix byColumn = transposed(x);
    // Between unit vectors, the squared distance is twice the cosine distance.
    if (metric == "cosine")
        byColumn = normaliseRows(x.rows(), NormaliseRows::Norm::L2)->apply(byColumn, stop);
    const Matrix byRow = transposed(byColumn);
    const Term term = metric == "l1" || metric == "manhattan" ? Term::AbsoluteDifference : Term::SquaredDifference;
    Matrix distances(x.columns(), x.columns());
    forEachRowBlock(x.columns(), double(x.size()), stop, [&](Index first, Index count) {
        sumTerms(term, byColumn.view().slice(first, count), byRow, rowsOf(distances, first, count));
    });
    if (linkage != Linkage::Ward && (metric == "euclidean" || metric == "l2"))
        std::ranges::transform(distances.values(), distances.data(), [](float square) { return std::sqrt(square); });
    return checkedFinite(std::move(distances));
}

/// Merges cluster `from` into `into`, and updates the distances by the formula of Lance and Williams.
void merge(std::vector<Cluster>& clusters, Matrix& distances, Index from, Index into, Linkage linkage)
{
    const auto fromSize = double(clusters[from].columns.size());
    const auto intoSize = double(clusters[into].columns.size());
    for (Index other = 0; other < distances.rows(); ++other) {
        const auto size = double(clusters[other].columns.size());
        if (size == 0 || other == from || other == into)
            continue;
        const double a = distances(from, other);
        const double b = distances(into, other);
        double merged = std::max(a, b);
        if (linkage == Linkage::Average)
            merged = (fromSize * a + intoSize * b) / (fromSize + intoSize);
        if (linkage == Linkage::Ward)
            merged = ((fromSize + size) * a + (intoSize + size) * b - size * distances(from, into)) /
                     (fromSize + intoSize + size);
        // Rounding must not bring the union nearer than both its parts, or the chain could loop.
        distances(into, other) = distances(other, into) = checkedFloat(std::max(merged, std::min(a, b)));
    }
    std::vector<Index>& columns = clusters[into].columns;
    columns.insert(columns.end(), clusters[from].columns.begin(), clusters[from].columns.end());
    clusters[into].height = distances(from, into);
    clusters[from].columns = {};
}

/// Follows nearest neighbours until two clusters are each other's, which takes quadratic time in all (Müllner, 2011).
std::vector<Cluster> twoClusters(Matrix distances, Linkage linkage, const StopToken& stop)
{
    std::vector<Cluster> clusters(distances.rows());
    for (Index column = 0; column < distances.rows(); ++column)
        clusters[column].columns = {column};
    const auto isMerged = [](const Cluster& cluster) { return cluster.columns.empty(); };
    std::vector<Index> path;
    for (Index left = distances.rows(); left > 2;) {
        throwIfStopped(stop);
        if (path.empty())
            path.push_back(Index(std::ranges::find_if_not(clusters, isMerged) - clusters.begin()));
        const Index tip = path.back();
        const Index previous = path.size() > 1 ? path[path.size() - 2] : -1;
        Index nearest = previous;
        for (Index other = 0; other < distances.rows(); ++other) {
            if (other != tip && !isMerged(clusters[other]) &&
                (nearest < 0 || distances(tip, other) < distances(tip, nearest)))
                nearest = other;
        }
        if (nearest == previous) {
            merge(clusters, distances, std::min(tip, nearest), std::max(tip, nearest), linkage);
            path.resize(path.size() - 2);
            --left;
        } else {
            path.push_back(nearest);
        }
    }
    std::erase_if(clusters, isMerged);
    // scikit-learn puts the cluster that formed last first.
    if (clusters[0].height <= clusters[1].height)
        std::swap(clusters[0], clusters[1]);
    return clusters;
}

Fitted fitAgglomeration(const Arguments& arguments, const Training& training)
{
    const Index columns = training.x().columns();
    if (columns < 2)
        throw FitError(Phrase::tr("One column cannot be sorted into two groups. Give this step more columns."));
    const std::string_view name = arguments.word("linkage");
    const Linkage linkage = name == "ward" ? Linkage::Ward : name == "complete" ? Linkage::Complete : Linkage::Average;
    const std::vector<Cluster> clusters = twoClusters(
        columnDistances(training.x(), arguments.word("metric"), linkage, training.stop), linkage, training.stop);
    // Summing and then dividing keeps equal means of whole numbers equal.
    Matrix membership(columns, 2, 0);
    std::vector<float> sizes;
    for (const Cluster& cluster : clusters) {
        for (const Index column : cluster.columns)
            membership(column, Index(sizes.size())) = 1;
        sizes.push_back(float(cluster.columns.size()));
    }
    return {chain({affine(std::move(membership)), rescale({0, 0}, std::move(sizes))})};
}

std::optional<Phrase> agglomerationConflict(const Arguments& arguments)
{
    if (arguments.word("linkage") == "ward" && arguments.word("metric") != "euclidean")
        return Phrase::tr("linkage=ward works only with metric=euclidean.");
    return std::nullopt;
}

} // namespace

Operator featureAgglomeration()
{
    return {
        .name = "FeatureAgglomeration",
        .explanation = Phrase::tr("Sorts the columns into two groups of similar ones, and keeps each group's mean."),
        .parameters = {Parameter::word("linkage", {"ward", "complete", "average"},
                                       Phrase::tr("Which groups join first: those that add least spread, those "
                                                  "whose farthest members are nearest, or the nearest on average.")),
                       Parameter::word("metric", {"euclidean", "l1", "l2", "manhattan", "cosine"},
                                       Phrase::tr("How the distance between two columns is measured."))},
        .pythonClass = "sklearn.cluster.FeatureAgglomeration",
        .conflict = agglomerationConflict,
        .estimate =
            [](const Arguments&, const Shape& shape) {
                const double pairs = shape.columns * shape.columns;
                return Estimate{.fitWork = shape.rows * (2 * shape.columns + 0.03 * pairs) + 8 * pairs,
                                .applyWorkPerRow = 8 + 0.3 * shape.columns,
                                .bytes = 4 * pairs + 8 * shape.rows * shape.columns,
                                .outputColumns = 2};
            },
        .fit = fitAgglomeration};
}

} // namespace cambium
