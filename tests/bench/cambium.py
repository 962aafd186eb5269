"""Calls Cambium's command line, which CAMBIUM_CLI names."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import pandas as pd
import tables


def call(*arguments: object) -> str:
    done = subprocess.run([os.environ["CAMBIUM_CLI"], *map(str, arguments)], capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{arguments[0]} exited {done.returncode}: {done.stderr.strip()[-300:]}")
    return done.stdout


def evaluate(
    pipelines: list[str], train: pd.DataFrame, test: pd.DataFrame, seed: int = 0
) -> tuple[pd.DataFrame, float]:
    """Each pipeline's seconds and F1 on one thread, from the matrix that the peers get, and the process's seconds."""
    with tempfile.TemporaryDirectory() as folder:
        train_file, test_file, listing = (Path(folder, name) for name in ("train.csv", "test.csv", "pipelines.txt"))
        for features, part, file in zip(tables.numeric(train, test), (train, test), (train_file, test_file)):
            numbered = features.set_axis([f"x{index}" for index in range(features.shape[1])], axis=1)
            numbered.assign(label=tables.labels(part)).to_csv(file, index=False)
        listing.write_text("\n".join(pipelines) + "\n")
        options = ["--target", "label", "--metric", "f1_weighted", "--seed", seed, "--threads", 1, "--json"]
        start = time.perf_counter()
        output = call("evaluate", train_file, "--test", test_file, "--pipelines", listing, *options)
        seconds = time.perf_counter() - start
    results = pd.DataFrame(map(json.loads, output.splitlines()))
    return pd.DataFrame({"our_s": results.seconds, "our_f1": 100 * results.score.astype(float)}), seconds
