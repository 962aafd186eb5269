"""Prints references.txt: a made-up table, and what scikit-learn and XGBoost make of it.

usage: python3 make_references.py > references.txt, with scikit-learn 1.8 or later
"""

import inspect
import warnings
from typing import Any

import numpy as np
import sklearn
import xgboost
from sklearn import ensemble, feature_selection as selection, naive_bayes, preprocessing
from sklearn.base import clone, is_classifier
from sklearn.cluster import FeatureAgglomeration
from sklearn.decomposition import PCA, FastICA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.kernel_approximation import Nystroem, RBFSampler
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier

ROWS, TRAINING_ROWS, SHOWN_ROWS, SEEDS = 360, 120, 5, 12

RENAMED = {
    "LinearDiscriminantAnalysis": "LDA",
    "QuadraticDiscriminantAnalysis": "QDA",
    "SVC": "KernelSVM",
    "XGB": "NewtonBoosting",
}
# These choose scikit-learn's solver, or spell out what Cambium always does.
UNSPOKEN = {"n_jobs", "include_bias", "break_ties", "objective", "enable_categorical", "missing", "estimator"}

Steps = list[Any]
SCALE = preprocessing.StandardScaler()


def make_table() -> tuple[Any, Any]:
    """Three unequal classes in related, skewed columns of very different sizes. The last two hold small counts."""
    random = np.random.RandomState(0)
    y = random.choice(3, ROWS, p=[0.45, 0.35, 0.2])
    hidden = random.laplace(size=(ROWS, 6)) + 1.3 * random.normal(size=(3, 6))[y]
    mixed = hidden @ (np.eye(6) + 0.3 * random.normal(size=(6, 6)))
    counts = random.poisson(np.column_stack([0.4 + 0.5 * y, np.ones(ROWS)]))
    return np.column_stack([np.abs(mixed + 6) * [0.3, 1, 2, 5, 12, 30], counts]).round(2), y


def logistic(penalty: str, cost: float) -> Any:
    model = LogisticRegression(solver="liblinear", l1_ratio=int(penalty == "l1"), C=cost, tol=1e-8, max_iter=100000)
    return OneVsRestClassifier(model)


def spell(step: Any) -> str:
    """The step in Cambium's names, with the values that differ from the defaults."""
    if isinstance(step, OneVsRestClassifier):
        return f"LogisticRegression penalty={'l1' if step.estimator.l1_ratio else 'l2'} C={step.estimator.C}"
    name = type(step).__name__.removesuffix("Classifier")
    defaults = {key: each.default for key, each in inspect.signature(type(step)).parameters.items()}
    unspoken = UNSPOKEN | {"SGD": {"penalty"}, "LinearSVC": {"tol", "max_iter"}}.get(name, set())
    values = [
        f"{key}={getattr(value, '__name__', value)}"
        for key, value in step.get_params(deep=False).items()
        if key not in unspoken and value != defaults.get(key)
    ]
    return " ".join([RENAMED.get(name, name), *values])


def exact_cases() -> list[tuple[float, Steps]]:
    """Each with the error allowed in an output x, as a share of 1 + |x|."""
    filters = (selection.f_classif, selection.chi2)
    clusterings = [("ward", "euclidean"), ("complete", "l1"), ("average", "l2"), ("average", "cosine")]
    closed_forms: list[Steps] = [
        [SCALE],
        [preprocessing.MinMaxScaler()],
        [SCALE, preprocessing.MaxAbsScaler()],
        [preprocessing.RobustScaler()],
        [preprocessing.RobustScaler(with_centering=False)],
        [preprocessing.RobustScaler(with_scaling=False)],
        [preprocessing.Binarizer(threshold=1)],
        [selection.SelectKBest(k=3), preprocessing.PolynomialFeatures(include_bias=False)],
        *([SCALE, preprocessing.Normalizer(norm)] for norm in ("l1", "l2", "max")),
        [PCA()],
        *([SCALE, FeatureAgglomeration(linkage=linkage, metric=metric)] for linkage, metric in clusterings),
        [selection.VarianceThreshold(1)],
        [selection.SelectFwe(alpha=0.001)],
        *([selection.SelectPercentile(score, percentile=45)] for score in filters),
        *([selection.SelectKBest(score, k=3)] for score in filters),
        [naive_bayes.GaussianNB()],
        [naive_bayes.BernoulliNB(alpha=0.1)],
        [naive_bayes.MultinomialNB(alpha=10, fit_prior=False)],
        [LinearDiscriminantAnalysis()],
        [QuadraticDiscriminantAnalysis()],
        [QuadraticDiscriminantAnalysis(reg_param=0.3)],
        [KNeighborsClassifier()],
        [SCALE, KNeighborsClassifier(20, weights="distance")],
        [SCALE, KNeighborsClassifier(7, weights="distance", p=1)],
        *([DecisionTreeClassifier(criterion=criterion, max_depth=2)] for criterion in ("gini", "entropy")),
        [ensemble.GradientBoostingClassifier(n_estimators=10, max_depth=2, min_samples_leaf=15)],
        [ensemble.AdaBoostClassifier(n_estimators=10, learning_rate=0.5)],
    ]
    converged = {"tol": 1e-8, "max_iter": 1000000}
    solved: list[Steps] = [
        *([logistic(penalty, cost)] for penalty in ("l1", "l2") for cost in (0.01, 10)),
        *([SCALE, logistic(penalty, 0.5)] for penalty in ("l1", "l2")),
        *([LinearSVC(penalty, **converged)] for penalty in ("l1", "l2")),
        [SCALE, LinearSVC(loss="hinge", C=0.1, **converged)],
    ]
    # Rounding in scikit-learn's percentiles moves a tied value by up to half a rank, which the normal curve magnifies.
    ranks = [
        (0.5 / TRAINING_ROWS, [preprocessing.QuantileTransformer()]),
        (2.5 / TRAINING_ROWS, [preprocessing.QuantileTransformer(output_distribution="normal")]),
    ]
    return [(1e-4, steps) for steps in closed_forms] + [(1e-2, steps) for steps in solved] + ranks


