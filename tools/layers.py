"""Checks that each folder includes only the folders before it."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CORE = "base data scoring optimise model operators pipeline evaluation search run study export".split()
LAYERS = [*(f"core/{name}" for name in CORE), "ui", "app"]


def main() -> int:
    breaches = [
        f"{source.relative_to(ROOT)} may not include {included}"
        for depth, layer in enumerate(LAYERS)
        for source in sorted((ROOT / layer).rglob("*.[ch]*"))
        for included in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE)
        if included.startswith(tuple(f"{later}/" for later in [*LAYERS[depth + 1:], "tests"]))
    ]
    print("\n".join(breaches) or "layers: every folder includes only those before it")
    return 1 if breaches else 0


if __name__ == "__main__":
    sys.exit(main())
