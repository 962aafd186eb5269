"""Runs the exports that export_test.cpp wrote, and compares them with what Cambium predicted.

usage: check_exports.py onnx|python FOLDER
"""

import json
import runpy
import sys
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

LEAST_AGREEMENT = 0.995
# In accuracy. A script trains afresh, and a few pipelines swing widely with the seed, so each has several seeds to come
# close. The mean over the pipelines takes only the first.
SEEDS = 8
LARGEST_LOSS = 0.1
LARGEST_MEAN_LOSS = 0.01


def onnx_inputs(table: dict[str, Any], first_row: int) -> dict[str, Any]:
    inputs = {}
    for column in table["columns"]:
        cells = column["cells"][first_row:]
        if column["type"] == "categorical":
            values = np.array([{"yes": "YES", "no": "False"}.get(cell, cell or "") for cell in cells], dtype=object)
        else:
            values = np.array(cells, dtype=np.float32)
        inputs["label_" if column["name"] == "label" else column["name"]] = values.reshape(-1, 1)
    return inputs


def check_onnx(path: Path, case: dict[str, Any], table: dict[str, Any], training_rows: int) -> float:
    """Returns the share of labels that differ."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(str(path.with_suffix(".onnx")), options)
    inputs = onnx_inputs(table, training_rows)
    labels, probabilities = session.run(["label", "probabilities"], inputs)
    if case["is_encoding"]:
        np.testing.assert_array_equal(probabilities.ravel(), case["probabilities"])
    agreement = float(np.mean(labels == np.array(case["labels"], dtype=object)))
    assert agreement >= LEAST_AGREEMENT, f"only {agreement:.2%} of the labels agree"
    error = np.quantile(np.abs(probabilities.ravel() - case["probabilities"]), 0.98)
    assert error < 0.01, f"probabilities differ by {error:.3f}"
    alone = session.run(["label"], {name: values[:1] for name, values in inputs.items()})[0]
    assert list(alone) == [labels[0]], "a row alone gets another label"
    return 1 - agreement


def raw_table(table: dict[str, Any]) -> Any:
    """As pandas would read it from a file, with dates as text."""
    columns = {}
    for column in table["columns"]:
        cells = pd.Series(column["cells"])
        is_date = column["type"] == "date"
        columns[column["name"]] = pd.to_datetime(cells, unit="D").dt.strftime("%Y-%m-%d %H:%M") if is_date else cells
    return pd.DataFrame(columns)


def has_substitute(pipeline: str) -> bool:
    """Whether the script says that it runs another algorithm on this release."""
    from sklearn.ensemble import AdaBoostClassifier

    return "SAMME.R" in pipeline and AdaBoostClassifier().get_params().get("algorithm") != "SAMME.R"


def check_script(path: Path, case: dict[str, Any], table: dict[str, Any], training_rows: int) -> float:
    """Returns how far the script's accuracy falls below Cambium's."""
    script = runpy.run_path(str(path.with_suffix(".py")))
    assert script["TARGET"] == table["target"]
    x, y = raw_table(table), np.array(table["labels"], dtype=object)
    if case["is_encoding"]:
        encoded = script["build_encoder"]().fit(x[:training_rows]).transform(x[training_rows:])
        np.testing.assert_allclose(encoded.ravel(), case["probabilities"], rtol=1e-6)
        return 0
    truth = y[training_rows:]
    wanted = np.mean(np.array(case["labels"], dtype=object) == truth)
    losses = []
    for seed in range(SEEDS):
        predicted = script["build_pipeline"](seed).fit(x[:training_rows], y[:training_rows]).predict(x[training_rows:])
        losses.append(float(wanted - np.mean(predicted == truth)))
        if abs(losses[-1]) <= LARGEST_LOSS or has_substitute(case["pipeline"]):
            return losses[0]
    raise AssertionError(f"its accuracy is lower by {np.round(losses, 3)}")


def main(kind: str, folder: Path) -> int:
    warnings.simplefilter("ignore")
    listing = json.loads((folder / "cases.json").read_text(encoding="utf-8"))
    check = check_onnx if kind == "onnx" else check_script
    losses = []
    for number, case in enumerate(listing["cases"]):
        try:
            losses.append(check(folder / str(number), case, listing["tables"][case["table"]], listing["training_rows"]))
        except Exception as error:
            print(f"{number} {case['pipeline']}: {type(error).__name__}: {str(error)[:300]}", flush=True)
    checked, mean = len(listing["cases"]), float(np.mean(losses))
    print(f"{checked} checked, {checked - len(losses)} failed; loss {mean:.5f} on average, {max(losses):.4f} at most")
    return 0 if len(losses) == checked and mean <= LARGEST_MEAN_LOSS else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
