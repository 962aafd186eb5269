// SPDX-License-Identifier: GPL-3.0-only
#include "core/export/onnx_forms.h"

#include "core/model/forms/arithmetic.h"
#include "core/model/forms/encode.h"
#include "core/model/forms/landmarks.h"
#include "core/model/forms/quantile_map.h"
#include "core/model/forms/sharpen.h"
#include "core/model/forms/structure.h"
#include "core/model/forms/tree_ensemble.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace cambium {
namespace {

using Tensor = OnnxGraph::Tensor;
using Integers = OnnxGraph::Integers;
using Type = OnnxGraph::Type;

/// Has a `write` for each kind of form. Each follows its form's own arithmetic closely, because a tree further on may
/// cut between values that differ only in their last digits.
class FormWriter
{
public:
    explicit FormWriter(OnnxGraph& graph) : m_graph(graph) {}

    Tensor writeAny(const Form& form, const Tensor& x)
    {
        return writeOneOf<SelectColumns, ArgMax, Chain, Concatenate, Encode, Affine, Rescale, Elementwise,
                          NormaliseRows, PairProducts, QuantileMap, Sharpen, KernelMap, Neighbours, TreeEnsemble>(form,
                                                                                                                  x);
    }

private:
    template <class Kind, class... Others>
    Tensor writeOneOf(const Form& form, const Tensor& x)
    {
        if (const auto* known = dynamic_cast<const Kind*>(&form))
            return write(*known, x);
        if constexpr (sizeof...(Others) > 0)
            return writeOneOf<Others...>(form, x);
        throw std::logic_error("no ONNX for the form " + form.record().kind);
    }

    Tensor op(const char* name, const std::vector<Tensor>& inputs) { return m_graph.apply(name, inputs); }
    Tensor real(float value) { return m_graph.real(value); }
    Tensor indicator(const Tensor& condition) { return m_graph.cast(condition, Type::Float); }
    Tensor sumAlong(int axis, const Tensor& x) { return op("ReduceSum", {x, m_graph.integers({axis})}); }
    Tensor largestInRow(const Tensor& x) { return m_graph.apply("ReduceMax", {x}, {{"axes", Integers{1}}}); }
    Tensor asColumn(const Tensor& vector) { return op("Unsqueeze", {vector, m_graph.integers({1})}); }
    Tensor joined(const std::vector<Tensor>& parts) { return m_graph.apply("Concat", parts, {{"axis", 1}}); }

    Tensor columnsOf(const Tensor& x, const Integers& columns)
    {
        return m_graph.apply("Gather", {x, m_graph.integers(columns)}, {{"axis", 1}});
    }

    Tensor exponential(const Tensor& x) { return op("Where", {op("Less", {x, real(-80)}), real(0), op("Exp", {x})}); }

    Tensor softmaxOf(const Tensor& x)
    {
        const Tensor odds = exponential(op("Sub", {x, largestInRow(x)}));
        return op("Div", {odds, sumAlong(1, odds)});
    }

    Tensor write(const SelectColumns& form, const Tensor& x)
    {
        return columnsOf(x, {form.columns().begin(), form.columns().end()});
    }

    Tensor write(const ArgMax& /*form*/, const Tensor& x)
    {
        return m_graph.cast(m_graph.apply("ArgMax", {x}, {{"axis", 1}}), Type::Float);
    }

    Tensor write(const Chain& form, Tensor x)
    {
        for (const FormPtr& part : form.parts())
            x = writeAny(*part, x);
        return x;
    }

    Tensor write(const Concatenate& form, const Tensor& x)
    {
        std::vector<Tensor> parts;
        for (const FormPtr& part : form.parts())
            parts.push_back(writeAny(*part, x));
        return joined(parts);
    }

