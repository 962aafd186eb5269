"""Times each learner beside the fastest library that does its job: fit and predict, best of three seeds.

The goal is a geometric mean over the tables of twice that library's speed, at the score of scikit-learn or XGBoost.
"""

import time
from typing import Any

import cambium
import numpy as np
import pandas as pd
import reference
import tables
from lightgbm import LGBMClassifier
from scipy.stats import gmean
from sklearn.base import clone
from xgboost import XGBClassifier

GOAL = 2
MEAN_LOSS_ALLOWED = 1.0  # F1 points
SEEDS = range(3)


def boosters(depth: int) -> list[Any]:
    shared = {"n_estimators": 100, "max_depth": depth, "learning_rate": 0.1, "min_child_weight": 1, "n_jobs": 1}
    return [XGBClassifier(**shared), LGBMClassifier(**shared, num_leaves=2**depth, reg_lambda=1, verbose=-1)]


# Each pipeline, with the rivals that are timed beside its reference.
LEARNERS: dict[str, list[Any]] = {
    "DecisionTree(data)": [],
    "RandomForest(data)": [],
    "ExtraTrees(data)": [],
    "GradientBoosting(data)": boosters(3),
    "NewtonBoosting(data, n_estimators=100, max_depth=6, learning_rate=0.1)": boosters(6)[1:],
    "AdaBoost(data)": [],
    "Bagging(data)": [],
    "GaussianNB(data)": [],
    "LDA(data)": [],
    "KernelSVM(StandardScaler(data))": [],
    "KNeighbors(StandardScaler(data))": [],
    "LogisticRegression(StandardScaler(data), penalty=l2, C=1.0)": [],
    "LinearSVC(StandardScaler(data))": [],
    "SGD(StandardScaler(data), loss=log_loss, alpha=0.001, learning_rate=constant, eta0=0.01)": [],
    "MLP(StandardScaler(data))": [],
}
NAMES = [text.split("(")[0] for text in LEARNERS]


def compare(text: str, train: pd.DataFrame, test: pd.DataFrame) -> dict[str, Any]:
    x, z = (np.ascontiguousarray(part, dtype=np.float32) for part in tables.numeric(train, test))
    classes, y = np.unique(tables.labels(train), return_inverse=True)
    times, scores = [], []
    for model in [*(reference.build(text, seed) for seed in SEEDS), *map(clone, LEARNERS[text] * len(SEEDS))]:
        start = time.perf_counter()
        predicted = model.fit(x, y).predict(z)
        times.append(time.perf_counter() - start)
        scores.append(100 * tables.weighted_f1(tables.labels(test), classes[predicted]))
    ours = pd.concat(cambium.evaluate([text], train, test, seed)[0] for seed in SEEDS)
    gain = ours.our_f1.mean() - np.mean(scores[: len(SEEDS)])
    return {"peer_s": min(times), "our_s": ours.our_s.min(), "f1_gain": gain}


def report(halves: tables.Halves, names: list[str]) -> bool:
    results = pd.DataFrame(
        {"learner": name, "table": table, **compare(text, *parts)}
        for name, text in zip(NAMES, LEARNERS)
        if name in names
        for table, parts in halves.items()
    ).eval("ratio = peer_s / our_s")
    print(results.round(4).to_string(index=False))
    summary = results.groupby("learner").agg({"ratio": gmean, "f1_gain": lambda gains: gains.mean(skipna=False)})
    summary["held"] = (summary.ratio >= GOAL) & (summary.f1_gain >= -MEAN_LOSS_ALLOWED)
    print(summary.round(1).to_string())
    return bool(summary.held.all())
