"""Times Cambium beside scikit-learn, XGBoost and LightGBM, on one thread each and on the same rows, and scores
the model that a search finds.

Each table is a plain CSV file with its class in the last column. Half of its rows train and half test.
Exits 0 if every comparison meets its goal.
"""

import argparse
import sys
import warnings
from collections.abc import Callable
from pathlib import Path

import learners
import pipelines
import prediction
import quality
import sample_pipelines
import tables
from threadpoolctl import threadpool_limits

PARTS = ["learners", "pipelines", "prediction", "quality"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("tables", type=Path, nargs="+", help="a folder of tables, or the tables themselves")
    parser.add_argument("--part", choices=PARTS, action="append", help="run only this comparison; may be repeated")
    parser.add_argument("--learner", choices=learners.NAMES, action="append", metavar="NAME", help="likewise")
    parser.add_argument("--seed", type=int, default=1, help="draws the random pipelines")
    parser.add_argument("--count", type=int, default=195, help="how many pipelines to draw")
    parser.add_argument("--search", default="--time 6", metavar="OPTIONS", help="for the searches of --part quality")
    args = parser.parse_args()

    paths = [file for path in args.tables for file in (sorted(path.glob("*.csv")) if path.is_dir() else [path])]
    if missing := [str(path) for path in paths if not path.is_file()]:
        parser.error(f"there is no file or folder named {', '.join(missing)}")
    if not paths:
        parser.error("the folder holds no .csv file")

    warnings.simplefilter("ignore")
    halves = {path.stem: tables.halves(tables.read(path)) for path in paths}
    comparisons: dict[str, Callable[[], bool]] = {
        "learners": lambda: learners.report(halves, args.learner or learners.NAMES),
        "pipelines": lambda: pipelines.report(halves, sample_pipelines.draw(args.seed, args.count)),
        "prediction": lambda: prediction.report(halves),
        "quality": lambda: quality.report(halves, args.search.split()),
    }
    held = []
    with threadpool_limits(1):
        for part in args.part or PARTS:
            print(f"\n== {part}", flush=True)
            held.append(comparisons[part]())
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