    Tensor write(const Encode& form, const Tensor& cells)
    {
        const std::vector<Encode::Output>& outputs = form.outputs();
        std::vector<Tensor> parts;
        // Neighbouring outputs that follow one rule are computed together.
        for (auto first = outputs.begin(), end = first; first != outputs.end(); first = end) {
            Integers inputs;
            std::vector<float> values;
            if (first->rule == Encode::Rule::OtherLevel) {
                for (auto level = end++; level != outputs.begin() && (--level)->input == first->input;)
                    values.push_back(level->value);
                // No cell is at this position, which keeps the list from being empty.
                values.push_back(-1);
                const Tensor matches = op("Equal", {columnsOf(cells, {first->input}), m_graph.reals(values)});
                parts.push_back(op("Sub", {real(1), sumAlong(1, indicator(matches))}));
                continue;
            }
            for (; end != outputs.end() && end->rule == first->rule; ++end) {
                inputs.push_back(end->input);
                values.push_back(end->value);
            }
            parts.push_back(encoded(first->rule, columnsOf(cells, inputs), m_graph.reals(values)));
        }
        return joined(parts);
    }

    Tensor encoded(Encode::Rule rule, const Tensor& cells, const Tensor& values)
    {
        if (rule == Encode::Rule::Level)
            return indicator(op("Equal", {cells, values}));
        // An infinite cell is a gap too.
        Tensor filled = op("Where", {op("IsNaN", {op("Sub", {cells, cells})}), values, cells});
        if (rule == Encode::Rule::Number)
            return filled;
        const Tensor days = op("Floor", {filled});
        if (rule == Encode::Rule::Hour)
            return op("Mul", {op("Sub", {filled, days}), real(24)});
        return m_graph.cast(calendarPart(rule, m_graph.cast(days, Type::Integer)), Type::Float);
    }

    /// Counts in 400-year cycles of years that start in March, which puts each leap day last.
    Tensor calendarPart(Encode::Rule rule, const Tensor& days)
    {
        const auto with = [&](const char* name, const Tensor& x, int number) {
            return op(name, {x, m_graph.integer(number)});
        };
        if (rule == Encode::Rule::Weekday)
            return with("Mod", with("Add", days, 3), 7);
        const Tensor ofCycle = with("Mod", with("Add", days, 719468), 146097);
        const Tensor century = with("Div", with("Add", with("Mul", ofCycle, 4), 3), 146097);
        const Tensor ofCentury = op("Sub", {ofCycle, with("Mul", century, 36524)});
        const Tensor ofYear = with("Div", with("Mod", with("Add", with("Mul", ofCentury, 4), 3), 1461), 4);
        // Five months have 153 days.
        const Tensor fifths = with("Add", with("Mul", ofYear, 5), 2);
        const Tensor fromZero = rule == Encode::Rule::Month ? with("Mod", with("Add", with("Div", fifths, 153), 2), 12)
                                                            : with("Div", with("Mod", fifths, 153), 5);
        return with("Add", fromZero, 1);
    }

    Tensor write(const Affine& form, const Tensor& x)
    {
        return op("Gemm", {x, m_graph.matrix(form.weights()), m_graph.reals(form.bias())});
    }

    Tensor write(const Rescale& form, const Tensor& x)
    {
        return op("Div", {op("Sub", {x, m_graph.reals(form.offsets())}), m_graph.reals(form.divisors())});
    }

    Tensor write(const Elementwise& form, const Tensor& x)
    {
        switch (form.function()) {
        case Function::Relu:
            return op("Relu", {x});
        case Function::Logistic:
            // ONNX Runtime's Sigmoid loses the small values, whose ratios one-against-the-rest models depend on.
            return op("Div", {real(1), op("Add", {real(1), op("Exp", {op("Neg", {x})})})});
        case Function::Tanh:
            return op("Tanh", {x});
        case Function::Cos:
            return op("Cos", {x});
        case Function::Square:
            return op("Mul", {x, x});
        case Function::Step:
            return indicator(op("Greater", {x, real(0)}));
        case Function::IsZero:
            return indicator(op("Equal", {x, real(0)}));
        case Function::Clip:
            return op("Clip", {x, real(0), real(1)});
        case Function::Exp:
            return exponential(x);
        case Function::Softplus:
            break;
        }
        return op("Softplus", {x});
    }

