"""How good a model the search finds, beside a default random forest."""

import json
import tempfile
from pathlib import Path

import cambium
import pandas as pd
import tables
from sklearn.ensemble import RandomForestClassifier


def search(train: pd.DataFrame, test: pd.DataFrame, options: list[str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        train_file, test_file = Path(folder, "train.csv"), Path(folder, "test.csv")
        train.to_csv(train_file, index=False)
        test.to_csv(test_file, index=False)
        arguments = ["--test", test_file, "--target", train.columns[-1], "--json", *options]
        result = json.loads(cambium.call("search", train_file, *arguments))
    return {
        "result": 100 * result["test_score"],
        "best single": 100 * result["best_single"]["test_score"],
        "seconds": result["seconds"],
    }


def forest_score(train: pd.DataFrame, test: pd.DataFrame) -> float:
    known, new = tables.numeric(train, test)
    forest = RandomForestClassifier(random_state=0).fit(known.to_numpy(), tables.labels(train))
    return 100 * tables.weighted_f1(tables.labels(test), forest.predict(new.to_numpy()))


def report(halves: tables.Halves, options: list[str]) -> bool:
    rows = {name: {"forest": forest_score(*parts), **search(*parts, options)} for name, parts in halves.items()}
    scores = pd.DataFrame.from_dict(rows, orient="index")
    scores.loc["mean"] = scores.mean()
    print(scores.round(2).to_string())
    return bool(scores.at["mean", "result"] > scores.at["mean", "forest"])
