"""Fits the same random pipelines with scikit-learn and with Cambium, and prints time and score by root classifier.

The goal is that Cambium's whole process is ten times as fast as scikit-learn's fitting and predicting, at no loss of
score, and fails nothing that scikit-learn can fit.
"""

import time

import cambium
import numpy as np
import pandas as pd
import reference
import tables

GOAL = 10
# In F1 points. A few pipelines (SGD on unscaled columns) swing by 30 with the seed, so differences are clipped.
# Between two scikit-learn seeds the clipped mean then has a standard error of 0.2.
LARGEST_DIFFERENCE = 10
MEAN_LOSS_ALLOWED = 0.6


def run_reference(pipelines: list[str], train: pd.DataFrame, test: pd.DataFrame, seed: int = 0) -> pd.DataFrame:
    x, z = (part.to_numpy() for part in tables.numeric(train, test))
    classes, y = np.unique(tables.labels(train), return_inverse=True)
    rows = []
    for text in pipelines:
        model = reference.build(text, seed)
        start = time.perf_counter()
        try:
            predicted = model.fit(x, y).predict(z)
        except ValueError:
            continue
        seconds = time.perf_counter() - start
        rows.append((text, seconds, 100 * tables.weighted_f1(tables.labels(test), classes[predicted])))
    return pd.DataFrame(rows, columns=["pipeline", "peer_s", "peer_f1"])


def compare(name: str, pipelines: list[str], train: pd.DataFrame, test: pd.DataFrame) -> bool:
    peer = run_reference(pipelines, train, test)
    ours, seconds = cambium.evaluate(list(peer.pipeline), train, test)
    both = peer.join(ours).assign(root=peer.pipeline.str.split("(").str[0], f1_gain=ours.our_f1 - peer.peer_f1)
    by_root = both.groupby("root").agg({"peer_s": "sum", "our_s": "sum", "f1_gain": "mean"})
    print(by_root.eval("ratio = peer_s / our_s").round(3).to_string())
    for row in both.nlargest(3, "our_s").itertuples():
        print(f"slowest: {row.our_s:.3f} s against {row.peer_s:.3f} s: {row.pipeline}")
    ratio, failed = both.peer_s.sum() / seconds, int(both.our_f1.isna().sum())
    gain = both.f1_gain.clip(-LARGEST_DIFFERENCE, LARGEST_DIFFERENCE).mean()
    print(f"{name}: {ratio:.1f}x (goal {GOAL}x), mean F1 {gain:+.2f}, {failed} of {len(both)} failed\n", flush=True)
    return bool(ratio >= GOAL and gain >= -MEAN_LOSS_ALLOWED and failed == 0)


def report(halves: tables.Halves, pipelines: list[str]) -> bool:
    return all([compare(name, pipelines, *parts) for name, parts in halves.items()])
