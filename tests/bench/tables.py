"""Reading and splitting the benchmark tables (plain CSV, class in the last column)."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.metrics import f1_score

# The training and test rows of each table, by name.
Halves = dict[str, tuple[pd.DataFrame, pd.DataFrame]]


def read(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, keep_default_na=False, na_values=[""])


def labels(table: pd.DataFrame) -> NDArray[Any]:
    return np.asarray(table.iloc[:, -1].astype(str), dtype=object)


def halves(table: pd.DataFrame, seed: int = 0) -> tuple[pd.DataFrame, pd.DataFrame]:
    """One stratified, shuffled halving, as in a single round of 5x2 cross-validation."""
    random = np.random.RandomState(seed)
    y = labels(table)
    first = np.zeros(len(y), bool)
    offset = 0
    for label in sorted(set(y)):
        rows = np.flatnonzero(y == label)
        random.shuffle(rows)
        first[rows[offset::2]] = True
        offset = (offset + len(rows)) % 2
    train, test = (table[m].sample(frac=1, random_state=seed).reset_index(drop=True) for m in (first, ~first))
    return train, test


def numeric(train: pd.DataFrame, test: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The feature columns, one-hot encoded and median-filled from the training rows."""
    a = pd.get_dummies(train.iloc[:, :-1]).astype(float)
    b = pd.get_dummies(test.iloc[:, :-1]).astype(float).reindex(columns=a.columns, fill_value=0)
    medians = a.median().fillna(0)
    return a.fillna(medians), b.fillna(medians)


def weighted_f1(truth: NDArray[Any], predicted: NDArray[Any]) -> float:
    return float(f1_score(truth.astype(str), predicted.astype(str), average="weighted"))