    Tensor write(const NormaliseRows& form, const Tensor& x)
    {
        using Norm = NormaliseRows::Norm;
        if (form.norm() == Norm::Softmax)
            return softmaxOf(x);
        const auto precise = [&](const Tensor& value) { return m_graph.cast(value, Type::Double); };
        const Tensor wide = precise(x);
        const Tensor size = form.norm() == Norm::Max  ? precise(largestInRow(op("Abs", {x})))
                            : form.norm() == Norm::L1 ? sumAlong(1, op("Abs", {wide}))
                                                      : op("Sqrt", {sumAlong(1, op("Mul", {wide, wide}))});
        const Tensor isPositive = op("Greater", {size, precise(real(0))});
        return op("Where", {isPositive, m_graph.cast(op("Div", {wide, size}), Type::Float), x});
    }

    Tensor write(const Sharpen& form, const Tensor& x)
    {
        return softmaxOf(op("Mul", {op("Log", {op("Add", {x, real(Sharpen::doubt)})}), real(form.power())}));
    }

    Tensor write(const PairProducts& form, const Tensor& x)
    {
        Integers firsts;
        Integers seconds;
        for (Index first = 0; first < form.inputColumns(); ++first) {
            for (Index second = first; second < form.inputColumns(); ++second) {
                firsts.push_back(first);
                seconds.push_back(second);
            }
        }
        return op("Mul", {columnsOf(x, firsts), columnsOf(x, seconds)});
    }

    Tensor write(const QuantileMap& form, const Tensor& x)
    {
        const Index count = form.knots().columns();
        const Tensor knots = m_graph.reals(form.knots().values());
        const Tensor values = m_graph.reals(form.values().values());
        Integers starts(form.inputColumns());
        for (Index column = 0; column < form.inputColumns(); ++column)
            starts[column] = std::int64_t(column) * count;
        const auto plus = [&](const Tensor& at, Index step) { return op("Add", {at, m_graph.integer(step)}); };
        const auto take = [&](const Tensor& from, const Tensor& at) { return op("Gather", {from, at}); };

        // A binary search in every cell at once, for the last knot that is not above it.
        Tensor at = op("Expand", {m_graph.integers(starts), op("Shape", {x})});
        for (Index left = count; left > 1; left -= left / 2) {
            const Tensor middle = plus(at, left / 2);
            at = op("Where", {op("LessOrEqual", {take(knots, middle), x}), middle, at});
        }
        const Tensor hasNext = op("Less", {at, plus(m_graph.integers(starts), count - 1)});
        const Tensor next = op("Where", {hasNext, plus(at, 1), at});
        const Tensor knot = take(knots, at);
        const Tensor value = take(values, at);
        const Tensor share = op("Div", {op("Sub", {x, knot}), op("Sub", {take(knots, next), knot})});
        const Tensor between = op("Add", {value, op("Mul", {share, op("Sub", {take(values, next), value})})});
        return op("Where", {op("And", {hasNext, op("Greater", {x, knot})}), between, value});
    }

    /// From one row to its sum of terms with each landmark.
    Tensor compare(Term term, const Tensor& row, const Matrix& landmarks)
    {
        const Tensor stored = m_graph.matrix(landmarks);
        if (term == Term::Product)
            return op("MatMul", {row, stored});
        const Tensor difference = op("Sub", {asColumn(row), stored});
        Tensor terms = term == Term::AbsoluteDifference ? op("Abs", {difference}) : op("Mul", {difference, difference});
        if (term == Term::ChiSquared) {
            const Tensor sum = op("Add", {asColumn(row), stored});
            terms = op("Where", {op("Equal", {sum, real(0)}), real(0), op("Div", {terms, sum})});
        }
        return m_graph.apply("ReduceSum", {terms, m_graph.integers({0})}, {{"keepdims", 0}});
    }

    Tensor likeness(const Kernel& kernel, const Tensor& sums)
    {
        if (kernel.shape == Kernel::Shape::AdditiveChiSquared)
            return op("Neg", {sums});
        if (kernel.term() != Term::Product)
            return exponential(op("Mul", {sums, real(-kernel.gamma)}));
        const Tensor base = op("Add", {op("Mul", {sums, real(kernel.gamma)}), real(kernel.offset)});
        return kernel.shape == Kernel::Shape::Sigmoid ? op("Tanh", {base})
                                                      : op("Pow", {base, real(float(kernel.degree))});
    }

