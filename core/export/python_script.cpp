// SPDX-License-Identifier: GPL-3.0-only
#include "core/export/export.h"

#include "core/base/error.h"
#include "core/data/cells.h"
#include "core/export/python_code.h"
#include "core/export/python_helpers.h"
#include "core/model/forms/encode.h"
#include "core/model/forms/structure.h"
#include "core/operators/registry.h"
#include "core/pipeline/notation.h"
#include "core/pipeline/stacking.h"
#include "core/pipeline/vote.h"

#include <set>

namespace cambium {
namespace {

using namespace python;

QString literalOf(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "True" : "False";
    const QString text = QString::fromStdString(toText(value));
    return std::holds_alternative<std::string>(value) && text != "None" ? quoted(text) : text;
}

void requireMatchingRecipe(bool matches)
{
    if (!matches)
        throw Error(Tr::tr("This model’s fitted steps do not match its pipeline, so it cannot be written as a script. "
                           "Train and save it again."));
}

template <class Kind>
const Kind& formAs(const FormPtr& form)
{
    const auto* known = dynamic_cast<const Kind*>(form.get());
    requireMatchingRecipe(known != nullptr);
    return *known;
}

class ScriptWriter
{
public:
    explicit ScriptWriter(const Model& model) : m_model(model), m_pipeline(parsePipeline(model.pipeline)) {}

    QString write()
    {
        const std::span<const FormPtr> forms = formAs<Chain>(m_model.form).parts();
        requireMatchingRecipe(forms.size() >= 2);
        const Code encoder = encoderFor(formAs<Encode>(forms.front()));
        std::vector<Code> steps = isVote(m_pipeline) ? std::vector{voteOf(formAs<Concatenate>(forms[1]).parts())}
                                                     : stepsOf(m_pipeline, forms.subspan(1));
        steps.insert(steps.begin(), "build_encoder()");
        steps.back() = deciding(steps.back());
        const Code pipeline = call("sklearn.pipeline.make_pipeline", std::move(steps));
        use("sklearn.model_selection.cross_val_score");

        // Users' text is among the arguments, so all go in at once: a second pass would read a % in it as a place.
        return QString(R"py("""Trains a pipeline that Cambium found, afresh, with scikit-learn 1.2 or later:

    %1

This script holds the recipe, not the fitted model, so its predictions will be close to Cambium's but not the same.

    model = build_pipeline().fit(table.drop(columns=TARGET), table[TARGET])

Run it with the path of a CSV file to cross-validate the pipeline on that table.
"""

import sys

import numpy as np
import pandas as pd
%2
TARGET = %3


def build_pipeline(seed=0):
    """An unfitted estimator for the raw table and its labels."""
    pipeline = %4
    return pipeline.set_params(**{name: seed for name in pipeline.get_params() if name.endswith("random_state")})


def build_encoder():
    """From the table's columns to numbers with no gaps. The categories are those that the model saw."""
    return %5

%6
if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(f"usage: {sys.argv[0]} TABLE.csv")
    table = pd.read_csv(sys.argv[1], dtype=str, keep_default_na=False)
    table = table[table[TARGET] != ""]
    table = table.sample(frac=1, random_state=0)
    scores = cross_val_score(build_pipeline(), table.drop(columns=TARGET), table[TARGET], scoring="f1_weighted")
    print(f"Weighted F1 over {len(scores)} folds: {scores.mean():.3f}")
)py")
            .arg(QString::fromStdString(toText(m_pipeline)), importLines(), quoted(m_model.schema.target),
                 pipeline.laidOut(4), encoder.laidOut(4), helperSources());
    }

private:
    /// Imports a dotted name, or includes the helper of that name. Returns what the script calls it.
    QString use(const QString& name)
    {
        if (const qsizetype dot = name.lastIndexOf('.'); dot >= 0)
            return *m_imports[name.first(dot)].insert(name.sliced(dot + 1)).first;
        const PythonHelper* helper = helperNamed(name);
        if (!helper)
            throw std::logic_error("no Python for " + name.toStdString());
        m_helpers.insert(helper);
        for (const QString& need : QString(helper->needs).split(' ', Qt::SkipEmptyParts))
            use(need);
        return name;
    }

