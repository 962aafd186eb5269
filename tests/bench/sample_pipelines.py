"""Draws random pipelines from TPOT's default search space, in Cambium's notation."""

import random
from collections.abc import Sequence

Grid = dict[str, Sequence[object]]

FRACTIONS = [round(0.05 * i, 2) for i in range(1, 21)]
RATES = [0.001, 0.01, 0.1, 0.5, 1.0]
COSTS = [0.0001, 0.001, 0.01, 0.1, 0.5, 1.0, 5.0, 10.0, 15.0, 20.0, 25.0]
CRITERION: Grid = {"criterion": ["gini", "entropy"]}
SPLIT: Grid = {"min_samples_split": range(2, 21), "min_samples_leaf": range(1, 21)}
FOREST: Grid = {"n_estimators": [100], **CRITERION, "max_features": FRACTIONS, **SPLIT, "bootstrap": ["true", "false"]}
BOOST: Grid = {"n_estimators": [100], "learning_rate": RATES, "max_depth": range(1, 11), "subsample": FRACTIONS}
BAYES: Grid = {"alpha": [0.001, 0.01, 0.1, 1.0, 10.0, 100.0], "fit_prior": ["true", "false"]}

CLASSIFIERS: dict[str, Grid] = {
    "GaussianNB": {},
    "BernoulliNB": BAYES,
    "MultinomialNB": BAYES,
    "DecisionTree": {**CRITERION, "max_depth": range(1, 11), **SPLIT},
    "ExtraTrees": FOREST,
    "RandomForest": FOREST,
    "GradientBoosting": {**BOOST, **SPLIT, "max_features": FRACTIONS},
    "NewtonBoosting": {**BOOST, "min_child_weight": range(1, 21)},
    "KNeighbors": {"n_neighbors": range(1, 101), "weights": ["uniform", "distance"], "p": [1, 2]},
    "LinearSVC": {"penalty": ["l1", "l2"], "loss": ["squared_hinge"], "tol": [1e-4, 1e-3, 1e-2], "C": COSTS},
    "LogisticRegression": {"penalty": ["l1", "l2"], "C": COSTS},
    "SGD": {
        "loss": ["log_loss", "hinge", "modified_huber", "squared_hinge", "perceptron"],
        "alpha": [0.0, 0.001, 0.01],
        "learning_rate": ["invscaling", "constant"],
        "l1_ratio": [0.0, 0.25, 0.5, 0.75, 1.0],
        "eta0": [0.01, 0.1, 1.0],
        "power_t": [0.0, 0.1, 0.5, 1.0],
    },
    "MLP": {"alpha": [0.0001, 0.001, 0.01, 0.1], "learning_rate_init": [0.001, 0.01, 0.1]},
}

STEPS: dict[str, Grid] = {
    "Binarizer": {"threshold": FRACTIONS},
    "FastICA": {"tol": FRACTIONS},
    "FeatureAgglomeration": {"linkage": ["ward", "complete", "average"], "metric": ["euclidean"]},
    "MaxAbsScaler": {},
    "MinMaxScaler": {},
    "Normalizer": {"norm": ["l1", "l2", "max"]},
    "Nystroem": {"kernel": ["rbf", "cosine", "laplacian", "linear"], "gamma": FRACTIONS, "n_components": range(1, 11)},
    "PCA": {},
    "PolynomialFeatures": {},
    "RBFSampler": {"gamma": FRACTIONS},
    "RobustScaler": {},
    "StandardScaler": {},
    "ZeroCount": {},
    "SelectFwe": {"alpha": [round(0.001 * i, 3) for i in range(1, 50)]},
    "SelectPercentile": {"percentile": range(20, 100)},
    "VarianceThreshold": {"threshold": [0.0001, 0.0005, 0.001, 0.005, 0.01, 0.05, 0.1, 0.2]},
    "RFE": {"step": FRACTIONS[:-1], **CRITERION, "max_features": FRACTIONS},
    "SelectFromModel": {"threshold": [0.0, 0.01, 0.02], **CRITERION, "max_features": FRACTIONS},
}


def node(rng: random.Random, name: str, source: str) -> str:
    grid = (CLASSIFIERS | STEPS)[name]
    return f"{name}({', '.join([source, *(f'{key}={rng.choice(values)}' for key, values in grid.items())])})"


def source(rng: random.Random, steps: int) -> str:
    if steps == 0:
        return "data"
    if steps == 2 and rng.random() < 0.3:
        return f"Union({source(rng, 1)}, {source(rng, 1)})"
    return node(rng, rng.choice([*CLASSIFIERS, *STEPS]), source(rng, steps - 1))


def draw(seed: int, count: int) -> list[str]:
    rng = random.Random(seed)
    roots = list(CLASSIFIERS)
    drawn = []
    for index in range(count):
        while (text := node(rng, roots[index % len(roots)], source(rng, rng.randrange(3)))).count("Polynomial") > 1:
            pass
        drawn.append(text)
    return drawn