    Tensor write(const KernelMap& form, const Tensor& x)
    {
        return m_graph.forEachRow(x, form.inputColumns(), form.outputColumns(), [&](const Tensor& row) {
            const Tensor sums = compare(form.kernel().term(), row, form.landmarks());
            return op("MatMul", {likeness(form.kernel(), sums), m_graph.matrix(form.weights())});
        });
    }

    Tensor write(const Neighbours& form, const Tensor& x)
    {
        const Neighbours::Voting& voting = form.voting();
        Integers classes(form.outputColumns());
        std::iota(classes.begin(), classes.end(), 0);
        return m_graph.forEachRow(x, form.inputColumns(), form.outputColumns(), [&](const Tensor& row) {
            const Term term = voting.power == 2 ? Term::SquaredDifference : Term::AbsoluteDifference;
            // Of equal distances TopK takes the earlier, as the form does.
            const std::vector<Tensor> nearest = m_graph.applyForSeveral(
                2, "TopK", {compare(term, row, form.landmarks()), m_graph.integers({voting.neighbours})},
                {{"largest", 0}});
            const Tensor labels =
                op("Gather", {m_graph.integers({form.labels().begin(), form.labels().end()}), nearest[1]});
            Tensor votes = indicator(op("Equal", {asColumn(labels), m_graph.integers(classes)}));
            if (voting.byDistance) {
                const Tensor least = op("ReduceMin", {nearest[0]});
                const Tensor ratio = op("Div", {least, nearest[0]});
                const Tensor weight = voting.power == 2 ? op("Sqrt", {ratio}) : ratio;
                votes =
                    op("Mul", {votes, asColumn(op("Where", {op("Greater", {nearest[0], least}), weight, real(1)}))});
            }
            const Tensor totals = m_graph.apply("ReduceSum", {votes, m_graph.integers({0})}, {{"keepdims", 0}});
            return op("Div", {totals, sumAlong(0, totals)});
        });
    }

    Tensor write(const TreeEnsemble& form, const Tensor& x)
    {
        std::map<std::string, Integers> lists;
        OnnxGraph::Strings modes;
        std::vector<float> thresholds;
        std::vector<float> weights;
        for (Index number = 0; number < std::ssize(form.trees()); ++number) {
            const Tree& tree = form.trees()[number];
            for (Index at = 0; at < std::ssize(tree.nodes()); ++at) {
                const Tree::Node& node = tree.nodes()[at];
                const bool isLeaf = tree.isLeaf(at);
                lists["nodes_treeids"].push_back(number);
                lists["nodes_nodeids"].push_back(at);
                lists["nodes_featureids"].push_back(node.column);
                lists["nodes_truenodeids"].push_back(isLeaf ? 0 : node.left);
                lists["nodes_falsenodeids"].push_back(isLeaf ? 0 : node.left + 1);
                lists["nodes_missing_value_tracks_true"].push_back(!isLeaf && node.detail == 0);
                modes.emplace_back(isLeaf ? "LEAF" : "BRANCH_LEQ");
                thresholds.push_back(isLeaf ? 0 : node.threshold);
                for (Index output = 0; isLeaf && output < tree.width(); ++output) {
                    // Zeros are left out, but for one, so that no leaf is empty.
                    if (const float value = tree.values()[node.detail + output]; value != 0 || output == 0) {
                        lists["target_treeids"].push_back(number);
                        lists["target_nodeids"].push_back(at);
                        lists["target_ids"].push_back(tree.firstOutput() + output);
                        weights.push_back(value);
                    }
                }
            }
        }
        OnnxGraph::Attributes attributes(std::make_move_iterator(lists.begin()), std::make_move_iterator(lists.end()));
        attributes["nodes_modes"] = std::move(modes);
        attributes["nodes_values"] = std::move(thresholds);
        attributes["target_weights"] = std::move(weights);
        attributes["base_values"] = form.base();
        attributes["n_targets"] = form.outputColumns();
        return op("Div", {m_graph.apply("ai.onnx.ml.TreeEnsembleRegressor", {x}, attributes), real(form.divisor())});
    }

    OnnxGraph& m_graph;
};

} // namespace

Tensor addForm(OnnxGraph& graph, const Form& form, const Tensor& input)
{
    return FormWriter(graph).writeAny(form, input);
}

} // namespace cambium
