// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/columns/columns.h"

#include "core/model/forms/arithmetic.h"
#include "core/model/forms/structure.h"

#include <algorithm>

namespace cambium {
namespace {

Fitted fitBinarizer(const Arguments& arguments, const Training& training)
{
    const Index columns = training.x().columns();
    return {chain(
        {subtract(std::vector(columns, float(arguments.real("threshold")))), elementwise(columns, Function::Step)})};
}

Fitted fitPolynomial(const Arguments& /*arguments*/, const Training& training)
{
    // Two gigabytes of floats.
    constexpr double mostValues = 5e8;
    const Index columns = training.x().columns();
    if (columns > PairProducts::mostInputColumns || double(training.x().size()) * columns / 2 > mostValues)
        throw FitError(Phrase::tr("There are too many columns to multiply in pairs. Select fewer first."));
    return {concatenate({identity(columns), std::make_shared<PairProducts>(columns)})};
}

Fitted fitZeroCount(const Arguments& /*arguments*/, const Training& training)
{
    const Index columns = training.x().columns();
    Matrix tally(columns, 2, 1);
    for (Index column = 0; column < columns; ++column)
        tally(column, 1) = -1;
    const FormPtr counts =
        chain({elementwise(columns, Function::IsZero), affine(std::move(tally), {0, float(columns)})});
    return {concatenate({counts, identity(columns)})};
}

/// How many rows hold each value; empty if there are more than `most` values.
std::map<float, Index> countLevels(MatrixView x, Index column, int most)
{
    std::map<float, Index> counts;
    for (Index row = 0; row < x.rows(); ++row) {
        ++counts[x(row, column)];
        if (std::ssize(counts) > most)
            return {};
    }
    return counts;
}

/// An indicator for all other values, if any level is rare, and then one for each common level.
FormPtr indicatorsOf(Index inputColumns, Index column, const std::map<float, Index>& counts, double leastRows)
{
    std::vector<float> common;
    for (const auto& [level, rows] : counts) {
        if (rows >= leastRows)
            common.push_back(level);
    }
    const auto kept = Index(common.size());
    const auto copies = std::make_shared<SelectColumns>(inputColumns, std::vector(std::max(kept, 1), column));
    if (kept == 0)
        return chain({copies, affine(Matrix(1, 1, 0), {1})});
    FormPtr matches = chain({copies, subtract(std::move(common)), elementwise(kept, Function::IsZero)});
    if (kept == std::ssize(counts))
        return matches;
    return chain({matches, concatenate({affine(Matrix(kept, 1, -1), {1}), identity(kept)})});
}

Fitted fitOneHot(const Arguments& arguments, const Training& training)
{
    const Matrix& x = training.x();
    // The allowance keeps a level whose share is exactly the fraction, however the product rounds.
    const double leastRows = arguments.real("minimum_fraction") * x.rows() - 1e-6;
    std::vector<FormPtr> parts;
    std::vector<Index> untouched;
    for (Index column = 0; column < x.columns(); ++column) {
        throwIfStopped(training.stop);
        if (const auto counts = countLevels(x, column, arguments.integer("threshold")); counts.empty())
            untouched.push_back(column);
        else
            parts.push_back(indicatorsOf(x.columns(), column, counts, leastRows));
    }
    if (!untouched.empty())
        parts.push_back(std::make_shared<SelectColumns>(x.columns(), std::move(untouched)));
    return {concatenate(std::move(parts))};
}

Estimate widening(double fitWork, double outputColumns, double workPerOutput)
{
    return {.fitWork = fitWork,
            .applyWorkPerRow = 15 + workPerOutput * outputColumns,
            .bytes = 16 * outputColumns,
            .outputColumns = outputColumns};
}

Estimate estimateOneHot(const Arguments& arguments, const Shape& shape)
{
    const double levels = std::min<double>(arguments.integer("threshold"), 1 / arguments.real("minimum_fraction") + 1);
    // The width is the most there can be. The work is for the usual case of two levels or no change.
    Estimate estimate = widening(shape.columns * (500 + 2 * shape.rows), shape.columns * levels, 6 / levels);
    estimate.bytes += 500 * shape.columns;
    return estimate;
}

} // namespace

Operator binarizer()
{
    return {.name = "Binarizer",
            .explanation = Phrase::tr("Turns each value into 1 if it is above a threshold, and 0 if not."),
            .parameters = {Parameter::real("threshold", 0.0, -1e9, 1e9, Phrase::tr("The largest value that gives 0."))},
            .pythonClass = "sklearn.preprocessing.Binarizer",
            .estimate = estimatePerValue(0, 0.7),
            .fit = fitBinarizer};
}

Operator polynomialFeatures()
{
    // A wide output no longer fits the cache, and is written to fresh memory.
    return {.name = "PolynomialFeatures",
            .explanation = Phrase::tr("Adds the square of each column and the product of each pair."),
            .pythonClass = "sklearn.preprocessing.PolynomialFeatures",
            .estimate =
                [](const Arguments&, const Shape& shape) {
                    return widening(100, shape.columns * (shape.columns + 3) / 2, shape.columns > 50 ? 5 : 0.6);
                },
            .fit = fitPolynomial};
}

Operator zeroCount()
{
    return {.name = "ZeroCount",
            .explanation = Phrase::tr("Adds two columns: how many of a row's values are zero, and how many are not."),
            .estimate = [](const Arguments&, const Shape& shape) { return widening(500, shape.columns + 2, 1.5); },
            .fit = fitZeroCount};
}

Operator oneHotEncoder()
{
    return {
        .name = "OneHotEncoder",
        .explanation = Phrase::tr("Splits each column that has few distinct values into a yes-or-no column per "
                                  "value."),
        .parameters = {Parameter::real("minimum_fraction", 0.0, 0, 1,
                                       Phrase::tr("Values in a smaller share of the rows get one column together.")),
                       Parameter::integer("threshold", 10, 1, 100,
                                          Phrase::tr("Columns with more distinct values are left as they are."))},
        .estimate = estimateOneHot,
        .fit = fitOneHot};
}

} // namespace cambium
