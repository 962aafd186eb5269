// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/numeric/distributions.h"

#include <boost/math/special_functions/beta.hpp>

namespace cambium {

// Boost would otherwise work in long doubles, several times more slowly.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double fisherTail(double f, double numeratorFreedom, double denominatorFreedom)
{
    const double x = denominatorFreedom / (denominatorFreedom + numeratorFreedom * f);
    return boost::math::ibeta(denominatorFreedom / 2, numeratorFreedom / 2, x, InDoubles());
}

} // namespace cambium