    static const PythonHelper* helperNamed(const QString& name)
    {
        const auto found =
            std::ranges::find_if(pythonHelpers(), [&](const PythonHelper& helper) { return name == helper.name; });
        return found == pythonHelpers().end() ? nullptr : &*found;
    }

    Code call(const QString& name, std::vector<Code> arguments) { return {use(name) + '(', std::move(arguments), ")"}; }

    QString importLines() const
    {
        QString lines;
        for (const auto& [package, names] : m_imports)
            lines += "from " + package + " import " + QStringList(names.begin(), names.end()).join(", ") + '\n';
        return lines;
    }

    QString helperSources() const
    {
        QString sources;
        for (const PythonHelper* helper : m_helpers)
            sources += QString(helper->source) + '\n';
        return sources;
    }

    Code readerFor(const Feature& feature, std::span<const Encode::Output> outputs)
    {
        std::vector<Code> arguments;
        if (outputs.front().rule == Encode::Rule::Level || outputs.front().rule == Encode::Rule::OtherLevel) {
            const bool hasOther = outputs.back().rule == Encode::Rule::OtherLevel;
            std::vector<Code> levels;
            for (const Encode::Output& output : outputs.first(outputs.size() - (hasOther ? 1 : 0))) {
                requireMatchingRecipe(output.value >= 0 && output.value < float(feature.levels.size()));
                levels.emplace_back(quoted(feature.levels[qsizetype(output.value)]));
            }
            arguments.push_back(listOf(std::move(levels)));
            if (hasOther)
                arguments.emplace_back("other=True");
            return call("Levels", std::move(arguments));
        }
        if (feature.type == ColumnType::Date) {
            if (feature.dateOrder == DateOrder::DayFirst || feature.dateOrder == DateOrder::YearFirst)
                arguments.emplace_back(feature.dateOrder == DateOrder::DayFirst ? "dayfirst=True" : "yearfirst=True");
            if (outputs.back().rule == Encode::Rule::Hour)
                arguments.emplace_back("hour=True");
            return call("Dates", std::move(arguments));
        }
        if (feature.decimal == DecimalMark::Comma)
            arguments.emplace_back(R"(decimal=",")");
        std::vector<Code> gaps;
        for (const QString& gap : m_model.schema.gaps) {
            if (const double number = readNumber(gap.toStdString()).either(); std::isfinite(number))
                gaps.emplace_back(literalOf(number));
        }
        if (!gaps.empty())
            arguments.push_back(listOf(std::move(gaps), "gaps="));
        return call("Numbers", std::move(arguments));
    }

    /// Gives the same columns in the same order as `encode`, which the positions in a KeepColumns rely on.
    Code encoderFor(const Encode& encode)
    {
        std::vector<Code> entries;
        const std::vector<Encode::Output>& outputs = encode.outputs();
        for (auto first = outputs.begin(), end = first; first != outputs.end(); first = end) {
            end = std::find_if(first, outputs.end(),
                               [&](const Encode::Output& output) { return output.input != first->input; });
            const Feature& feature = m_model.schema.features.at(first->input);
            const Code reader = readerFor(feature, {first, end});
            if (!reader.head.startsWith("Numbers") || entries.empty() ||
                entries.back().items[0].oneLine() != reader.oneLine())
                entries.push_back({"(", {reader, listOf({})}, ")"});
            entries.back().items[1].items.emplace_back(quoted(feature.name));
        }
        return call("sklearn.compose.make_column_transformer", std::move(entries));
    }

    static std::size_t formCount(const Pipeline& node)
    {
        return node.isLeaf() ? 0 : node.op->kind == OperatorKind::Combiner ? 1 : 1 + formCount(node.inputs.front());
    }

