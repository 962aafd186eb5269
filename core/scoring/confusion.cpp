// SPDX-License-Identifier: GPL-3.0-only
#include "core/scoring/confusion.h"

#include <numeric>

namespace cambium {
namespace {

double ratioOrZero(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

} // namespace

ClassTallies::ClassTallies(std::span<const Label> truth, std::span<const Label> predicted, Index classCount)
    : m_rows(Index(truth.size())), m_actual(classCount), m_predicted(classCount), m_correct(classCount)
{
    for (Index row = 0; row < m_rows; ++row) {
        ++m_actual[truth[row]];
        ++m_predicted[predicted[row]];
        m_correct[truth[row]] += Index(truth[row] == predicted[row]);
    }
}

ClassTallies::ClassTallies(std::vector<Index> actual, std::vector<Index> predicted, std::vector<Index> correct)
    : m_rows(std::reduce(actual.begin(), actual.end())), m_actual(std::move(actual)), m_predicted(std::move(predicted)),
      m_correct(std::move(correct))
{}

double ClassTallies::precision(Label label) const
{
    return ratioOrZero(correct(label), predicted(label));
}

double ClassTallies::recall(Label label) const
{
    return ratioOrZero(correct(label), actual(label));
}

double ClassTallies::f1(Label label) const
{
    return ratioOrZero(2.0 * correct(label), actual(label) + predicted(label));
}

double ClassTallies::accuracy() const
{
    return ratioOrZero(std::reduce(m_correct.begin(), m_correct.end()), m_rows);
}

double ClassTallies::kappa() const
{
    double byChance = 0;
    for (Label label = 0; label < classCount(); ++label)
        byChance += ratioOrZero(actual(label), m_rows) * ratioOrZero(predicted(label), m_rows);
    return ratioOrZero(accuracy() - byChance, 1 - byChance);
}

} // namespace cambium
