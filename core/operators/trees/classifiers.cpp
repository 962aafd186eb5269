// SPDX-License-Identifier: GPL-3.0-only
#include "core/operators/trees/operators.h"

#include "core/operators/trees/settings.h"

namespace cambium {
namespace {

using namespace trees;

/// Completes a classifier, given `learnerFor(arguments, shape)`, which sets up a Forest or one of the boosters.
template <class LearnerFor>
Operator treeClassifier(Operator described, LearnerFor learnerFor)
{
    described.kind = OperatorKind::Classifier;
    described.estimate = [learnerFor](const Arguments& arguments, const Shape& shape) {
        return estimateFor(learnerFor(arguments, shape), shape);
    };
    described.fit = [learnerFor](const Arguments& arguments, const Training& training) {
        return Fitted{learnerFor(arguments, shapeOf(training)).fit(training)};
    };
    return described;
}

Forest oneTree(const Arguments& arguments, const Shape& shape, bool randomCuts)
{
    return {.rules = {criterionFrom(arguments), Index(shape.classes), randomCuts, maxDepthFrom(arguments),
                      columnShareFrom(arguments, shape.columns)},
            .limits = limitsFrom(arguments)};
}

Parameter bootstrapParameter(bool initial)
{
    return Parameter::flag("bootstrap", initial, Phrase::tr("Give each tree its own random draw of the rows."));
}

Parameter learningRateParameter(double initial)
{
    return Parameter::real("learning_rate", initial, 1e-6, 10,
                           Phrase::tr("How much each round may change the model. Small steps need more rounds."));
}

Parameter subsampleParameter()
{
    return Parameter::real("subsample", 1.0, 1e-6, 1, Phrase::tr("The share of the rows that each round learns from."));
}

Operator forestClassifier(Operator described, bool randomCuts)
{
    described.parameters = {
        treeCountParameter(100),        criterionParameter(),       maxDepthParameter("None").orWords({"None"}),
        maxFeaturesParameter("sqrt"),   minSamplesSplitParameter(), minSamplesLeafParameter(),
        bootstrapParameter(!randomCuts)};
    return treeClassifier(std::move(described), [randomCuts](const Arguments& arguments, const Shape& shape) {
        Forest forest = oneTree(arguments, shape, randomCuts);
        forest.trees = arguments.integer("n_estimators");
        forest.bootstrap = arguments.flag("bootstrap");
        return forest;
    });
}

} // namespace

Operator decisionTree()
{
    return treeClassifier(
        {.name = "DecisionTree",
         .explanation = Phrase::tr("Sorts rows into classes by a series of yes-or-no questions about single columns."),
         .parameters = {criterionParameter(),
                        Parameter::word("splitter", {"best", "random"},
                                        Phrase::tr("Try every cut in a column, or one at random.")),
                        maxDepthParameter("None").orWords({"None"}), maxFeaturesParameter("None"),
                        minSamplesSplitParameter(), minSamplesLeafParameter()},
         .pythonClass = "sklearn.tree.DecisionTreeClassifier"},
        [](const Arguments& arguments, const Shape& shape) {
            return oneTree(arguments, shape, arguments.word("splitter") == "random");
        });
}

Operator randomForest()
{
    return forestClassifier(
        {.name = "RandomForest",
         .explanation = Phrase::tr("Averages many decision trees, each grown on random rows and columns."),
         .pythonClass = "sklearn.ensemble.RandomForestClassifier"},
        false);
}

Operator extraTrees()
{
    return forestClassifier(
        {.name = "ExtraTrees",
         .explanation = Phrase::tr("Averages many decision trees that cut columns at random points."),
         .pythonClass = "sklearn.ensemble.ExtraTreesClassifier"},
        true);
}

Operator bagging()
{
    return treeClassifier(
        {.name = "Bagging",
         .explanation = Phrase::tr("Averages full decision trees, each grown on its own draw of the rows."),
         .parameters = {treeCountParameter(10), bootstrapParameter(true),
                        Parameter::flag("bootstrap_features", false,
                                        Phrase::tr("Give each tree its own random draw of the columns."))},
         .pythonClass = "sklearn.ensemble.BaggingClassifier"},
        [](const Arguments& arguments, const Shape& shape) {
            return Forest{.rules = {.channels = Index(shape.classes)},
                          .trees = arguments.integer("n_estimators"),
                          .bootstrap = arguments.flag("bootstrap"),
                          .bootstrapColumns = arguments.flag("bootstrap_features")};
        });
}

Operator gradientBoosting()
{
    return treeClassifier(
        {.name = "GradientBoosting",
         .explanation = Phrase::tr("Adds up small trees, each fitted to the errors that the earlier ones left."),
         .parameters = {treeCountParameter(100), learningRateParameter(0.1), maxDepthParameter(3).orWords({"None"}),
                        subsampleParameter(), minSamplesSplitParameter(), minSamplesLeafParameter(),
                        maxFeaturesParameter("None")},
         .pythonClass = "sklearn.ensemble.GradientBoostingClassifier"},
        [](const Arguments& arguments, const Shape& shape) {
            return Booster{.method = Booster::Method::Gradient,
                           .rules = {.criterion = Criterion::Squares,
                                     .maxDepth = maxDepthFrom(arguments),
                                     .columnShare = columnShareFrom(arguments, shape.columns)},
                           .rounds = arguments.integer("n_estimators"),
                           .learningRate = arguments.real("learning_rate"),
                           .subsample = arguments.real("subsample"),
                           .limits = limitsFrom(arguments)};
        });
}

Operator newtonBoosting()
{
    return treeClassifier(
        {.name = "NewtonBoosting",
         .explanation =
             Phrase::tr("Boosts trees as XGBoost does, giving most weight to the rows that are still in doubt."),
         .parameters = {treeCountParameter(100), learningRateParameter(0.3), maxDepthParameter(6), subsampleParameter(),
                        Parameter::real("min_child_weight", 1.0, 0, 1e6,
                                        Phrase::tr("The least evidence that a leaf needs. More gives smaller trees.")),
                        Parameter::real("reg_lambda", 1.0, 0, 1e6,
                                        Phrase::tr("How strongly the leaves' values are pulled towards zero.")),
                        Parameter::real("colsample_bynode", 1.0, 1e-6, 1,
                                        Phrase::tr("The share of the columns that each question may choose from."))},
         .pythonClass = "xgboost.XGBClassifier"},
        [](const Arguments& arguments, const Shape& /*shape*/) {
            return Booster{.method = Booster::Method::Newton,
                           .rules = {.criterion = Criterion::Squares,
                                     .maxDepth = maxDepthFrom(arguments),
                                     .columnShare = arguments.real("colsample_bynode")},
                           .rounds = arguments.integer("n_estimators"),
                           .learningRate = arguments.real("learning_rate"),
                           .subsample = arguments.real("subsample"),
                           .leafCurvature = arguments.real("min_child_weight"),
                           .penalty = arguments.real("reg_lambda")};
        });
}

Operator adaBoost()
{
    return treeClassifier(
        {.name = "AdaBoost",
         .explanation =
             Phrase::tr("Adds up one-question trees, each stressing the rows that the earlier ones got wrong."),
         .parameters = {treeCountParameter(50), learningRateParameter(1.0),
                        Parameter::word("algorithm", {"SAMME", "SAMME.R"},
                                        Phrase::tr("Let each tree vote for one class, or with its probabilities."))},
         .pythonClass = "sklearn.ensemble.AdaBoostClassifier"},
        [](const Arguments& arguments, const Shape& /*shape*/) {
            return AdaBooster{arguments.integer("n_estimators"), arguments.real("learning_rate"),
                              arguments.word("algorithm") == "SAMME.R"};
        });
}

} // namespace cambium