    /// The steps from the encoded table to `node`'s output, given their fitted `forms`.
    /// Below a selector whose columns are fixed by position, every other selector's must be fixed too.
    std::vector<Code> stepsTo(const Pipeline& node, std::span<const FormPtr> forms, bool fixesColumns)
    {
        requireMatchingRecipe(forms.size() == formCount(node));
        if (node.isLeaf())
            return {};
        if (node.op->kind == OperatorKind::Combiner)
            return {unionOf(node, formAs<Concatenate>(forms.front()).parts(), fixesColumns)};
        const bool isFixed = node.op->kind == OperatorKind::Selector && (fixesColumns || node.op->pythonClass.empty());
        std::vector<Code> steps = stepsTo(node.inputs.front(), forms.first(forms.size() - 1), fixesColumns || isFixed);
        if (isFixed) {
            std::vector<Code> columns;
            for (const Index column : formAs<SelectColumns>(forms.back()).columns())
                columns.emplace_back(QString::number(column));
            steps.push_back(call("KeepColumns", {listOf(std::move(columns))}));
            steps.back().remark =
                "In place of " + QString::fromStdString(node.op->name) + ": the columns that it chose.";
        } else {
            const Code step = estimatorFor(node, forms.back()->inputColumns());
            if (stacksOutOfFold(node))
                steps.push_back(call("StackedOutOfFold", {step}));
            else
                steps.push_back(node.op->kind == OperatorKind::Classifier ? call("Stacked", {step}) : step);
        }
        return steps;
    }

    Code unionOf(const Pipeline& node, const std::vector<FormPtr>& sides, bool fixesColumns)
    {
        requireMatchingRecipe(sides.size() == node.inputs.size());
        std::vector<Code> branches;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const std::size_t count = formCount(node.inputs[side]);
            const std::span<const FormPtr> forms =
                count > 1 ? std::span(formAs<Chain>(sides[side]).parts()) : std::span(&sides[side], count);
            std::vector<Code> steps = stepsTo(node.inputs[side], forms, fixesColumns);
            branches.push_back(count == 0   ? call("sklearn.preprocessing.FunctionTransformer", {})
                               : count == 1 ? steps.front()
                                            : call("sklearn.pipeline.make_pipeline", std::move(steps)));
        }
        return call("sklearn.pipeline.make_union", std::move(branches));
    }

    /// The steps of a pipeline that is no vote, given the forms that follow the encoding.
    std::vector<Code> stepsOf(const Pipeline& root, std::span<const FormPtr> forms)
    {
        std::vector<Code> steps = stepsTo(root.inputs.front(), forms.first(forms.size() - 1), false);
        steps.push_back(estimatorFor(root, 0));
        return steps;
    }

    Code voteOf(const std::vector<FormPtr>& voices)
    {
        requireMatchingRecipe(voices.size() == m_pipeline.inputs.size());
        std::vector<Code> members;
        std::vector<Code> weights;
        for (const Pipeline& member : m_pipeline.inputs) {
            const std::span<const FormPtr> forms = formAs<Chain>(voices[members.size()]).parts();
            requireMatchingRecipe(forms.size() >= 2);
            std::vector<Code> steps = stepsOf(member.inputs.front(), forms.first(forms.size() - 1));
            const Code own =
                steps.size() == 1 ? steps.front() : call("sklearn.pipeline.make_pipeline", std::move(steps));
            const Code voice = call("Sharpened", {own, "power=" + literalOf(member.arguments()["power"])});
            members.push_back({"(", {quoted(QString("member%1").arg(members.size() + 1)), voice}, ")"});
            weights.emplace_back(literalOf(member.arguments()["weight"]));
        }
        Code vote = call("sklearn.ensemble.VotingClassifier",
                         {listOf(std::move(members)), R"(voting="soft")", listOf(std::move(weights), "weights=")});
        const double balance = m_pipeline.arguments().real("balance");
        return balance > 0 ? call("Sharpened", {vote, "balance=" + literalOf(balance)}) : vote;
    }

