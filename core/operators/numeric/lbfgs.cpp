// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/numeric/lbfgs.h"

#include "core/operators/numeric/checks.h"
#include "core/operators/numeric/dlib_without_blas.h"

#if defined(__GNUC__) && !defined(__clang__)
// g++ 12 loses track of which buffer dlib frees when it assigns a vector through a temporary.
#pragma GCC diagnostic ignored "-Wuse-after-free"
#endif
#include <dlib/optimization/optimization.h>

namespace cambium {
namespace {

using Point = dlib::matrix<double, 0, 1>;

std::span<const double> entriesOf(const Point& point)
{
    return {point.begin(), point.end()};
}

/// Our objectives are summed from floats, so a long line search only chases their rounding.
struct ShortLineSearches : dlib::lbfgs_search_strategy
{
    ShortLineSearches() : lbfgs_search_strategy(10) {}

    // NOLINTNEXTLINE(readability-identifier-naming): dlib's name.
    static unsigned long get_max_line_search_iterations() { return 12; }
};

struct StopRule
{
    const Convergence& converged;
    int iterationsLeft;
    bool& finished;
    double previous = INFINITY;

    // NOLINTNEXTLINE(readability-identifier-naming): dlib's name.
    bool should_continue_search(const Point& /*point*/, double value, const Point& gradient)
    {
        constexpr double leastGain = 2e-9;
        finished = converged(value, entriesOf(gradient)) || previous - value <= leastGain * value;
        previous = value;
        return !finished && iterationsLeft-- > 0;
    }
};

} // namespace

bool minimise(const Objective& objective, std::span<double> point, int iterations, const Convergence& converged)
{
    // dlib asks for the value and the gradient in turn, and we get both from one pass.
    Point evaluated;
    Point gradient(std::ssize(point));
    double value = 0;
    const auto valueAt = [&](const Point& at) {
        if (!std::ranges::equal(entriesOf(at), entriesOf(evaluated))) {
            value = objective(entriesOf(at), {gradient.begin(), gradient.end()});
            evaluated = at;
        }
        return value;
    };
    const auto gradientAt = [&](const Point& at) -> const Point& {
        valueAt(at);
        return gradient;
    };
    Point current = dlib::mat(point.data(), std::ssize(point));
    bool finished = true;
    try {
        if (dlib::find_min(ShortLineSearches(), StopRule{converged, iterations, finished}, valueAt, gradientAt, current,
                           0) == 0)
            finished = true;
    } catch (const dlib::error&) {
        throwOverflow();
    }
    std::ranges::copy(entriesOf(current), point.begin());
    return finished;
}

} // namespace cambium
