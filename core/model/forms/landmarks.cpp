// SPDX-License-Identifier: GPL-3.0-only
#include "core/model/forms/landmarks.h"

#include "core/base/kernels/functions.h"
#include "core/base/kernels/smallest.h"
#include "core/base/row_blocks.h"

#include <cmath>

namespace cambium {
namespace {

/// Few enough for their comparisons with every landmark to stay in the cache.
constexpr Index rowsComparedAtOnce = 24;

void raise(std::span<float> values, int degree)
{
    // Short runs with the degree outermost, so that the inner loop vectorises.
    constexpr std::size_t run = 256;
    float bases[run];
    for (std::size_t first = 0; degree > 1 && first < values.size(); first += run) {
        const std::size_t count = std::min(run, values.size() - first);
        std::copy_n(&values[first], count, bases);
        for (int power = 1; power < degree; ++power) {
            for (std::size_t at = 0; at < count; ++at)
                values[first + at] *= bases[at];
        }
    }
}

} // namespace

Term Kernel::term() const
{
    switch (shape) {
    case Shape::Gaussian:
        return Term::SquaredDifference;
    case Shape::Laplacian:
        return Term::AbsoluteDifference;
    case Shape::ChiSquared:
    case Shape::AdditiveChiSquared:
        return Term::ChiSquared;
    default:
        return Term::Product;
    }
}

void Kernel::compare(Operand rows, Operand landmarks, std::span<float> out) const
{
    sumTerms(term(), rows, landmarks, out);
    if (shape == Shape::AdditiveChiSquared) {
        std::ranges::transform(out, out.begin(), std::negate());
    } else if (shape == Shape::Polynomial || shape == Shape::Sigmoid) {
        std::ranges::transform(out, out.begin(), [*this](float dot) { return gamma * dot + offset; });
        if (shape == Shape::Polynomial)
            raise(out, degree);
        else
            applyFunction(Function::Tanh, out);
    } else {
        applyFunction(Function::Exp, out, -gamma);
    }
}

KernelMap::KernelMap(Kernel kernel, Matrix landmarks, Matrix weights)
    : m_kernel(kernel), m_landmarks(std::move(landmarks)), m_weights(std::move(weights)),
      m_weightsByOutput(transposed(m_weights))
{
    requireWellFormed(kernel.shape >= Kernel::Shape::Gaussian && kernel.shape <= Kernel::Shape::Sigmoid &&
                      kernel.degree >= 1 && kernel.degree <= Kernel::highestDegree && m_landmarks.size() > 0 &&
                      m_weights.size() > 0 && m_weights.rows() == m_landmarks.columns());
}

FormPtr KernelMap::load(const FormRecord& record)
{
    const Kernel kernel{Kernel::Shape(record.integer("shape")), record.real("gamma"), record.real("offset"),
                        record.integer("degree")};
    return std::make_shared<KernelMap>(kernel, record.matrix("landmarks"), record.matrix("weights"));
}

Matrix KernelMap::apply(MatrixView input, const StopToken& stop) const
{
    Matrix output(input.rows(), outputColumns());
    forEachRowBlock(input.rows(), double(m_landmarks.size() + m_weights.size()), stop, [&](Index first, Index rows) {
        Matrix likeness(rowsComparedAtOnce, m_landmarks.columns());
        for (Index row = first; row < first + rows; row += rowsComparedAtOnce) {
            const Index count = std::min(rowsComparedAtOnce, first + rows - row);
            m_kernel.compare(input.slice(row, count), m_landmarks, rowsOf(likeness, 0, count));
            // A product with so few columns would leave most of each vector empty.
            if (outputColumns() <= 3) {
                for (Index at = 0; at < count; ++at)
                    dotRows(m_weightsByOutput, likeness.row(at), output.row(row + at));
            } else {
                multiply(likeness.view().slice(0, count), m_weights, rowsOf(output, row, count));
            }
        }
    });
    return output;
}

FormRecord KernelMap::record() const
{
    FormRecord record{.kind = kind,
                      .realArrays = {{"gamma", {m_kernel.gamma}}, {"offset", {m_kernel.offset}}},
                      .integerArrays = {{"shape", {Index(m_kernel.shape)}}, {"degree", {m_kernel.degree}}}};
    record.setMatrix("landmarks", m_landmarks);
    record.setMatrix("weights", m_weights);
    return record;
}

Neighbours::Neighbours(Matrix landmarks, std::vector<Label> labels, Index classCount, Voting voting)
    : m_landmarks(std::move(landmarks)), m_labels(std::move(labels)), m_classCount(classCount), m_voting(voting)
{
    requireWellFormed(m_landmarks.size() > 0 && std::ssize(m_labels) == m_landmarks.columns() &&
                      voting.neighbours >= 1 && voting.neighbours <= m_landmarks.columns() &&
                      (voting.power == 1 || voting.power == 2) && classCount <= m_landmarks.columns() &&
                      std::ranges::all_of(m_labels, [&](Label label) { return label >= 0 && label < classCount; }));
}

FormPtr Neighbours::load(const FormRecord& record)
{
    const Voting voting{record.integer("neighbours"), record.integer("power"), record.integer("by_distance") != 0};
    return std::make_shared<Neighbours>(record.matrix("landmarks"), record.integers("labels"),
                                        record.integer("classes"), voting);
}

void Neighbours::vote(std::span<const float> distances, std::span<const Index> nearest, std::span<float> shares) const
{
    float least = INFINITY;
    for (const Index landmark : nearest)
        least = std::min(least, distances[landmark]);
    float total = 0;
    for (const Index landmark : nearest) {
        // Relative to the nearest, so that no weight overflows and a distance of 0 needs no case of its own.
        float weight = 1;
        if (m_voting.byDistance && distances[landmark] > least) {
            const float ratio = least / distances[landmark];
            weight = m_voting.power == 2 ? std::sqrt(ratio) : ratio;
        }
        shares[m_labels[landmark]] += weight;
        total += weight;
    }
    for (float& share : shares)
        share /= total;
}

Matrix Neighbours::apply(MatrixView input, const StopToken& stop) const
{
    const Term term = m_voting.power == 2 ? Term::SquaredDifference : Term::AbsoluteDifference;
    Matrix output(input.rows(), m_classCount, 0);
    forEachRowBlock(input.rows(), double(m_landmarks.size()), stop, [&](Index first, Index rows) {
        Matrix distances(rowsComparedAtOnce, m_landmarks.columns());
        SmallestFinder finder;
        for (Index row = first; row < first + rows; row += rowsComparedAtOnce) {
            const Index count = std::min(rowsComparedAtOnce, first + rows - row);
            sumTerms(term, input.slice(row, count), m_landmarks, distances.values());
            for (Index at = 0; at < count; ++at)
                vote(distances.row(at), finder.find(distances.row(at), m_voting.neighbours), output.row(row + at));
        }
    });
    return output;
}

FormRecord Neighbours::record() const
{
    FormRecord record{.kind = kind,
                      .integerArrays = {{"labels", m_labels},
                                        {"classes", {m_classCount}},
                                        {"neighbours", {m_voting.neighbours}},
                                        {"power", {m_voting.power}},
                                        {"by_distance", {Index(m_voting.byDistance)}}}};
    record.setMatrix("landmarks", m_landmarks);
    return record;
}

} // namespace cambium
