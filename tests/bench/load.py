"""Times `cambium-cli inspect` beside `pandas.read_csv` on three generated CSV files of 100 MB.

usage: python3 tests/bench/load.py FOLDER    The files are written to FOLDER, and kept for the next run.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

CLI = os.environ.get("CAMBIUM_CLI", "build/release/bin/cambium-cli")
SIZE = 100_000_000
ROWS = 20_000
PANDAS = "import pandas, sys, timeit; print(timeit.timeit(lambda: pandas.read_csv(sys.argv[1]), number=1))"


def sample(kind: str) -> pd.DataFrame:
    random = np.random.default_rng(0)
    if kind == "decimals":
        table = pd.DataFrame(random.normal(0, 100, (ROWS, 20)).round(4))
    elif kind == "integers":
        table = pd.DataFrame(random.integers(0, 200, (ROWS, 50)))
    else:
        words = np.array(["Private", "Self-employed", "Local government", "Never worked", "Retired, part time", ""])
        table = pd.DataFrame({at: random.choice(words[:4 + at // 5], ROWS) if at % 2 else random.integers(0, 9999, ROWS)
                              for at in range(14)})
    return table.add_prefix("x").assign(label=random.choice(["no", "yes"], ROWS))


def write(path: Path) -> None:
    header, rows = sample(path.stem).to_csv(index=False).split("\n", 1)
    with path.open("w") as file:
        file.writelines([header + "\n", *[rows] * -(-SIZE // len(rows))])


def measure(command: list[str]) -> tuple[float, float, str]:
    """Seconds, peak megabytes and output. GNU time starts the command, as a child of ours would inherit our peak."""
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True, check=True)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) * 1024 / 1e6, done.stdout


def main() -> None:
    print(f"pandas {pd.__version__}; best of 3. Cambium: the whole process. pandas: the call alone.")
    for kind in ("decimals", "integers", "mixed"):
        path = Path(sys.argv[1], kind + ".csv")
        if not path.exists():
            write(path)
        seconds, peak, _ = min(measure([CLI, "inspect", str(path), "--json"]) for _ in range(3))
        theirs = min(float(measure([sys.executable, "-c", PANDAS, str(path)])[2]) for _ in range(3))
        size = path.stat().st_size / 1e6
        print(f"{kind}: {size:.0f} MB, Cambium {seconds:.2f} s and {peak:.0f} MB, pandas {theirs:.2f} s")


if __name__ == "__main__":
    main()
