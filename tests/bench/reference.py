"""Builds the scikit-learn and XGBoost equivalent of a pipeline written in Cambium's notation."""

import ast
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn import (
    cluster,
    decomposition,
    discriminant_analysis,
    ensemble,
    feature_selection,
    kernel_approximation,
    linear_model,
    naive_bayes,
    neighbors,
    neural_network,
    preprocessing,
    svm,
    tree,
)
from sklearn.base import BaseEstimator, TransformerMixin, clone
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline, make_union
from xgboost import XGBClassifier


class Stacked(TransformerMixin, BaseEstimator):
    """A classifier below the root: its label, its probabilities if it has any, then its input."""

    def __init__(self, model: Any) -> None:
        self.model = model

    def fit(self, x: NDArray[Any], y: NDArray[Any]) -> "Stacked":
        self.model_ = clone(self.model).fit(x, y)
        return self

    def transform(self, x: NDArray[Any]) -> NDArray[Any]:
        shares = [np.nan_to_num(self.model_.predict_proba(x))] if hasattr(self.model_, "predict_proba") else []
        return np.column_stack([self.model_.predict(x), *shares, x])


def zero_count(x: NDArray[Any]) -> NDArray[Any]:
    return np.column_stack([(x == 0).sum(1), (x != 0).sum(1), x])


def logistic(penalty: str, C: float) -> Any:
    return OneVsRestClassifier(linear_model.LogisticRegression(solver="liblinear", l1_ratio=int(penalty == "l1"), C=C))


CLASSIFIERS: dict[str, Callable[..., Any]] = {
    "GaussianNB": naive_bayes.GaussianNB,
    "BernoulliNB": naive_bayes.BernoulliNB,
    "MultinomialNB": naive_bayes.MultinomialNB,
    "DecisionTree": tree.DecisionTreeClassifier,
    "ExtraTrees": ensemble.ExtraTreesClassifier,
    "RandomForest": ensemble.RandomForestClassifier,
    "GradientBoosting": ensemble.GradientBoostingClassifier,
    "NewtonBoosting": lambda **p: XGBClassifier(n_jobs=1, **p),
    "KNeighbors": neighbors.KNeighborsClassifier,
    "LinearSVC": svm.LinearSVC,
    "LogisticRegression": logistic,
    "SGD": lambda **p: linear_model.SGDClassifier(penalty="elasticnet", **p),
    "MLP": neural_network.MLPClassifier,
    "AdaBoost": ensemble.AdaBoostClassifier,
    "Bagging": ensemble.BaggingClassifier,
    "LDA": discriminant_analysis.LinearDiscriminantAnalysis,
    "QDA": discriminant_analysis.QuadraticDiscriminantAnalysis,
    "KernelSVM": svm.SVC,
}

STEPS: dict[str, Callable[..., Any]] = {
    "Binarizer": preprocessing.Binarizer,
    "FastICA": decomposition.FastICA,
    "FeatureAgglomeration": cluster.FeatureAgglomeration,
    "MaxAbsScaler": preprocessing.MaxAbsScaler,
    "MinMaxScaler": preprocessing.MinMaxScaler,
    "Normalizer": preprocessing.Normalizer,
    "Nystroem": kernel_approximation.Nystroem,
    "PCA": decomposition.PCA,
    "PolynomialFeatures": lambda: preprocessing.PolynomialFeatures(2, include_bias=False),
    "RBFSampler": kernel_approximation.RBFSampler,
    "RobustScaler": preprocessing.RobustScaler,
    "StandardScaler": preprocessing.StandardScaler,
    "ZeroCount": lambda: preprocessing.FunctionTransformer(zero_count),
    "SelectFwe": feature_selection.SelectFwe,
    "SelectPercentile": feature_selection.SelectPercentile,
    "VarianceThreshold": feature_selection.VarianceThreshold,
    "RFE": lambda step, **p: feature_selection.RFE(ensemble.ExtraTreesClassifier(**p), step=step),
    "SelectFromModel": lambda threshold, **p: feature_selection.SelectFromModel(
        ensemble.ExtraTreesClassifier(**p), threshold=threshold
    ),
}


def value(node: ast.expr) -> Any:
    if isinstance(node, ast.Name):
        return {"true": True, "false": False}.get(node.id, node.id)
    return ast.literal_eval(node)


def steps(node: Any, is_root: bool = False) -> list[Any]:
    if isinstance(node, ast.Name):
        return []
    name = node.func.id
    if name == "Union":
        branches = (make_pipeline(*steps(branch), preprocessing.FunctionTransformer()) for branch in node.args)
        return [make_union(*branches)]
    step = (CLASSIFIERS | STEPS)[name](**{k.arg: value(k.value) for k in node.keywords})
    return [*steps(node.args[0]), Stacked(step) if name in CLASSIFIERS and not is_root else step]


def build(text: str, seed: int = 0) -> Any:
    pipeline = make_pipeline(*steps(ast.parse(text, mode="eval").body, is_root=True))
    return pipeline.set_params(**{key: seed for key in pipeline.get_params() if key.endswith("random_state")})
