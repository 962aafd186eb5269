"""Runs clang-tidy over the C++ sources, or over those below the folders given.

Most of clang-tidy's time goes into library headers, so each folder is checked as one translation unit.
Names in anonymous namespaces must therefore be unique within a folder.
"""

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
MARKS_OF_A_LONE_SOURCE = ("foreach_target.h", "int main(", "QTEST_MAIN", "LLVMFuzzer")


def compiler_flags(command: str) -> list[str]:
    """The flags that shape the code: no optimisation, no warnings and no precompiled header."""
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-D", "-I", "-std=", "-fPIC"))]
    flags += [f"-isystem{path}" for word, path in zip(words, words[1:]) if word == "-isystem"]
    return [*flags, "-DHWY_COMPILE_ONLY_STATIC"]


def units(folders: list[Path]) -> dict[Path, dict[Path, list[str]]]:
    """Each unit's sources with their flags. A source that includes itself for Highway, or has a main, stays alone."""
    found: dict[Path, dict[Path, list[str]]] = defaultdict(dict)
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if not source.is_relative_to(BUILD) and any(map(source.is_relative_to, folders)):
            alone = any(mark in source.read_text() for mark in MARKS_OF_A_LONE_SOURCE)
            found[source.with_suffix("") if alone else source.parent][source] = compiler_flags(entry["command"])
    return found


def check(unit: Path, sources: dict[Path, list[str]]) -> bool:
    joined = BUILD / "tidy" / ("_".join(unit.relative_to(ROOT).parts) + ".cpp")
    joined.parent.mkdir(exist_ok=True)
    joined.write_text("".join(f'#include "{source}" // NOLINT\n' for source in sources))
    flags = dict.fromkeys(flag for source_flags in sources.values() for flag in source_flags)
    options = ["--quiet", f"--config-file={ROOT}/.clang-tidy", f"--header-filter=^{ROOT}/(app|core|tests|ui)/"]
    done = subprocess.run(["clang-tidy", *options, joined, "--", *flags], capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    work = units([Path(name).resolve() for name in sys.argv[1:]] or [ROOT])
    largest_first = sorted(work, key=lambda unit: -len(work[unit]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda unit: check(unit, work[unit]), largest_first))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} units are clean")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
