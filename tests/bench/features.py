"""Times every feature on one table, through the command line and then through the window: features.py TABLE"""

import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build" / "release"
COMMANDS = {
    "start": "cambium-cli --version",
    "open and check": "cambium-cli inspect {table}",
    "search for 10 s": "cambium-cli search {table} --time 10 --run a.cambium --model a.cambium-model",
    "predict and save": "cambium-cli predict a.cambium-model {table} --out a.csv",
    "ONNX": "cambium-cli export a.cambium-model --to onnx --out a.onnx",
    "script": "cambium-cli export a.cambium-model --to python --out a.py",
    "report": "cambium a.cambium --report a.html",
}


def main() -> int:
    table = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        for feature, command in COMMANDS.items():
            program, *arguments = shlex.split(command.format(table=shlex.quote(str(table))))
            start = time.perf_counter()
            subprocess.run([BUILD / "bin" / program, *arguments], cwd=folder, check=True, capture_output=True)
            print(f"{feature:20} {time.perf_counter() - start:7.2f} s", flush=True)
    print("\nThe window", flush=True)
    return subprocess.run([BUILD / "tests" / "tour_tests", "--table", table]).returncode


if __name__ == "__main__":
    sys.exit(main())
