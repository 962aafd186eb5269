"""Times the prediction of a large batch by a forest and by a boosted model, beside scikit-learn and LightGBM."""

import timeit
from typing import Any

import cambium
import numpy as np
import pandas as pd
import tables
from lightgbm import LGBMClassifier
from sklearn.ensemble import RandomForestClassifier

GOAL = 2
ROWS = 50_000
REPEATS = 3

MODELS: dict[str, Any] = {
    "RandomForest(data)": RandomForestClassifier(random_state=0),
    "NewtonBoosting(data, learning_rate=0.1)": LGBMClassifier(
        max_depth=6, num_leaves=64, min_child_weight=1, min_child_samples=1, reg_lambda=1, n_jobs=1, verbose=-1
    ),
}


def compare(name: str, train: pd.DataFrame, test: pd.DataFrame) -> pd.DataFrame:
    batch = test.sample(ROWS, replace=True, random_state=0)
    x, z = (np.ascontiguousarray(part, dtype=np.float32) for part in tables.numeric(train, batch))
    peer = []
    for model in MODELS.values():
        model.fit(x, tables.labels(train))
        peer.append(min(timeit.repeat(lambda: model.predict_proba(z), number=1, repeat=REPEATS)))
    # The command reports fitting and predicting together, so the time of the same fit with a few rows is taken off.
    large, small = (
        pd.concat(cambium.evaluate(list(MODELS), train, rows)[0].our_s for _ in range(REPEATS)).groupby(level=0).min()
        for rows in (batch, batch.head(20))
    )
    models = [text.split("(")[0] for text in MODELS]
    return pd.DataFrame({"model": models, "table": name, "peer_s": peer, "our_s": large - small})


def report(halves: tables.Halves) -> bool:
    results = pd.concat(compare(name, *parts) for name, parts in halves.items()).eval("ratio = peer_s / our_s")
    print(results.round(4).to_string(index=False))
    held = bool((results.ratio >= GOAL).all())
    print(f"{'held' if held else 'short'}: at least {results.ratio.min():.1f}x (goal {GOAL}x) on {ROWS} rows")
    return held
