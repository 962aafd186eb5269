// SPDX-License-Identifier: GPL-3.0-only
#include "core/search/presets.h"

#include "core/operators/registry.h"

#include <algorithm>
#include <stdexcept>

namespace cambium {
namespace {

using Grid = std::vector<Value>;

struct Axis
{
    std::string_view parameter;
    Dimension values;
};

struct Entry
{
    std::string_view name;
    std::vector<Axis> axes;
};

using Entries = std::vector<Entry>;

Axis oneOf(std::string_view parameter, Grid grid)
{
    return {parameter, {.grid = std::move(grid)}};
}

Axis eitherWay(std::string_view parameter)
{
    return oneOf(parameter, {true, false});
}

Axis between(std::string_view parameter, double lowest, double highest)
{
    return {parameter, {.lowest = lowest, .highest = highest}};
}

Axis logBetween(std::string_view parameter, double lowest, double highest)
{
    return {parameter, {.lowest = lowest, .highest = highest, .logarithmic = true}};
}

/// The fractions from first / whole to last / whole.
Grid parts(int first, int last, double whole)
{
    Grid grid;
    for (int part = first; part <= last; ++part)
        grid.emplace_back(part / whole);
    return grid;
}

Entries operator+(Entries entries, const Entries& more)
{
    entries.insert(entries.end(), more.begin(), more.end());
    return entries;
}

/// The grids that several of TPOT's operators share.
struct TpotGrids
{
    Grid fractions = parts(1, 20, 20);
    Grid fractionsFromZero = parts(0, 20, 20);
    Grid rates = {0.001, 0.01, 0.1, 0.5, 1.0};
    Axis cost = oneOf("C", {0.0001, 0.001, 0.01, 0.1, 0.5, 1.0, 5.0, 10.0, 15.0, 20.0, 25.0});
    Axis penalty = oneOf("penalty", {"l1", "l2"});
    Axis criterion = oneOf("criterion", {"gini", "entropy"});
    Axis depth = between("max_depth", 1, 10);
    Axis split = between("min_samples_split", 2, 20);
    Axis leaf = between("min_samples_leaf", 1, 20);
    Axis features = oneOf("max_features", fractions);
    Axis subsample = oneOf("subsample", fractions);
};

/// TPOT 0.12's light configuration.
Entries tpotLight()
{
    const TpotGrids grids;
    const std::vector<Axis> bayes{oneOf("alpha", {0.001, 0.01, 0.1, 1.0, 10.0, 100.0}), eitherWay("fit_prior")};
    return {
        {"GaussianNB"},
        {"BernoulliNB", bayes},
        {"MultinomialNB", bayes},
        {"DecisionTree", {grids.criterion, grids.depth, grids.split, grids.leaf}},
        {"KNeighbors", {between("n_neighbors", 1, 100), oneOf("weights", {"uniform", "distance"}), oneOf("p", {1, 2})}},
        {"LogisticRegression", {grids.penalty, grids.cost}},
        {"Binarizer", {oneOf("threshold", grids.fractionsFromZero)}},
        {"FeatureAgglomeration",
         {oneOf("linkage", {"ward", "complete", "average"}),
          oneOf("metric", {"euclidean", "l1", "l2", "manhattan", "cosine"})}},
        {"MaxAbsScaler"},
        {"MinMaxScaler"},
        {"Normalizer", {oneOf("norm", {"l1", "l2", "max"})}},
        {"PCA"},
        {"RBFSampler", {oneOf("gamma", grids.fractionsFromZero)}},
        {"RobustScaler"},
        {"StandardScaler"},
        {"ZeroCount"},
        {"SelectFwe", {oneOf("alpha", parts(0, 49, 1000))}},
        {"SelectPercentile", {between("percentile", 1, 99)}},
        {"VarianceThreshold", {oneOf("threshold", {0.0001, 0.0005, 0.001, 0.005, 0.01, 0.05, 0.1, 0.2})}},
    };
}

/// What TPOT 0.12's default configuration adds to the light one.
Entries tpotHeavy()
{
    const TpotGrids grids;
    const std::vector<Axis> forest{grids.criterion, grids.features, grids.split, grids.leaf, eitherWay("bootstrap")};
    const Axis rate = oneOf("learning_rate", grids.rates);
    return {
        {"ExtraTrees", forest},
        {"RandomForest", forest},
        {"GradientBoosting", {rate, grids.depth, grids.split, grids.leaf, grids.subsample, grids.features}},
        {"NewtonBoosting", {rate, grids.depth, grids.subsample, oneOf("min_child_weight", parts(1, 20, 1))}},
        {"LinearSVC",
         {grids.penalty, oneOf("loss", {"hinge", "squared_hinge"}), oneOf("tol", {1e-5, 1e-4, 1e-3, 1e-2, 1e-1}),
          grids.cost}},
        {"SGD",
         {oneOf("loss", {"log_loss", "hinge", "modified_huber", "squared_hinge", "perceptron"}),
          oneOf("alpha", {0.0, 0.001, 0.01}), oneOf("learning_rate", {"invscaling", "constant"}),
          eitherWay("fit_intercept"), oneOf("l1_ratio", parts(0, 4, 4)), oneOf("eta0", {0.01, 0.1, 1.0}),
          oneOf("power_t", {0.0, 0.1, 0.5, 1.0, 10.0, 50.0, 100.0})}},
        {"MLP", {oneOf("alpha", {1e-4, 1e-3, 1e-2, 1e-1}), oneOf("learning_rate_init", grids.rates)}},
        {"FastICA", {oneOf("tol", grids.fractionsFromZero)}},
        {"Nystroem",
         {oneOf("kernel",
                {"rbf", "cosine", "chi2", "laplacian", "polynomial", "poly", "linear", "additive_chi2", "sigmoid"}),
          oneOf("gamma", grids.fractionsFromZero), between("n_components", 1, 10)}},
        {"PolynomialFeatures"},
        {"OneHotEncoder", {oneOf("minimum_fraction", parts(1, 5, 20))}},
        {"RFE", {oneOf("step", grids.fractions), grids.criterion, grids.features}},
        {"SelectFromModel", {oneOf("threshold", grids.fractionsFromZero), grids.criterion, grids.features}},
    };
}

/// The selectors, transformers and classifiers of the NiaAMLv2 paper, with the NiaAML library's declared ranges.
Entries niaAmlPaper()
{
    const Axis trees = between("n_estimators", 10, 110);
    return {
        {"SelectDE", {between("F", 0.5, 0.9), between("CR", 0, 1)}},
        {"SelectPSO", {between("c1", 1.5, 2.5), between("c2", 1.5, 2.5)}},
        {"SelectGWO"},
        {"SelectBat",
         {between("loudness", 0.5, 1), between("pulse_rate", 0, 0.5), between("f_min", 0, 1), between("f_max", 1, 2)}},
        {"StandardScaler"},
        {"Normalizer", {oneOf("norm", {"l1", "l2", "max"})}},
        {"MLP",
         {oneOf("activation", {"identity", "logistic", "tanh", "relu"}), oneOf("solver", {"lbfgs", "sgd", "adam"}),
          oneOf("learning_rate", {"constant", "invscaling", "adaptive"})}},
        {"LinearSVC", {oneOf("penalty", {"l1", "l2"}), between("max_iter", 300, 2000)}},
        {"AdaBoost", {trees, oneOf("algorithm", {"SAMME", "SAMME.R"})}},
        {"RandomForest", {trees}},
        {"ExtraTrees", {trees}},
        {"Bagging", {trees, eitherWay("bootstrap"), eitherWay("bootstrap_features")}},
    };
}

/// Quick operators that neither paper's search had.
Entries quickExtras()
{
    return {
        {"LDA"},
        {"QDA", {logBetween("reg_param", 1e-4, 0.5)}},
        {"QuantileTransformer", {oneOf("output_distribution", {"uniform", "normal"})}},
        {"SelectKBest", {oneOf("score_func", {"chi2", "f_classif", "mutual_info_classif"}), logBetween("k", 1, 100)}},
    };
}

/// Ranges on a logarithmic scale, and without the published grids' dead ends, such as boosting at a rate of 0.001.
Entries livelyRanges()
{
    const TpotGrids grids;
    const Axis leaf = logBetween("min_samples_leaf", 1, 20);
    const std::vector<Axis> forest{grids.criterion, logBetween("max_features", 0.05, 1), leaf, eitherWay("bootstrap")};
    const Axis rate = logBetween("learning_rate", 0.03, 0.5);
    const Axis depth = between("max_depth", 2, 8);
    const Axis subsample = between("subsample", 0.5, 1);
    const Axis classWeight = oneOf("class_weight", {"None", "balanced"});
    return {
        {"ExtraTrees", forest},
        {"RandomForest", forest},
        {"GradientBoosting", {rate, depth, leaf, subsample, logBetween("max_features", 0.1, 1)}},
        {"NewtonBoosting",
         {logBetween("n_estimators", 40, 1000), rate, between("max_depth", 2, 12), subsample,
          logBetween("min_child_weight", 0.01, 10), logBetween("reg_lambda", 0.1, 30),
          logBetween("colsample_bynode", 0.1, 1)}},
        {"KNeighbors",
         {logBetween("n_neighbors", 1, 60), oneOf("weights", {"uniform", "distance"}), oneOf("p", {1, 2})}},
        {"LogisticRegression", {grids.penalty, logBetween("C", 0.01, 1000)}},
        {"MLP", {logBetween("alpha", 1e-4, 3), logBetween("learning_rate_init", 1e-3, 0.03)}},
        {"Network",
         {between("layers", 1, 3), logBetween("units", 16, 256), logBetween("epochs", 10, 400),
          logBetween("learning_rate", 0.002, 0.05), logBetween("weight_decay", 0.005, 2), between("dropout", 0, 0.4),
          classWeight}},
        {"KernelSVM",
         {oneOf("kernel", {"rbf", "poly"}), logBetween("C", 0.1, 3000), logBetween("gamma_factor", 0.02, 8),
          oneOf("coef0", {1.0}), oneOf("decision", {"margins"}), classWeight}},
        {"SoftScaler"},
        {"SelectFromModel", {logBetween("threshold", 1e-4, 0.05), grids.criterion}},
        {"SelectPercentile", {between("percentile", 20, 99)}},
    };
}

Entries everything()
{
    return livelyRanges() + tpotLight() + tpotHeavy() + quickExtras() + niaAmlPaper() + Entries{{"SelectJDE"}};
}

Dimension dimensionOf(const Operator& op, const Axis& axis)
{
    const auto parameter = std::ranges::find(op.parameters, axis.parameter, &Parameter::name);
    if (parameter == op.parameters.end())
        throw std::logic_error(op.name + " has no " + std::string(axis.parameter));
    Dimension dimension = axis.values;
    dimension.parameter = int(parameter - op.parameters.begin());
    return dimension;
}

/// In the registry's order. Of two entries for one operator, the first counts.
SearchSpace spaceOf(const Entries& entries)
{
    SearchSpace space;
    for (const Operator& op : registeredOperators()) {
        const auto entry = std::ranges::find(entries, op.name, &Entry::name);
        if (entry == entries.end())
            continue;
        OperatorRange range{&op};
        for (const Axis& axis : entry->axes)
            range.dimensions.push_back(dimensionOf(op, axis));
        std::ranges::sort(range.dimensions, {}, &Dimension::parameter);
        space.operators.push_back(std::move(range));
    }
    return space;
}

} // namespace

std::vector<std::string> startingPipelines()
{
    return {
        "RandomForest(data)",
        "KernelSVM(SoftScaler(data), C=10.0, coef0=1.0, decision=margins)",
        ("NewtonBoosting(data, n_estimators=200, learning_rate=0.1, subsample=0.8, min_child_weight=0.1, "
         "colsample_bynode=0.3)"),
        "LogisticRegression(SoftScaler(data), penalty=l1, C=0.5)",
        "ExtraTrees(data)",
        "Network(SoftScaler(data), epochs=100, learning_rate=0.03, dropout=0.1)",
        "QDA(SoftScaler(data), reg_param=0.3)",
        "LDA(data)",
        "NewtonBoosting(data, learning_rate=0.15, max_depth=10)",
        "KernelSVM(SoftScaler(data), coef0=1.0, decision=margins)",
        "ExtraTrees(data, criterion=entropy, max_features=0.6)",
        "Network(SoftScaler(data), layers=3, units=96, epochs=80, weight_decay=0.2, dropout=0.1)",
        "KernelSVM(SoftScaler(data), C=30.0, coef0=1.0, gamma_factor=0.15, decision=margins)",
        ("NewtonBoosting(data, n_estimators=150, learning_rate=0.04, max_depth=5, subsample=0.6, reg_lambda=3.0, "
         "colsample_bynode=0.3)"),
        "QDA(StandardScaler(data), reg_param=0.01)",
        "Network(SoftScaler(data), weight_decay=1.0)",
    };
}

SearchSpace presetSpace(Method method, Preset preset)
{
    switch (preset) {
    case Preset::Light:
        return spaceOf(usesSwarm(method) ? tpotLight() + quickExtras() : tpotLight());
    case Preset::Paper:
        return spaceOf(usesSwarm(method) ? niaAmlPaper() : tpotLight() + tpotHeavy());
    case Preset::Best:
        break;
    }
    return spaceOf(everything());
}

} // namespace cambium