def kernel_machines() -> list[Steps]:
    return [
        [SVC(break_ties=True)],
        [SCALE, SVC(C=10, gamma=0.05, break_ties=True)],
        [SCALE, SVC(kernel="poly", degree=2, coef0=1, gamma="auto", break_ties=True)],
    ]


def random_cases() -> list[Steps]:
    kernels = ("rbf", "cosine", "chi2", "laplacian", "poly", "linear", "additive_chi2", "sigmoid")
    losses = ("hinge", "log_loss", "modified_huber", "squared_hinge", "perceptron")
    rates = ("constant", "invscaling", "adaptive")
    descent = {"penalty": "elasticnet", "alpha": 0.01, "l1_ratio": 0.5}
    judge, unit_range = LinearDiscriminantAnalysis(), preprocessing.MaxAbsScaler()
    small = {"hidden_layer_sizes": 20}
    return [
        [FastICA(), naive_bayes.GaussianNB()],
        *([unit_range, Nystroem(kernel, gamma=0.5, n_components=5), judge] for kernel in kernels),
        [SCALE, RBFSampler(gamma=0.05), logistic("l2", 10)],
        [selection.SelectKBest(selection.mutual_info_classif, k=3), judge],
        *([SCALE, SGDClassifier(loss, **descent)] for loss in losses),
        *([SCALE, SGDClassifier("log_loss", learning_rate=rate, eta0=0.1, **descent)] for rate in rates),
        [SCALE, SGDClassifier("modified_huber", fit_intercept=False, **descent)],
        *([SCALE, MLPClassifier(activation=curve, **small)] for curve in ("relu", "identity", "logistic", "tanh")),
        *([SCALE, MLPClassifier(solver="sgd", learning_rate=rate, learning_rate_init=0.01, **small)] for rate in rates),
        [SCALE, MLPClassifier(solver="lbfgs", alpha=1, **small)],
        [SCALE, MLPClassifier(alpha=0.1, learning_rate_init=0.1, **small)],
        [DecisionTreeClassifier(min_samples_leaf=3)],
        [DecisionTreeClassifier(criterion="entropy", splitter="random", max_depth=4)],
        [ensemble.RandomForestClassifier(30, max_features=0.5, min_samples_leaf=2)],
        [ensemble.ExtraTreesClassifier(30, criterion="entropy", min_samples_split=5)],
        [ensemble.BaggingClassifier(bootstrap_features=True)],
        [ensemble.GradientBoostingClassifier(n_estimators=30, subsample=0.7, max_features=0.5)],
        [ensemble.AdaBoostClassifier()],
        [xgboost.XGBClassifier(n_estimators=30, max_depth=3, learning_rate=0.1, subsample=0.7, n_jobs=1)],
        [selection.RFE(ensemble.ExtraTreesClassifier(), step=0.25), judge],
        [selection.SelectFromModel(ensemble.ExtraTreesClassifier(), threshold=0.1), judge],
    ]


def fitted(steps: Steps, x: Any, y: Any, seed: int = 0) -> Any:
    pipeline = make_pipeline(*map(clone, steps))
    pipeline.set_params(**{key: seed for key in pipeline.get_params() if key.endswith("random_state")})
    return pipeline.fit(x[:TRAINING_ROWS], y[:TRAINING_ROWS])


def outputs(pipeline: Any, x: Any) -> Any:
    if not is_classifier(pipeline):
        return pipeline.transform(x)
    if hasattr(pipeline, "predict_proba"):
        return pipeline.predict_proba(x)
    margins = pipeline.decision_function(x)
    return np.outer(margins, [-0.5, 0.5]) if margins.ndim == 1 else margins


def scores(pipeline: Any, x: Any, y: Any) -> list[float]:
    """Accuracy, and the true class's mean probability if there is one."""
    found = [np.mean(pipeline.predict(x) == y)]
    if hasattr(pipeline, "predict_proba"):
        found.append(np.mean(pipeline.predict_proba(x)[np.arange(len(y)), y]))
    return found


def show(kind: str, classes: int, steps: Steps, numbers: Any) -> None:
    print(f"{kind} {classes} {' > '.join(map(spell, steps))} | {' '.join(f'{number:.6g}' for number in numbers)}")


def main() -> None:
    warnings.simplefilter("ignore")
    x, labels = make_table()
    print(f"# Made by make_references.py with scikit-learn {sklearn.__version__} and XGBoost {xgboost.__version__}.")
    for row, label in zip(x, labels):
        print("row", label, "|", *(f"{value:g}" for value in row))
    for classes in (3, 2):
        y = np.minimum(labels, classes - 1)
        # With three classes, a kernel machine's margins are votes, which only a score can compare.
        exact = exact_cases() + [(1e-2, steps) for steps in kernel_machines() if classes == 2]
        for tolerance, steps in exact:
            if classes == 3 or is_classifier(steps[-1]):
                shown = outputs(fitted(steps, x, y), x[TRAINING_ROWS:][:SHOWN_ROWS])
                show("outputs", classes, steps, [tolerance, *shown.ravel()])
        for steps in random_cases() + kernel_machines():
            runs = [scores(fitted(steps, x, y, seed), x[TRAINING_ROWS:], y[TRAINING_ROWS:]) for seed in range(SEEDS)]
            show("scores", classes, steps, np.column_stack([np.mean(runs, 0), np.std(runs, 0)]).round(4).ravel())


if __name__ == "__main__":
    main()