    Code deciding(const Code& classifier)
    {
        if (m_model.threshold) {
            const QString& positive = m_model.schema.classes.at(m_model.schema.classOfInterest);
            return call("Decision",
                        {classifier, "positive=" + quoted(positive), "threshold=" + literalOf(*m_model.threshold)});
        }
        // XGBoost takes no class names.
        return m_pipeline.op->pythonClass.starts_with("xgboost") ? call("Decision", {classifier}) : classifier;
    }

    /// The call that builds `node`'s estimator. Here is all that scikit-learn spells in another way than the notation.
    Code estimatorFor(const Pipeline& node, Index inputColumns)
    {
        const std::string& name = node.op->name;
        const Arguments arguments = node.arguments();
        std::map<QString, QString> settings;
        for (std::size_t at = 0; at < node.values.size(); ++at) {
            if (const Parameter& parameter = node.op->parameters[at]; node.values[at] != parameter.defaultValue)
                settings[QString::fromStdString(parameter.name)] = literalOf(node.values[at]);
        }
        settings.erase(outOfFoldParameter);
        if (settings.contains("score_func"))
            settings["score_func"] =
                use("sklearn.feature_selection." + QString::fromStdString(toText(arguments["score_func"])));

        QString callee = QString::fromStdString(node.op->pythonClass.empty() ? name : node.op->pythonClass);
        std::vector<Code> items;
        if (name == "LogisticRegression") {
            callee = "logistic_regression";
        } else if (name == "Baseline") {
            callee = "sklearn.dummy.DummyClassifier";
        } else if (name == "AdaBoost") {
            callee = "ada_boost";
        } else if (name == "LinearSVC") {
            settings["dual"] = literalOf(arguments.word("loss") == "hinge");
        } else if (name == "SGD") {
            settings["penalty"] = quoted("elasticnet");
            settings["eta0"] = literalOf(arguments["eta0"]);
        } else if (name == "QDA") {
            settings["tol"] = "0.0";
            callee = arguments.real("reg_param") > 0 ? "regularised_qda" : callee;
        } else if (name == "KernelSVM") {
            settings["break_ties"] = "True";
            // Cambium limits its steps too. Without a limit, unscaled columns can keep the solver busy for hours.
            settings["max_iter"] = "1_000_000";
            if (settings.contains("gamma_factor") || settings.contains("decision")) {
                std::map<QString, QString> own;
                for (const char* key : {"gamma_factor", "decision"})
                    own.insert(settings.extract(key));
                items.push_back(call(std::exchange(callee, "KernelSVM"), keywords(std::exchange(settings, own))));
            }
        } else if (name == "PolynomialFeatures") {
            settings["include_bias"] = "False";
        } else if (name == "FastICA") {
            callee = "IndependentComponents";
        } else if (name == "SelectKBest") {
            settings["k"] = literalOf(std::min(arguments.integer("k"), inputColumns));
        } else if (name == "RFE" || name == "SelectFromModel") {
            const char* own = name == "RFE" ? "step" : "threshold";
            auto outer = settings.extract(own);
            items.push_back(call("sklearn.ensemble.ExtraTreesClassifier", keywords(std::exchange(settings, {}))));
            if (outer)
                settings[own] =
                    name == "RFE" && arguments.real(own) >= 1 ? literalOf(int(arguments.real(own))) : outer.mapped();
        }
        std::ranges::move(keywords(settings), std::back_inserter(items));
        return call(callee, std::move(items));
    }

    static std::vector<Code> keywords(const std::map<QString, QString>& settings)
    {
        std::vector<Code> items;
        items.reserve(settings.size());
        for (const auto& [key, value] : settings)
            items.emplace_back(key + '=' + value);
        return items;
    }

    const Model& m_model;
    Pipeline m_pipeline;
    std::map<QString, std::set<QString>> m_imports;
    /// In the order of their list.
    std::set<const PythonHelper*> m_helpers;
};

} // namespace

QString toPython(const Model& model)
{
    return ScriptWriter(model).write();
}

} // namespace cambium
